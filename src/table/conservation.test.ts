import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game, hallOf } from './testing/game.ts';
import { anyEvening, anyMoves, anySettings } from './testing/moves.ts';

const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

test('no sequence of commands creates or loses a chip', () => {
  const seen = new Set();
  const property = fc.property(anySettings, fc.constantFrom('real', 'virtual'), anyMoves, (settings, wheel, moves) => {
    const game = new Game({ ...settings, wheel });
    const end = [
      ['croupier', { type: 'finish' }],
      ['room', { type: 'land' }],
      ['croupier', { type: 'void' }],
      ['croupier', { type: 'finish' }],
    ];
    // Counted from the commands, apart from the table's own books.
    let handedOut = 300;
    for (const [sender, command] of [...moves, ...end]) {
      const known = game.table.players.length + game.table.departed.length;
      if (game.send(sender, command) !== 'ok') continue;
      if (command.type === 'advance') handedOut += command.chips;
      if (command.type === 'take-back') handedOut -= command.chips;
      const { players, departed, bets, bank } = game.table;
      const everyone = [...players, ...departed];
      // Only a newcomer is handed chips.
      handedOut += 100 * (everyone.length - known);
      expect(sum(everyone, 'chips') + sum(bets, 'stake') + bank).toBe(handedOut + 100 * sum(everyone, 'autoAdvances'));
      expect(everyone.every(({ chips }) => chips >= 0 && Number.isInteger(chips * 2))).toBe(true);
      expect(bets.every(({ player, stake }) => stake > 0 && players.some(({ id }) => id === player))).toBe(true);
    }
    expect(game.table).toMatchObject({ phase: 'finished', bets: [] });
    for (const { type } of game.changes.flatMap(({ events }) => events)) seen.add(type);
  });
  fc.assert(property, { seed: 2026, numRuns: 500 });
  expect([...seen]).toEqual(expect.arrayContaining(['halved', 'kept', 'reverted', 'voided', 'leaving', 'finishing']));
});

test.each([
  ['hall', { tables: 2 }, ['moved', 'table-added', 'final-called', 'backed', 'restarted']],
  ['stand', { stand: true }, ['brought', 'recounted', 'restarted']],
])(
  'in a %s, the scores and the bank add up to what was handed out, and no seat or id is shared',
  (_, kind, reached) => {
    const seen = new Set();
    const property = fc.property(anySettings, anyEvening, (settings, moves) => {
      const game = hallOf(kind.stand ? 4 : 14, { ...settings, ...kind });
      // What crossed the stand's counter, counted from the commands.
      let held = 400;
      for (const [sender, command] of moves) {
        const before = game.table;
        if (game.send(sender, command) !== 'ok') continue;
        const { players, departed, bets, bank, gallery, restarts, handedOut } = game.table;
        const everyone = [...players, ...departed.filter((each) => !each.fromEarlierGame)];
        const chips = sum(everyone, 'chips') + sum(bets, 'stake') + bank - sum(everyone, 'advanced');
        if (restarts > before.restarts) held = 0;
        if (command.type === 'join') held += command.chips ?? 100;
        const takenAway = everyone.reduce((total, { handedBack = 0 }) => total + handedBack, 0);
        expect(chips + takenAway).toBe(kind.stand ? held : 100 * everyone.length);
        expect(handedOut).toBe(chips + sum(everyone, 'advanced'));
        expect(everyone.every((each) => each.chips >= 0)).toBe(true);
        const places = players.filter(({ table, seat }) => seat < 12 && table <= game.table.settings.tables);
        expect(new Set(places.map(({ table, seat }) => `${table} ${seat}`)).size).toBe(players.length);
        for (const group of [[...players, ...departed], gallery])
          expect(new Set(group.map(({ id }) => id)).size).toBe(group.length);
      }
      for (const { type } of game.changes.flatMap(({ events }) => events)) seen.add(type);
    });
    fc.assert(property, { seed: 16, numRuns: 150 });
    expect([...seen]).toEqual(expect.arrayContaining(reached));
  },
);
