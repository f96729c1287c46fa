import '../base.css';
import '../ui/ui.css';
import '../ui/tap-guard.css';
import { type ComponentType, type JSX, render } from 'preact';
import type { Backend } from '../../client/backend.ts';
import { PhonePage } from '../screens/phone/phone-page.tsx';
import { guardTaps } from '../ui/tap-guard.ts';
import { Unreachable } from '../ui/unreachable.tsx';
import { routeOf } from './address.ts';
import { loadWords, onLanguageChange } from './language/language.ts';
import type { ScreenProps } from './screen.ts';
import { keepAcrossReload } from './storage/remember.ts';

const loadHome = async (): Promise<ComponentType<ScreenProps>> =>
  (await import('../screens/home/home-page.tsx')).HomePage;

// The player's page is not here: it comes with the document, since a phone on bad Wi-Fi waits for every round trip.
const SCREENS: Record<string, () => Promise<ComponentType<ScreenProps>>> = {
  print: async () => (await import('../screens/print/print-page.tsx')).PrintPage,
  wheel: async () => (await import('../screens/wheel/wheel-page.tsx')).WheelPage,
  stage: async () => (await import('../screens/stage/stage-page.tsx')).StagePage,
  shared: async () => (await import('../screens/shared/shared-page.tsx')).SharedPage,
  croupier: async () => (await import('../screens/desk/desk-page.tsx')).DeskPage,
  claim: async () => (await import('../screens/claim/claim-page.tsx')).ClaimPage,
};

function withWords(load: typeof loadHome): ReturnType<typeof loadHome> {
  return Promise.all([load(), loadWords('screens')]).then(
    ([Screen]) => Screen,
    () => Unreachable,
  );
}

export interface Site {
  readonly backend: Backend;
  /** The screen that the address bar names, with its query, such as `/KRTV/stage` or `/print?paper=letter`. */
  path(): string;
  /** What to put in the address bar for a screen. */
  address(path: string): string;
  /** Wraps every screen. */
  frame?(screen: JSX.Element): JSX.Element;
}

/** Shows the screen that the address names, and follows links without loading the page again. */
export function startApp({ backend, path, address, frame = (screen) => screen }: Site): void {
  // An older browser is left with the document's own sentence: see base.css.
  if (!CSS.supports('height', '100dvh')) return;
  guardTaps();

  function go(to: string): void {
    history.pushState(null, '', address(to));
    keepAcrossReload();
    scrollTo(0, 0);
    void show();
  }

  async function show(): Promise<void> {
    const shown = path();
    const route = routeOf(shown);
    const { code = '', screen = '' } = route ?? {};
    const load = SCREENS[screen] ?? (code ? undefined : loadHome);
    const [Screen] = await Promise.all([load ? withWords(load) : PhonePage, loadWords('phone')]);
    if (shown !== path()) return;
    document.getElementById('not-loaded')?.remove();
    document.title = code ? `La Roulette · ${code}` : 'La Roulette';
    render(
      frame(<Screen key={shown} backend={backend} code={code} go={go} path={shown} />),
      document.getElementById('app') ?? document.body,
    );
  }

  addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    const to = link?.getAttribute('href');
    if (!link || !to?.startsWith('/') || link.hasAttribute('download')) return;
    // A game that lives in this page cannot follow a link to another tab.
    if (!backend.inPage && (link.target || event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    go(to.replace(/#.*/, ''));
  });
  addEventListener('popstate', show);
  onLanguageChange(show);
  void show();
}
