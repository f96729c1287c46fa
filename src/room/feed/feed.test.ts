import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patched } from '../../protocol/patch.ts';
import { rankedSeats } from '../../protocol/views/game-view.ts';
import { tapisIn } from '../../protocol/views/phone-view.ts';
import { ownViews, viewFrom, viewpointOf } from '../../protocol/views/screens.ts';
import { applyChange, NO_TABLE } from '../../table/evolve.ts';
import { formatOf } from '../../table/format.ts';
import { playerOf } from '../../table/queries.ts';
import { beforePayment, rankingOf, tableRankingOf } from '../../table/ranking.ts';
import { Game, hallOf } from '../../table/testing/game.ts';
import { anyEvening, anyMoves, anySettings } from '../../table/testing/moves.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { Feed } from './feed.ts';

/** A spectator's id has the version at which they came. */
const FAN = 's5';
const STATUS = { connected: ['p1'], watching: 1, saving: true };
const VIEWERS = [
  ...[[], ['p1'], ['p4'], [FAN]].map((members) => ({ screen: 'phone', members, watching: members[0] === FAN })),
  { screen: 'phone', members: ['p2'], wholeTapis: true },
  { screen: 'stage', members: ['p2', 'p3'] },
  { screen: 'desk', members: ['croupier'] },
];

function followed(game) {
  const clock = new FakeClock();
  const feed = new Feed({ clock, tableTime: () => game.now, table: () => game.table, status: () => STATUS });
  const screens = VIEWERS.map((viewer) => {
    const screen = { viewer, updates: 0, catchUp: () => feed.catchUp(channel) };
    const channel = {
      send(json) {
        const { view, own } = JSON.parse(json);
        Object.assign(screen, { view: patched(screen.view, view), own: patched(screen.own, own) });
        screen.updates += 1;
      },
    };
    feed.follow(channel, viewer);
    return screen;
  });
  let told = game.changes.length;
  function publish() {
    feed.noteEvents(game.changes.slice(told).flatMap(({ events }) => events));
    told = game.changes.length;
  }
  return { screens, publish, clock };
}

const inOrder = (rows) => rows.map((row) => JSON.stringify(row, Object.keys(row).sort())).sort();

/** Against the table itself, so that a fault in a view cannot hide on both sides. */
function expectTruth({ viewer, view, own }, table) {
  const { hasTables, name } = formatOf(table);
  const me = playerOf(table, viewer.members[0]);
  for (const [scores, moment] of [
    [view.scores, table],
    [view.scoresBefore, beforePayment(table)],
  ]) {
    const listed = rankedSeats({ ...view, scores }).map(({ player, rank, score, played }) => ({
      player,
      rank,
      score,
      played,
    }));
    const isDue = ({ player }, index) =>
      name !== 'hall' || index < 3 || playerOf(table, player).table === me?.table || player in scores.players;
    expect(inOrder(listed)).toEqual(inOrder(rankingOf(moment).filter(isDue)));
    const tables = Object.entries(scores.tables).map(([number, row]) => ({ table: Number(number), ...row }));
    expect(inOrder(tables)).toEqual(inOrder(hasTables ? tableRankingOf(moment) : []));
  }
  for (const id of viewer.members.filter((member) => playerOf(table, member))) {
    const theirs = (rows = []) => rows.filter(({ player }) => player === id);
    const { chips, placings } = playerOf(table, id);
    const payments = theirs((table.draw ?? table.previousDraw)?.payments);
    expect(own[id].rack).toMatchObject({ chips, placings, payments });
    expect(own[id].rack.blocked).toEqual(theirs(table.bets).filter(({ blocked }) => blocked));
  }
  const stakes = viewer.screen === 'phone' ? tapisIn(view) : viewer.screen === 'stage' && view;
  if (viewer.wholeTapis && name !== 'hall') expect(stakes).toBeDefined();
  if (!stakes) return;
  expect(inOrder(stakes.bets)).toEqual(inOrder(table.bets));
  expect(inOrder(stakes.payments)).toEqual(inOrder(table.draw?.payments ?? []));
}

test.each([
  ['at a table', 3, {}, anyMoves, 70],
  ['in a hall', 14, { tables: 2 }, anyEvening, 25],
  ['at a stand', 3, { stand: true }, anyEvening, 15],
])('%s, following the feed equals a fresh view of the log', async (_, count, kind, anyOf, numRuns) => {
  const property = fc.asyncProperty(
    anySettings,
    anyOf,
    fc.integer({ min: 1, max: 5 }),
    async (settings, moves, stride) => {
      const game = hallOf(3, { ...settings, ...kind }).must('room', { type: 'watch', name: 'Fan' });
      for (let guest = 4; guest <= count; guest += 1) game.must('room', { type: 'join', name: `Guest ${guest}` });
      const { screens, publish, clock } = followed(game);
      const end = ['void', 'finish', 'rematch', 'open'].map((type) => ['croupier', { type }]);
      for (const [index, [sender, command]] of [...moves, ...end].entries()) {
        if (game.send(sender, command) !== 'ok') continue;
        if (command.type === 'bet') game.send(FAN, { type: 'guess', colour: index % 2 ? 'rouge' : 'noir' });
        publish();
        screens[index % screens.length].catchUp();
        if (index % stride > 0) continue;
        await clock.advance(2_000, () => {});
        const table = game.changes.reduce(applyChange, NO_TABLE);
        for (const screen of screens) {
          expect(screen.view).toEqual(viewFrom(table, STATUS, viewpointOf(table, screen.viewer)));
          expect(screen.own).toEqual(ownViews(table, screen.viewer));
          expectTruth(screen, table);
        }
      }
    },
  );
  await fc.assert(property, { seed: 15, numRuns });
});

test('a stake reaches its owner and the stage at once, the gallery within a beat, and the other phones within two seconds', async () => {
  const game = new Game({ draws: 3 }).must('room', { type: 'watch', name: 'Fan' }).croupier('open');
  const { screens, publish, clock } = followed(game);
  const [, first, , fan, , stage] = screens;
  const counts = () => [first, stage, fan, screens[0]].map(({ updates }) => updates - 1);
  game.bet('p1', '17', 5);
  publish();
  await clock.advance(0);
  expect(counts()).toEqual([1, 1, 0, 0]);
  await clock.advance(100);
  expect(counts()).toEqual([1, 1, 1, 0]);
  await clock.advance(1_900);
  expect(counts()).toEqual([2, 1, 1, 1]);
});
