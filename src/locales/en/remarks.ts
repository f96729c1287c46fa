import type { remarks as french } from '../fr/remarks.ts';

export const remarks: typeof french = {
  'shared-win': [(who) => `A big win for ${who}!`, (who) => `The bank treats ${who}!`],
  'win-and-lead': [
    (who, gain) => `${who} gains ${gain} and takes the lead!`,
    (who, gain) => `${gain} for ${who}, who moves in front!`,
  ],
  comeback: [(who) => `What a comeback, ${who}!`, (who) => `${who} is back in the race!`],
  'big-win': [(who, gain) => `What a win! ${who} gains ${gain}.`, (who, gain) => `${who} collects ${gain}. Bravo!`],
  'new-leader': [(who) => `${who} takes the lead!`, (who) => `${who} is out in front!`],
  'near-miss': [
    (who, number) => `One pocket from ${number}: so close, ${who}!`,
    (who, number) => `${who} had ${number}, the very next pocket!`,
  ],
  run: [
    (length, red) => `${length} ${red ? 'reds' : 'blacks'} in a row!`,
    (length, red) => `${red ? 'Red' : 'Black'}, ${length} times running!`,
  ],
};
