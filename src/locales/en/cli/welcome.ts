import type { welcome as french } from '../../fr/cli/welcome.ts';

export const welcome: typeof french = {
  open: 'La Roulette is open.',
  alreadyOpen: 'La Roulette is already open, in another window.',
  private: 'The first link gives control of all your tables: keep it to yourself.',
  keyWithheld:
    'The link that controls all your tables shows only in a terminal: run this command again in one. Its key is in the data folder, in owner.key.',
  here: 'On this computer:',
  phones: 'On phones:',
  others: 'Other addresses:',
  noNetwork: 'Phones cannot reach this server: it is on no local network.',
  data: 'Games are saved in:',
  stop: 'Keep this window open. Ctrl+C stops the server, and loses nothing.',
};
