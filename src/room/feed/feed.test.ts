import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FeedReader } from '../../client/feed-reader.ts';
import { FEED_VERSION } from '../../protocol/feed/parts.ts';
import { projector } from '../../protocol/feed/projection.ts';
import { applyChange, NO_TABLE } from '../../table/evolve.ts';
import { tableRankingOf } from '../../table/hall/tables.ts';
import {
  betsOf,
  earlierGameCount,
  freeSeatsOf,
  isHall,
  playerCount,
  playerOf,
  rankingOf,
} from '../../table/queries.ts';
import { beforePayment } from '../../table/ritual/before-payment.ts';
import { resultEndsAt } from '../../table/ritual/timing.ts';
import { handBacksOf } from '../../table/seating/stand.ts';
import { Game, hallOf } from '../../table/testing/game.ts';
import { anyEvening, anyMoves, anySettings } from '../../table/testing/moves.ts';
import { Feed } from './feed.ts';

/** A spectator's id has the version at which they came. */
const FAN = 's5';
const STATUS = { connected: ['p1'], watching: 1, saving: true };
const VIEWERS = [
  ...[[], ['p1'], ['p4'], [FAN], ['p2', 'p3']].map((members) => ({ screen: 'phone', members })),
  { screen: 'stage', members: [] },
  { screen: 'desk', members: ['croupier'] },
];

function followed(game) {
  const clock = { after: () => () => {} };
  const feed = new Feed({ clock, tableTime: () => game.now, table: () => game.table, status: () => STATUS });
  return VIEWERS.map((viewer) => {
    const screen = { viewer, reader: new FeedReader(), catchUp: () => feed.catchUp(channel) };
    const channel = {
      send(json) {
        screen.reader.take(JSON.parse(json));
        screen.table = screen.reader.read().table;
      },
    };
    feed.follow(channel, viewer, false);
    return screen;
  });
}

const inOrder = (rows) => rows.map((row) => JSON.stringify(row)).sort();

/** Against the table itself, so that a fault in the projection cannot hide on both sides. */
function expectTruth({ viewer, table: shown }, table) {
  const same = (read) => expect(read(shown)).toEqual(read(table));
  const isListed = ({ player }) => !shown.totals.hall || playerOf(shown, player);
  for (const moment of [(each) => each, beforePayment]) {
    same((each) => inOrder(rankingOf(moment(each)).filter(isListed)));
    same((each) => [rankingOf(moment(each))[0]?.score, isHall(each) && tableRankingOf(moment(each))]);
  }
  same((each) => [playerCount(each), freeSeatsOf(each), earlierGameCount(each), resultEndsAt(each)]);
  const own = playerOf(table, viewer.members[0]);
  same(({ players }) => players.filter((player) => player.table === own?.table).map(({ id }) => id));
  for (const id of viewer.members.filter((member) => playerOf(table, member))) {
    same((each) => [playerOf(each, id), inOrder(betsOf(each, id))]);
    for (const rows of [(each) => each.choices, (each) => each.draw?.payments, (each) => each.previousDraw?.payments])
      same((each) => rows(each)?.filter(({ player }) => player === id));
  }
  if (viewer.screen === 'phone') return;
  same(({ bets, draw, choices }) => [inOrder(bets), draw, choices]);
  same((each) => handBacksOf(each).map(({ player, chips }) => [player.id, chips]));
}

test.each([
  ['at a table', 3, {}, anyMoves, 70],
  ['in a hall', 14, { tables: 2 }, anyEvening, 25],
  ['at a stand', 3, { stand: true }, anyEvening, 15],
])('%s, following the feed equals a fresh projection of the log', (_, count, kind, anyOf, numRuns) => {
  const property = fc.property(anySettings, anyOf, fc.integer({ min: 1, max: 5 }), (settings, moves, stride) => {
    const game = hallOf(3, { ...settings, ...kind }).must('room', { type: 'watch', name: 'Fan' });
    for (let guest = 4; guest <= count; guest += 1) game.must('room', { type: 'join', name: `Guest ${guest}` });
    const screens = followed(game);
    const end = ['void', 'finish', 'rematch', 'open'].map((type) => ['croupier', { type }]);
    [...moves, ...end].forEach(([sender, command], index) => {
      if (game.send(sender, command) !== 'ok') return;
      if (command.type === 'bet') game.send(FAN, { type: 'guess', colour: index % 2 ? 'rouge' : 'noir' });
      const table = game.changes.reduce(applyChange, NO_TABLE);
      for (const screen of screens.filter((_, place) => (index + place) % stride === 0)) {
        screen.catchUp();
        expect(screen.reader.projection).toEqual(projector()(screen.viewer)(table, STATUS));
        expectTruth(screen, table);
      }
    });
  });
  fc.assert(property, { seed: 15, numRuns });
});

test('what is sent does not change without a new version', async () => {
  const game = new Game().must('room', { type: 'watch', name: 'Fan' }).croupier('open');
  game.must(FAN, { type: 'guess', colour: 'noir' }).bet('p1', '17', 5);
  game.draw(17).croupier('open').bet('p1', '5', 2);
  game.draw(0);
  const sent = [VIEWERS[1], VIEWERS[3], VIEWERS[6]].map((viewer) => projector()(viewer)(game.table, STATUS));
  const text = sent.flatMap((parts) => parts.map((part) => `${JSON.stringify(part)}\n`)).join('');
  await expect(text, 'Raise FEED_VERSION, and replace this file.').toMatchFileSnapshot(`feed-${FEED_VERSION}.txt`);
});
