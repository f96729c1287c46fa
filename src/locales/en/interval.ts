import type * as french from '../fr/interval.ts';
import { numeralOf } from '../numerals.ts';

export const interval: typeof french.interval = {
  leads: (who, gain) => `in the lead: ${who} (${gain})`,
  level: 'everybody is level',
  wonBy: (act) => `Act\u00a0${numeralOf(act)} goes to`,
  ranking: 'The evening so far',
  climbs: (places) => `up ${places}`,
  falls: (places) => `down ${places}`,
  next: 'Next',
  startsLevel: 'Chips carry on, and the act starts level.',
  spokenWin: (act, who) => `Interval! Act ${act} goes to ${who}!`,
  spokenNext: (name) => `Next: ${name}.`,
  resumesIn: (seconds) => `Back in ${seconds}\u00a0s.`,
  howToHold: 'A pause holds the interval.',
  held: 'The interval lasts until “Resume”.',
  due: 'Interval coming up…',
  untilStep: 'It lasts as long as the croupier likes.',
  hold: 'Hold the interval',
  open: (act) => `Open Act\u00a0${numeralOf(act)}`,
  tip: 'Try it on the full tapis',
  placing: {
    douzaine: 'A chip on P12, M12 or D12.',
    colonne: 'A chip at the end of a column.',
    cheval: 'A chip on the line between two numbers.',
    transversale: 'A chip on the edge of a row of three.',
    carre: 'A chip on the corner of four numbers.',
    sixain: 'A chip on the edge, between two rows.',
    'deux-colonnes': 'A chip on the line between two columns.',
  },
};
