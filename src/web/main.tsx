import { httpBackend } from '../client/http-backend.ts';
import { startApp } from './app/router.tsx';
import { adoptCroupierToken, adoptOwnerKey } from './app/wallet.ts';

startApp({
  backend: httpBackend(location.origin),
  address: (path) => path,
  path() {
    const [, code = '', screen] = location.pathname.split('/');
    if (code === '') adoptOwnerKey();
    if (screen === 'croupier' || screen === 'stage') adoptCroupierToken(code.toUpperCase());
    return location.pathname;
  },
});
