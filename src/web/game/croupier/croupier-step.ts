import { RITUAL } from '../../../rules/call.ts';
import type { Command } from '../../../table/commands.ts';
import { choosersOf, lastDrawIsOver, playersMissing, seatCount } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { listedBriefly } from '../../platform/language/typography.ts';
import { common, croupierWords, hallHostWords, standWords } from '../../platform/language/words.ts';
import { type Phrase, ritual } from '../ritual/headline.ts';

export interface CroupierStep {
  readonly label: Phrase;
  /** Absent while there is nothing to do but wait. */
  readonly command?: Command;
  /** What to ask before a step that takes something from the players. */
  readonly confirm?: { readonly question: string; readonly detail: string; readonly action: string };
  /** Another answer to that question. */
  readonly otherwise?: { readonly label: string; readonly command: Command };
}

function nextDraw(table: Table): CroupierStep {
  const words = croupierWords();
  const names = choosersOf(table).map(({ name }) => name);
  const confirm = {
    question: words.choicesQuestion,
    detail: words.choicesDetail(listedBriefly(names)),
    action: words.openAnyway,
  };
  return {
    label: ritual(RITUAL.open),
    command: { type: 'open' },
    confirm: names.length > 0 ? confirm : undefined,
  };
}

function rematch(table: Table): CroupierStep {
  const { final, locked, players, settings, totals: { queued = 0 } = {} } = table;
  const words = settings.stand ? standWords() : croupierWords();
  const detail = final ? hallHostWords().backToTables : words.rematchDetail;
  const shortOfSeats = !final && !locked && !settings.stand && players.length + queued > seatCount(table);
  const giving = { label: hallHostWords().giveSeats(queued), command: { type: 'rematch', giveSeats: true } } as const;
  return {
    label: { text: (settings.stand ? standWords() : common()).rematch },
    command: { type: 'rematch' },
    confirm: { question: words.rematchQuestion, detail, action: words.startRematch },
    otherwise: shortOfSeats ? giving : undefined,
  };
}

/** The next step of the ritual. Those who are `arriving` will be seated before the start. */
export function nextCroupierStep(table: Table, arriving = 0): CroupierStep {
  const words = croupierWords();
  if (table.phase === 'closed') return { label: { text: words.dropping } };
  if (table.paused) return { label: { text: common().resume }, command: { type: 'resume' } };
  if (lastDrawIsOver(table))
    return { label: { text: table.practice ? words.endPractice : words.showRanking }, command: { type: 'finish' } };
  switch (table.phase) {
    case 'lobby':
      return {
        label: { text: common().start },
        command: playersMissing(table) > arriving ? undefined : { type: 'open' },
      };
    case 'betting':
      return { label: { text: words.launch }, command: { type: 'launch' } };
    case 'spinning':
      return { label: ritual(RITUAL.close), command: { type: 'close' } };
    case 'result':
      return nextDraw(table);
    case 'finished':
      return rematch(table);
  }
}
