// Which screen each address shows, in every edition.
import './base.css';
import './ui/ui.css';
import type { ComponentType, JSX } from 'preact';
import type { Route } from './platform/address.ts';
import { loadWords } from './platform/language/language.ts';
import { type ScreenProps, type Site, startRouter } from './platform/router.tsx';
import { PhonePage } from './screens/phone/phone-page.tsx';
import { NotLoaded } from './ui/lazy.tsx';
import { guardTaps } from './ui/tap-guard.ts';

const loadHome = async (): Promise<ComponentType<ScreenProps>> =>
  (await import('./screens/home/home-page.tsx')).HomePage;

// The player's page is not here: it comes with the document, since a phone on bad Wi-Fi waits for every round trip.
const SCREENS: Record<string, () => Promise<ComponentType<ScreenProps>>> = {
  print: async () => (await import('./screens/print/print-page.tsx')).PrintPage,
  wheel: async () => (await import('./screens/wheel/wheel-page.tsx')).WheelPage,
  rehearsal: async () => (await import('./screens/rehearsal/rehearsal-page.tsx')).RehearsalPage,
  stage: async () => (await import('./screens/stage/stage-page.tsx')).StagePage,
  shared: async () => (await import('./screens/shared/shared-page.tsx')).SharedPage,
  croupier: async () => (await import('./screens/desk/desk-page.tsx')).DeskPage,
  claim: async () => (await import('./screens/claim/claim-page.tsx')).ClaimPage,
};

function Unreachable(): JSX.Element {
  return (
    <main class="page">
      <h1>La Roulette</h1>
      <NotLoaded />
    </main>
  );
}

async function loadScreen({ code, screen }: Route): Promise<ComponentType<ScreenProps>> {
  const load = SCREENS[screen] ?? (code ? undefined : loadHome);
  const loading =
    load &&
    Promise.all([load(), loadWords('screens')]).then(
      ([Screen]) => Screen,
      () => Unreachable,
    );
  await loadWords('phone');
  return loading ?? PhonePage;
}

export function startApp(site: Site): void {
  // An older browser is left with the document's own sentence: see base.css.
  if (!CSS.supports('height', '100dvh')) return;
  guardTaps();
  startRouter(site, loadScreen);
}
