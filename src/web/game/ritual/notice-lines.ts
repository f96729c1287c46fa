// What a screen says of the news, and of the commands that wait or were refused.
import type { GameView } from '../../../protocol/views/game-view.ts';
import type { Command } from '../../../table/commands.ts';
import { awaitsNumber, playerOf } from '../../../table/queries.ts';
import type { News } from '../../../table/state.ts';
import { betName, commandWords, common, listedBriefly, newsWords, playerWords } from '../../platform/language/words.ts';
import { formatWords } from './format-words.ts';

export const NEWS_MS = 8_000;

function lineFor(view: GameView, news: News, recent: readonly News[]): string | undefined {
  const words = newsWords();
  if (news.type === 'time-added') {
    if (view.finishing) return words.timeTooLate;
    return (view.drawsLeft === null ? words.timeAdded : words.tooLittleTime)(common().minutes(news.minutes));
  }
  if ('name' in news) {
    const names = recent.flatMap((each) => (each.type === news.type && 'name' in each ? each.name : []));
    return (news.type === 'promoted' ? words.promoted : words.seatGiven)(listedBriefly([...new Set(names)]));
  }
  const name = playerOf(view, news.player)?.name;
  if (name === undefined) return undefined;
  const wasGiven = recent.some((each) => each.type === 'seat-given' && each.name === name);
  if (news.type === 'returned') return wasGiven ? undefined : formatWords(view).returned(name);
  if (news.type === 'repaid') return words.repaid(common().chips(news.chips), name);
  const together = recent.flatMap((each) =>
    each.type === 'advanced' && each.at === news.at && each.chips === news.chips
      ? (playerOf(view, each.player)?.name ?? [])
      : [],
  );
  return words.advanced(common().chips(news.chips), listedBriefly([...new Set(together)]));
}

const MOST_LINES = 2;

export function newsOf(view: GameView, now: number): string[] {
  const words = newsWords();
  const recent = view.news.filter((news) => now - news.at < NEWS_MS);
  const told = [...new Set(recent.flatMap((news) => lineFor(view, news, recent) ?? []))].slice(-MOST_LINES);
  const waiting = [
    // At other times the headline says so.
    view.paused && (view.draw || view.phase === 'closed') && words.paused,
    view.finishing && view.phase === 'closed' && (awaitsNumber(view) ? words.finishingOnNumber : words.finishing),
    ...view.players.map(({ name, leaving }) => leaving && words.leaving(name)),
  ];
  return view.phase === 'finished' ? [] : [...told, ...waiting.flatMap((line) => line || [])];
}

function commandName(command: Command): string {
  const words = commandWords();
  switch (command.type) {
    case 'bet':
      return words.bet(command.stake, betName(command.bet));
    case 'choose':
      return `${words.quoted(playerWords()[command.choice])} (${betName(command.bet)})`;
    case 'undo':
    case 'clear':
    case 'repeat':
    case 'ready':
    case 'quit':
      return words.quoted(playerWords()[command.type]);
    case 'pause':
    case 'resume':
    case 'rematch':
      return words.quoted(common()[command.type]);
    case 'result':
    case 'correct':
      return words.number(command.number);
    case 'advance':
      return words.advance(command.chips);
    case 'guess':
      return words.guess;
    default:
      return words.other;
  }
}

const MOST_NAMED = 2;

/** What people did, in the words of the buttons. Bets come last, since the tapis shows them too. */
export function commandNames(commands: readonly Command[]): string {
  const sorted = [...commands].sort((a, b) => Number(a.type === 'bet') - Number(b.type === 'bet'));
  const names = [...new Set(sorted.map(commandName))];
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ['etc'] : [])].join(', ');
}
