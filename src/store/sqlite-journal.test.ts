import { cpSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../e2e/support/cli.ts';
import { SqliteStore } from './sqlite-store.ts';
import { DRIVERS } from './testing/drivers.ts';

const CODES = Array.from({ length: 20 }, (_, index) => `BBB${String.fromCharCode(65 + index)}`);
const entry = (version) => ({ version, time: 0, at: 1, events: [{ name: 'tab\t line\n\u2028 é' }] });

const CRASHES = DRIVERS.flatMap((writer) =>
  DRIVERS.flatMap((reader) => [3, 160].map((rounds) => ({ rounds, writer, reader }))),
);

// 160 rounds pass the size at which the journal is filed. Windows cannot copy a locked database.
test.skipIf(process.platform === 'win32').each(CRASHES)(
  '$rounds busy commits by $writer.name are all there for $reader.name after a crash',
  async ({ rounds, writer, reader }) => {
    const [folder, crashed] = [scratchFolder(onTestFinished), scratchFolder(onTestFinished)];
    const store = new SqliteStore(folder, writer.load());
    for (let version = 1; version <= rounds; version += 1) {
      const outcomes = await Promise.all(CODES.map((code) => store.append(code, [entry(version)])));
      expect(new Set(outcomes)).toEqual(new Set(['saved']));
    }
    cpSync(folder, crashed, { recursive: true });

    const whole = Array.from({ length: rounds }, (_, index) => entry(index + 1));
    for (const each of [store, new SqliteStore(crashed, reader.load())]) {
      for (const code of CODES) expect(await each.read(code, 0)).toEqual(whole);
      expect(await each.read(CODES[0], rounds - 1)).toEqual([entry(rounds)]);
      const piece = await each.read(CODES[0], 0, 1);
      expect(piece).toEqual(whole.slice(0, Math.max(1, piece.length)));
      expect(await each.append(CODES[0], [entry(rounds)])).toBe('conflict');
      await each.remove(CODES[0]);
      expect([await each.read(CODES[0], 0), await each.read(CODES[1], 0)]).toEqual([[], whole]);
      await each.close();
    }
  },
);
