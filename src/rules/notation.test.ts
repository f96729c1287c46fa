import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POSITIONS, parseBet } from './index.ts';

test('every position is read from its id, its kind and id, and its numbers in any order', () => {
  for (const position of POSITIONS) {
    const { id, kind, numbers } = position;
    for (const text of [id, ` ${id.toUpperCase()} `, `${kind} ${id}`, [...numbers].reverse().join(' / ')]) {
      expect(parseBet(text), text).toEqual({ ok: true, position });
    }
  }
});

test.each([
  ['ROUGES', 'rouge'],
  ['Black', 'noir'],
  ['evens', 'pair'],
  ['high', 'passe'],
  ['Zéro', '0'],
  ['zéro et 2', '0-2'],
  ['en plein 07', '7'],
  ['à cheval 11+8', '8-11'],
  ['split 8 and 9', '8-9'],
  ['34 – 36', '34-35-36'],
  ['carré 29/25', '25-26-28-29'],
  ['six line 31-36', '31-32-33-34-35-36'],
  ['0-2', '0-2'],
  ['25-36', 'D12'],
  ['1-24', 'P12-M12'],
  ['19-36', 'passe'],
  ['12m', 'M12'],
  ['dernière douzaine', 'D12'],
  ['2nd column', 'C2'],
  ['douzaine 13-24', 'M12'],
  ['deux colonnes 2/1', 'C1-C2'],
  ['d12, m12', 'M12-D12'],
])('%s is %s', (text, id) => expect(parseBet(text).position?.id).toBe(id));

test.each([
  ['3-4', 'no-such-position'],
  ['1-9', 'no-such-position'],
  ['1-34', 'no-such-position'],
  ['P12-D12', 'no-such-position'],
  ['rouge pair', 'no-such-position'],
  ['rouge 1', 'no-such-position'],
  ['-1', 'no-such-position'],
  ['4-', 'no-such-position'],
  ['1.2', 'unknown-word'],
  ['vert', 'unknown-word'],
  ['constructor', 'unknown-word'],
  ['37', 'off-the-wheel'],
  ['00', 'off-the-wheel'],
  ['8 8', 'repeated'],
  ['sixain 7-9', 'wrong-kind'],
  ['colonne 4', 'wrong-kind'],
  ['cheval', 'empty'],
  ['  ', 'empty'],
])('%s is refused as %s', (text, problem) => expect(parseBet(text)).toMatchObject({ ok: false, problem }));

test('a refusal suggests the nearest position, in either language', () => {
  expect(parseBet('0, 1, 2, 3, 4').message).toBe(
    '"0, 1, 2, 3, 4" has no place on the tapis. The nearest position is 0-1-2-3.',
  );
  expect(parseBet('C1-C3', 'fr').message).toMatch(/n’a pas de place.*C1-C2/);
  expect(parseBet('10-11-13').nearest).toBe('10-11-12');
});

test('any text gives a position or a reason', () => {
  const word = fc.constantFrom('0', '1', '2', '36', 'c1', 'p12', 'et', '-', ' ', ',', 'cheval', 'colonne', '1re');
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(word).map((words) => words.join('')),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const parsed = parseBet(typed);
      return parsed.ok ? POSITIONS.includes(parsed.position) : parsed.message.length > 0;
    }),
    { seed: 1, numRuns: 5000 },
  );
});
