import { type ComponentType, type JSX, render } from 'preact';
import type { Backend } from '../../client/backend.ts';
import { type Route, routeOf } from './address.ts';
import { onLanguageChange } from './language/language.ts';
import { keepAcrossReload } from './storage/remember.ts';

export interface ScreenProps {
  readonly backend: Backend;
  /** Empty on pages with no table. */
  readonly code: string;
  /** As it is in the address bar, with its query. */
  readonly path: string;
  readonly go: (path: string) => void;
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
export function startRouter(site: Site, load: (route: Route) => Promise<ComponentType<ScreenProps>>): void {
  const { backend, path, address, frame = (screen) => screen } = site;

  function go(to: string): void {
    history.pushState(null, '', address(to));
    keepAcrossReload();
    scrollTo(0, 0);
    void show();
  }

  async function show(): Promise<void> {
    const shown = path();
    const route = routeOf(shown) ?? { code: '', screen: '' };
    const { code } = route;
    const Screen = await load(route);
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
