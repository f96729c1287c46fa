import type { serve as french } from '../../fr/cli/serve.ts';

export const serve: typeof french = {
  summary: 'serve the game on the local network (the default command)',
  port: 'the port, or 0 for any free one (without this option, the next if it is taken)',
  host: 'the address to listen on (all by default)',
  data: 'the folder for saved games (your data folder by default)',
  database: 'a postgres://… database, which several servers can share (replaces --data)',
  notPostgres: '--database and DATABASE_URL take a postgres://… address.',
  publicUrl: 'the address to put in QR codes',
  trustProxy: 'how many proxies to believe X-Forwarded headers from',
  key: 'the key needed to open a table',
  notAKey: '--key and ROULETTE_KEY take at most 128 ASCII characters, with no space.',
  expireDays: 'delete tables unchanged for N days (never by default)',
  noOpen: 'do not open the browser',
  notAnOrigin: 'It must be an address with no path, such as https://roulette.example.org.',
};
