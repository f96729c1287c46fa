// What has just happened, or is waiting to, that a screen would not otherwise show.

import { awaitsNumber, playerOf } from '../../../table/queries.ts';
import type { News, Table } from '../../../table/state.ts';
import { listedBriefly } from '../../platform/language/typography.ts';
import { common, newsWords } from '../../platform/language/words.ts';

export const NEWS_MS = 8_000;

function lineFor(table: Table, news: News, recent: readonly News[]): string | undefined {
  const words = newsWords();
  if (news.type === 'time-added') {
    if (table.finishing) return words.timeTooLate;
    return (table.drawsLeft === null ? words.timeAdded : words.tooLittleTime)(common().minutes(news.minutes));
  }
  if ('name' in news) {
    const names = recent.flatMap((each) => (each.type === news.type && 'name' in each ? each.name : []));
    return (news.type === 'promoted' ? words.promoted : words.seatGiven)(listedBriefly([...new Set(names)]));
  }
  const name = playerOf(table, news.player)?.name;
  if (name === undefined) return undefined;
  const wasGiven = recent.some((each) => each.type === 'seat-given' && each.name === name);
  if (news.type === 'returned')
    return wasGiven ? undefined : (table.settings.stand ? words.backAtStand : words.returned)(name);
  if (news.type === 'repaid') return words.repaid(common().chips(news.chips), name);
  const together = recent.flatMap((each) =>
    each.type === 'advanced' && each.at === news.at && each.chips === news.chips
      ? (playerOf(table, each.player)?.name ?? [])
      : [],
  );
  return words.advanced(common().chips(news.chips), listedBriefly([...new Set(together)]));
}

const MOST_LINES = 2;

export function newsOf(table: Table, now: number): string[] {
  const words = newsWords();
  const recent = table.news.filter((news) => now - news.at < NEWS_MS);
  const told = [...new Set(recent.flatMap((news) => lineFor(table, news, recent) ?? []))].slice(-MOST_LINES);
  const waiting = [
    // At other times the headline says so.
    table.paused && (table.draw || table.phase === 'closed') && words.paused,
    table.finishing && table.phase === 'closed' && (awaitsNumber(table) ? words.finishingOnNumber : words.finishing),
    ...table.players.map(({ name, leaving }) => leaving && words.leaving(name)),
  ];
  return table.phase === 'finished' ? [] : [...told, ...waiting.flatMap((line) => line || [])];
}
