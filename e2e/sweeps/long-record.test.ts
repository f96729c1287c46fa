import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { RECORD_FORMAT, RECORD_VERSION } from '../../src/protocol/answers.ts';
import { hallOf } from '../../src/table/testing/game.ts';
import { roulette, scratchFolder } from '../support/cli.ts';

test('the audit passes a record that is larger than its heap', () => {
  const game = hallOf(12).croupier('open');
  game.bet('p1', '17', 1);
  game.must('p1', { type: 'undo' });
  const betAndUndo = game.changes.slice(-2);
  const count = 250_000;
  const more = Array.from({ length: count }, (_, index) => ({
    ...betAndUndo[index % 2],
    version: game.changes.length + index + 1,
  }));
  const json = JSON.stringify({
    format: RECORD_FORMAT,
    formatVersion: RECORD_VERSION,
    code: 'TEST',
    changes: [...game.changes, ...more],
  });
  expect(json.length).toBeGreaterThan(26_000_000);
  const file = join(scratchFolder(onTestFinished), 'record.json');
  writeFileSync(file, json);
  const { status, stdout } = roulette(['audit', file, '--json'], { NODE_OPTIONS: '--max-old-space-size=24' });
  expect([status, JSON.parse(stdout).changes]).toEqual([0, game.changes.length + count]);
});
