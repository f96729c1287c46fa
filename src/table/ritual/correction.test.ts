import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chronicleOf } from '../../analysis/story/testing/whole-log.ts';
import { betsAreOpen } from '../queries.ts';
import { Game } from '../testing/game.ts';
import { anyChoice, anyMoves, anyNumber, anySeating, anySettings } from '../testing/moves.ts';

const anyMistake = fc.record({
  number: anyNumber,
  meanwhile: fc.array(fc.oneof({ weight: 3, arbitrary: anyChoice }, anySeating), { maxLength: 12 }),
});

const anyNight = fc.record({
  settings: anySettings,
  before: anyMoves,
  lateMinutes: fc.constantFrom(0, 45),
  mistakes: fc.array(anyMistake, { minLength: 1, maxLength: 3 }),
  right: anyNumber,
});

/** A game at « Rien ne va plus ! », with stakes that every rule set treats differently and a guess in the gallery. */
function atTheClose({ settings, before, lateMinutes }) {
  const game = new Game(settings);
  game.must('room', { type: 'watch', name: 'Fan' });
  for (const [sender, command] of before) game.send(sender, command);
  for (const type of ['resume', 'void', 'open']) game.send('croupier', { type });
  game.now += lateMinutes * 60_000;
  if (lateMinutes > 0) for (const type of ['void', 'open']) game.send('croupier', { type });
  fc.pre(betsAreOpen(game.table));
  for (const player of ['p1', 'p2']) for (const bet of ['17', 'rouge']) game.bet(player, bet, 3);
  game.must('s5', { type: 'guess', colour: 'noir' });
  game.send('croupier', { type: 'launch' });
  return game.croupier('close');
}

/** All but the count of changes, the remarks, the notice of the correction, and the order in which leavers took their halves. */
function outcomeOf({ table, changes }) {
  const halvings = table.draw.halvings.map((each) => JSON.stringify(each)).sort();
  const { draws, scores } = chronicleOf(changes);
  return {
    table: { ...table, version: 0, remarks: [], draw: { ...table.draw, corrects: null, halvings } },
    story: { numbers: draws.map(({ number }) => number), scores },
  };
}

test('a wrong number and then `correct` equals the right number at once', () => {
  const seen = new Set();
  const property = fc.property(anyNight, (night) => {
    const { settings, mistakes, right } = night;
    const last = mistakes.at(-1).number;
    fc.pre(last !== right);
    const [slipped, exact] = [atTheClose(night), atTheClose(night)];
    const closedAt = slipped.changes.length;
    exact.croupier({ type: 'result', number: right });
    for (const [index, { number, meanwhile }] of mistakes.entries()) {
      slipped.croupier({ type: index === 0 ? 'result' : 'correct', number });
      for (const [sender, command] of meanwhile.flat()) {
        const answer = slipped.send(sender, command);
        // A choice belongs to the wrong zero, and goes with it.
        if (command.type !== 'choose') expect(exact.send(sender, command)).toBe(answer);
      }
    }
    for (const { type } of slipped.changes.slice(closedAt).flatMap(({ events }) => events)) seen.add(type);
    slipped.croupier({ type: 'correct', number: right });

    expect(slipped.table.draw.corrects).toBe(last);
    expect(outcomeOf(slipped)).toEqual(outcomeOf(exact));
    // A remark is about those who are seated when it is made.
    const since = slipped.changes.slice(closedAt).flatMap(({ events }) => events);
    if (!since.some(({ type }) => ['joined', 'left', 'returned'].includes(type)))
      expect(slipped.table.remarks).toEqual(exact.table.remarks);
    if (last === 0 || right === 0) seen.add(`${settings.rules} ${last === 0 ? 'from' : 'to'} zero`);
    if (exact.table.drawsLeft !== null) seen.add('last three');
  });
  fc.assert(property, { seed: 2026, numRuns: 400 });
  const zeros = ['salon', 'prison', 'partage', 'european'].flatMap((rules) => [
    `${rules} from zero`,
    `${rules} to zero`,
  ]);
  expect([...seen]).toEqual(
    expect.arrayContaining([...zeros, 'halved', 'kept', 'joined', 'advanced', 'left', 'last three']),
  );
});

test('the very last number can be corrected, and the log keeps the slip and the bad throw', () => {
  const game = new Game({ minutes: 5, drawSeconds: 180 });
  game.croupier('open', 'launch', 'close', 'void');
  for (const number of [1, 2, 3]) game.croupier('open').draw(number);
  game.croupier({ type: 'correct', number: 30 });
  expect(game.table).toMatchObject({ history: [1, 2, 30], drawsLeft: 0 });
  const events = game.changes.flatMap((change) => change.events);
  expect(events).toEqual(expect.arrayContaining([{ type: 'voided' }, { type: 'reverted', number: 3 }]));
});
