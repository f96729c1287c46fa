import { httpBackend } from '../client/http-backend.ts';
import { startApp } from './app.tsx';
import { pathOf, routeOf } from './platform/address.ts';
import { IS_HOSTED } from './platform/edition.ts';
import { adoptCroupierToken, adoptOwnerKey, heldTokens } from './platform/storage/tokens.ts';

startApp({
  backend: httpBackend(location.origin, heldTokens, IS_HOSTED),
  address: (path) => path,
  path() {
    const route = routeOf(location.pathname);
    if (!route) return location.pathname;
    const { code, screen } = route;
    const meant = pathOf(route);
    if (meant !== location.pathname) history.replaceState(history.state, '', meant + location.search + location.hash);
    if (meant === '/') adoptOwnerKey();
    if (screen === 'croupier' || screen === 'stage') adoptCroupierToken(code);
    return meant + location.search;
  },
});
