// What the croupier says besides the ritual: the winners, a remark, the interval. Only the device's voice can.

import type { StageView } from '../../../protocol/views/host-views.ts';
import { playerOf } from '../../../table/queries.ts';
import { language } from '../../platform/language/language.ts';
import { actWords, intervalWords } from '../../platform/language/words.ts';
import { namesOf } from '../acts/standing.ts';
import { SLIDE_MS, tipsOf } from '../acts/tips.ts';
import { actName } from '../ritual/headline.ts';
import { intervalStart } from '../ritual/shots.ts';
import { winnersTurns } from '../ritual/winners.ts';
import type { Aside } from './cues.ts';
import { RITUAL_SLOT_MS } from './phrases.ts';
import { sayable } from './system-voice.ts';

function aside(at: number, say: string, follows: boolean): Aside {
  return { at, until: at + RITUAL_SLOT_MS, say, follows, language: language() };
}

/** A name that is all emoji would leave a hole in its sentence. */
const isSayable = (player?: { name: string }): boolean => sayable(player?.name ?? '') !== '';

function ofWinners(view: StageView): Aside[] {
  const remarked = view.remark?.players.map((id) => playerOf(view, id)) ?? [];
  return winnersTurns(view)
    .filter(({ winners, remark }) => [...winners, ...(remark ? remarked : [])].every(isSayable))
    .map(({ at, say }) => aside(at, say, false));
}

function ofInterval(view: StageView): Aside[] {
  const [start, act] = [intervalStart(view), view.acts.at(-1)];
  if (start === undefined || !act) return [];
  const words = intervalWords();
  const win = act.winners.every(isSayable) ? words.spokenWin(view.act, namesOf(act)) : `${actWords().interval}.`;
  return [
    aside(start, `${win} ${words.spokenNext(actName(view, view.act + 1))}`, false),
    ...tipsOf(view).map(({ name, placing }, nth) => aside(start + SLIDE_MS * (nth + 1), `${name}. ${placing}`, true)),
  ];
}

export function asidesOf(view: StageView): Aside[] {
  return [...ofWinners(view), ...ofInterval(view)];
}
