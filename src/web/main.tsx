import './base.css';
import './parts/overlays.css';
import { type ComponentType, render } from 'preact';
import { httpBackend } from '../client/http-backend.ts';
import type { ScreenProps } from './app/screen.ts';
import { adoptCroupierToken, keepAcrossReload } from './app/wallet.ts';
import { onLanguageChange } from './i18n/language.ts';
import { PlayerPage } from './screens/player/player-page.tsx';

// The player's page comes with the document, since a phone on bad Wi-Fi waits for every round trip.
const SCREENS: Record<string, () => Promise<ComponentType<ScreenProps>>> = {
  stage: async () => (await import('./screens/stage/stage-page.tsx')).StagePage,
  croupier: async () => (await import('./screens/desk/desk-page.tsx')).DeskPage,
  claim: async () => (await import('./screens/claim/claim-page.tsx')).ClaimPage,
};

const backend = httpBackend(location.origin);

function go(path: string): void {
  history.pushState(null, '', path);
  keepAcrossReload();
  scrollTo(0, 0);
  void show();
}

async function show(): Promise<void> {
  const path = location.pathname;
  const [, typed = '', name = ''] = path.split('/');
  const code = typed.toUpperCase();
  if (name === 'croupier') adoptCroupierToken(code);
  const Screen = code
    ? ((await SCREENS[name]?.()) ?? PlayerPage)
    : (await import('./screens/home/home-page.tsx')).HomePage;
  if (path !== location.pathname) return;
  document.title = code ? `La Roulette · ${code}` : 'La Roulette';
  render(<Screen key={path} backend={backend} code={code} go={go} />, document.getElementById('app') ?? document.body);
}

onLanguageChange(show);
addEventListener('popstate', show);
void show();
