import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readChange } from '../../protocol/record.ts';
import { settle } from '../../rules/settlement.ts';
import { EVENTS } from '../../table/events.ts';
import { applyChange, NO_TABLE } from '../../table/evolve.ts';
import { actsOf } from '../../table/ritual/acts.ts';
import { Game, hallOf } from '../../table/testing/game.ts';
import { anyEvening, anyMoves, anySettings } from '../../table/testing/moves.ts';
import { audit } from './audit.ts';
// Frozen samples. Never write them again: they must pass as they are.
import acts from './testing/record-1-acts.json' with { type: 'json' };
import guests from './testing/record-1-guests.json' with { type: 'json' };
import hall from './testing/record-1-hall.json' with { type: 'json' };
import real from './testing/record-1-real.json' with { type: 'json' };
import seating from './testing/record-1-seating.json' with { type: 'json' };
import stand from './testing/record-1-stand.json' with { type: 'json' };
import virtual from './testing/record-1-virtual.json' with { type: 'json' };

function auditOf(record) {
  const { code, changes } = JSON.parse(JSON.stringify(record));
  return audit(
    code,
    changes.map((change, index) => readChange(change, index + 1)),
  );
}

const nextTo = (number) => (number + 1) % 37;
const recordOf = ({ changes }) => ({ ...real, code: 'TEST', changes });
const eventsOf = (changes, type) => changes.flatMap(({ events }) => events).filter((event) => event.type === type);

function edited(record, edit) {
  const copy = structuredClone(record);
  edit(copy.changes, (type) => eventsOf(copy.changes, type)[0]);
  return auditOf(copy);
}

test('a game that seated two spellings of what is now one name still passes', () => {
  const record = JSON.stringify(real)
    .replace('"Ada"', `"N'Golo"`)
    .replace('"Bob"', '"N’Golo"')
    .replace('"Zoé"', '"N`Golo"');
  expect(auditOf(JSON.parse(record)).sound).toBe(true);
});

/** Inserts a change as version `version`, and numbers the others again, as a careful forger would. */
function forge(changes, version, ...events) {
  changes.splice(version - 1, 0, { time: changes[version - 2].time, events });
  for (const [index, change] of changes.entries()) change.version = index + 1;
}

const placing = (player, ...stakes) => ({
  type: 'placed',
  player,
  stakes: stakes.map(([bet, stake]) => ({ bet, stake })),
});

test('records of format 1 pass, with their advances, voids and corrections', () => {
  expect(auditOf(real)).toMatchObject({
    fault: null,
    draws: 2,
    finished: true,
    interventions: [
      { type: 'correction', version: 13, round: 1, from: 7, to: 0 },
      { type: 'advance', round: 2, name: 'Bob', chips: 100, automatic: true },
      { type: 'void', round: 2 },
      { type: 'advance', round: 2, name: 'Zoé', chips: 20, automatic: false },
    ],
    ranking: [
      { name: 'Ada', score: 275 },
      { name: 'Zoé', score: 97.5 },
      { name: 'Bob', score: 0 },
    ],
  });
  expect(auditOf(virtual)).toMatchObject({ fault: null, draws: 1, changes: virtual.changes.length, finished: false });
});

test('a record passes with its returns, repayment, fresh start, forgotten leaver and admissions from the queue', () => {
  expect(auditOf(seating)).toMatchObject({
    fault: null,
    changes: 31,
    finished: true,
    interventions: [
      { type: 'advance', name: 'Bob', chips: 50 },
      { type: 'take-back', name: 'Bob', chips: 20 },
      { type: 'fresh-start', name: 'Cyd' },
    ],
    ranking: [
      { name: 'Ada', score: 170 },
      { name: 'Cyd', score: 100 },
      { name: 'Eve', score: 100 },
      { name: 'Bob', score: 70 },
    ],
  });
});

test('a record in acts passes, with a correction that changed the first one’s winner', () => {
  expect(auditOf(acts).fault).toBeNull();
  const table = acts.changes.reduce(applyChange, NO_TABLE);
  expect(actsOf(table).map(({ winners, gain }) => [...winners.map(({ name }) => name), gain])).toEqual([
    ['Bob', 35],
    ['Cyd', 'Ada', 4],
  ]);
});

test('a hall’s record passes with its title, team, named and added tables, move, final and backer', () => {
  const { fault, changes, games } = auditOf(hall);
  expect([fault, changes, games.map(({ final }) => final)]).toEqual([null, 28, [undefined, true]]);
  expect(games.map(({ ranking }) => ranking.map(({ name, score }) => `${name} ${score}`))).toEqual([
    ['Ada 240', 'Cyd 100', 'Dan 100', 'Bob 90'],
    ['Cyd 105', 'Ada 100', 'Dan 100'],
  ]);
  expect(games[0].ranking.map(({ table }) => table)).toEqual([3, 1, 2, 2]);
});

test('a record passes with its guest list, a guest who passed the lock, and freed seats', () => {
  const ranking = [
    { name: 'Inès', table: 2, score: 110 },
    { name: 'Ada', table: 1, score: 95 },
    { name: 'Malo', table: 2, score: 90 },
  ];
  expect(auditOf(guests)).toMatchObject({ fault: null, games: [{ ranking }] });
});

test('a stand’s record passes with a number corrected after its player has left and come back', () => {
  const ranking = [
    { name: 'Ada', brought: 37 + 12, score: 2.5 },
    { name: 'Bob', brought: 20, score: -10 },
  ];
  expect(auditOf(stand)).toMatchObject({ fault: null, changes: 14, games: [{ ranking, bank: 7.5 }] });
});

test('what a release may tune or add is taken as recorded', () => {
  const { fault } = edited(virtual, (changes, first) => {
    for (const event of changes.flatMap(({ events }) => events)) {
      for (const key of ['closesAt', 'restsAt', 'endsAt']) if (event[key]) event[key] += 1_234;
      if (event.bot) Object.assign(event, { bot: 'retired-style', name: `Old ${event.player}` });
      event.later = { field: true };
    }
    first('clock-set').drawsLeft = null;
    first('settled').payments.reverse();
  });
  expect(fault).toBeNull();
});

test('several positions in one placing are judged by the limits alone', () => {
  const game = new Game({ maxStake: 10, maxPerDraw: 15 }).croupier('open');
  const faultOf = (...stakes) => edited(recordOf(game), (changes) => forge(changes, 6, placing('p1', ...stakes))).fault;
  expect(faultOf(['5-8', 10], ['10-11', 5])).toBeNull();
  expect(faultOf(['5-8', 10], ['10-11', 6])).toMatchObject({ refusal: { code: 'above-maximum', per: 'draw' } });
  expect(faultOf(['5-8', 10], ['5-8', 5])).toMatchObject({ problem: 'malformed', field: 'stakes.1' });
});

describe('names the first fault', () => {
  const advance = { type: 'advanced', player: 'p1', chips: 5, automatic: false };
  test.each([
    [
      'a payment',
      (_, first) => Object.assign(first('settled').payments[0], { returned: 201 }),
      { version: 12, event: 1, field: 'payments.0.returned', name: 'Bob', bet: 'rouge', recorded: 201, expected: 200 },
    ],
    ['a lost payment', (_, first) => first('settled').payments.pop(), { version: 12, field: 'payments.2' }],
    ['a stake', (_, first) => first('placed').stakes[0].stake++, { version: 12, recorded: 5, expected: 6 }],
    ['starting chips', (_, first) => first('joined').chips++, { version: 2, field: 'chips', expected: 100 }],
    ['the zero rule', (_, first) => Object.assign(first('created').settings, { rules: 'european' }), { version: 13 }],
    ['a hidden correction', (changes) => delete changes[12].events[1].corrects, { version: 13, field: 'corrects' }],
    [
      'a late bet',
      (changes) => forge(changes, 12, placing('p1', ['7', 1])),
      { version: 12, refusal: { code: 'bets-closed' } },
    ],
    ['an overspend', (changes) => forge(changes, 10, placing('p2', ['7', 1])), { version: 10, refusal: { limit: 0 } }],
    ['a stranger', (changes) => forge(changes, 10, placing('p9', ['7', 1])), { refusal: { code: 'forbidden' } }],
    ['a second payment', (changes, first) => forge(changes, 13, first('settled')), { version: 13, problem: 'refused' }],
    ['a second opening', (changes, first) => forge(changes, 3, first('created')), { version: 3, type: 'created' }],
    ['a smuggled event', (changes) => changes[6].events.push(advance), { version: 7, problem: 'mismatch' }],
    ['a removed change', (changes) => changes.splice(7, 1), { problem: 'sequence', version: 8, recorded: 9 }],
    ['a repeated change', (changes) => changes.splice(7, 0, changes[6]), { problem: 'sequence', version: 8 }],
    [
      'reordered changes',
      (changes) => changes.splice(6, 2, changes[7], changes[6]),
      { problem: 'sequence', version: 7 },
    ],
    ['time going back', (changes) => Object.assign(changes[7], { time: 1 }), { problem: 'time', version: 8 }],
    [
      'an unknown event',
      (changes) => forge(changes, 8, { type: 'toString' }),
      { problem: 'unknown-event', version: 8 },
    ],
    ['a negative stake', (changes) => forge(changes, 8, placing('p1', ['7', -1])), { field: 'stakes.0.stake' }],
    ['no such position', (changes) => forge(changes, 8, placing('p1', ['1-36', 1])), { field: 'stakes.0.bet' }],
    ['a missing field', (_, first) => delete first('settled').payments, { problem: 'malformed', version: 12 }],
    ['no change at all', (changes) => changes.splice(7, 1, null), { problem: 'malformed', version: 8 }],
    ['the earlier of two', (changes, first) => changes.push(first('joined').chips++), { version: 2 }],
  ])('%s', (_, edit, fault) => {
    expect(edited(real, edit)).toMatchObject({ sound: false, fault });
  });

  test('a number that is not the one drawn at the close', () => {
    const { number } = eventsOf(virtual.changes, 'closed')[0];
    const other = nextTo(number);
    const { fault } = edited(virtual, (_, first) => Object.assign(first('closed'), { number: other }));
    expect(fault).toMatchObject({ type: 'settled', field: 'number', recorded: number, expected: other });
  });
});

const byCroupier = (...commands) => commands.map((command) => ['croupier', command]);
const OTHER_MOVES = [
  ...byCroupier(...['practice', 'finish'].map((type) => ({ type }))),
  ...byCroupier({ type: 'add-bots', count: 2 }, { type: 'add-time', minutes: 5 }),
  ...byCroupier({ type: 'rename', player: 'p1', name: 'Name 0' }, { type: 'remove', player: 'spectator' }),
  ...byCroupier(...[true, false].map((locked) => ({ type: 'configure', locked }))),
  ...byCroupier(...['auto', 'human'].map((croupier) => ({ type: 'configure', croupier }))),
  ['room', { type: 'watch', name: 'Flo' }],
  ['room', { type: 'hurry' }],
  ['room', { type: 'hold' }],
  ['spectator', { type: 'guess', colour: 'noir' }],
  ['spectator', { type: 'queue', name: 'Gus' }],
  ['spectator', { type: 'queue', name: 'Bob' }],
  ['spectator', { type: 'unqueue' }],
  ['room', { type: 'join', name: 'Bob', invited: true, fresh: true }],
  ['p2', { type: 'quit' }],
];

const anyGame = fc
  .tuple(anySettings, fc.constantFrom('real', 'virtual'), anyMoves, fc.infiniteStream(fc.nat(5 * OTHER_MOVES.length)))
  .map(([settings, wheel, moves, others]) => {
    const game = new Game({ ...settings, wheel, minutes: 5 });
    for (const move of moves) {
      game.send('croupier', { type: 'rematch' });
      for (const [sender, command] of [OTHER_MOVES[others.next().value], move].filter(Boolean)) {
        const resolve = (id) => (id === 'spectator' ? (game.table.gallery.at(-1)?.id ?? id) : id);
        game.now += 700;
        game.send(resolve(sender), { ...command, player: resolve(command.player) });
      }
    }
    game.send('croupier', { type: 'finish' });
    game.send('room', { type: 'land' });
    game.send('croupier', { type: 'void' });
    game.send('room', { type: 'forget' });
    return game;
  });

const anyHallOrStand = fc.tuple(anySettings, fc.boolean(), anyEvening).map(([settings, stand, moves]) => {
  const game = hallOf(stand ? 4 : 14, { ...settings, stand });
  for (const [sender, command] of moves) game.send(sender, command);
  return game;
});

test('every game that the rules allow passes', () => {
  // No command writes these two. The stored record has the first, and the room's tests audit the second.
  const seen = new Set([...eventsOf(virtual.changes, 'claimed').map(({ type }) => type), 'unpaired']);
  // These are in hall.test.ts.
  seen.add('stood-up').add('teamed');
  // And these in room/access/returns.test.ts.
  seen.add('seat-asked').add('seat-given').add('declined');
  function passes(game) {
    expect(auditOf(recordOf(game))).toMatchObject({ fault: null, changes: game.changes.length });
    for (const { type } of game.changes.flatMap(({ events }) => events)) seen.add(type);
  }
  fc.assert(fc.property(anyGame, passes), { seed: 37, numRuns: 400 });
  fc.assert(fc.property(anyHallOrStand, passes), { seed: 16, numRuns: 150 });
  expect([...seen].sort()).toEqual(Object.keys(EVENTS).sort());
});

/** Each amount or number that something depends on, with the version at which a change to it must show. */
function* consequences({ changes, table }) {
  for (const [index, { version, events }] of changes.entries()) {
    const next = (depends) => changes.slice(index + 1).find((change) => change.events.some(depends))?.version;
    for (const event of events) {
      const { type, player } = event;
      if (type === 'created') yield [event.settings, 'chips', 2];
      if (type === 'joined' || type === 'restarted' || event.automatic) yield [event, 'chips', version];
      if (type === 'reverted') yield [event, 'number', version];
      if (type === 'withdrawn') for (const row of event.stakes) yield [row, 'stake', version];
      for (const row of type === 'halved' ? [event] : (event.payments ?? [])) {
        yield* ['stake', 'returned'].map((key) => [row, key, version]);
      }
      if (type === 'settled') {
        const paysOtherwise = (row) => settle(nextTo(event.number), row, table.settings.rules).outcome !== row.outcome;
        if (table.settings.wheel === 'virtual' || event.payments.some(paysOtherwise)) yield [event, 'number', version];
      }
      if (table.settings.wheel === 'virtual' && type === 'closed') {
        yield [event, 'number', next((later) => later.type === 'settled')];
      }
      if (type !== 'placed') continue;
      // A raised stake may break a limit at once. At the latest, it differs from what is paid or given back.
      let above = 0;
      const latest = next((later) => {
        if (later.player !== player) return later.type === 'settled' || later.type === 'restarted';
        if (later.type === 'placed') above += 1;
        if (later.type === 'withdrawn') above -= later.placings;
        return above < 0;
      });
      // A practice that is cut short drops its stakes.
      const dropped = changes[latest - 1]?.events[0].type === 'restarted';
      if (latest && !dropped) for (const row of event.stakes) yield [row, 'stake', version, latest];
    }
  }
}

test('changing one amount or number fails at its version, or at the first that depends on it', () => {
  let tried = 0;
  const property = fc.property(anyGame, fc.nat(), (game, start) => {
    const changes = JSON.parse(JSON.stringify(game.changes));
    const all = [...consequences({ changes, table: game.table })];
    for (const [holder, key, earliest, latest = earliest] of all.filter((_, index) => (index + start) % 4 === 0)) {
      const honest = holder[key];
      holder[key] = key === 'number' ? nextTo(honest) : honest + 1;
      const { fault } = auditOf(recordOf({ changes }));
      holder[key] = honest;
      expect(fault?.version).toBeGreaterThanOrEqual(earliest);
      expect(fault?.version).toBeLessThanOrEqual(latest);
      tried += 1;
    }
  });
  fc.assert(property, { seed: 36, numRuns: 100 });
  expect(tried).toBeGreaterThan(300);
});
