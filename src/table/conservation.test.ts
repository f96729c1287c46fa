import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from './testing/game.ts';
import { anyMoves, anySettings } from './testing/moves.ts';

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
