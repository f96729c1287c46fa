import { httpBackend } from '../client/http-backend.ts';
import { adoptEarlySocket } from './app/adopt-early-socket.ts';
import { startApp } from './app/router.tsx';
import { adoptCroupierToken } from './app/wallet.ts';

startApp({
  backend: adoptEarlySocket(httpBackend(location.origin)),
  address: (path) => path,
  path() {
    const [, code = '', screen] = location.pathname.split('/');
    if (screen === 'croupier') adoptCroupierToken(code.toUpperCase());
    return location.pathname;
  },
});
