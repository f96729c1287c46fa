// Records the bundled voice with SVOX Pico, one clip a phrase. Usage: npm run voice
// It needs pico2wave, sox and lame. On Debian, with non-free: apt install libttspico-utils sox lame
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { clipName, phrases } from '../src/web/game/sound/phrases.ts';

const CLIPS = fileURLToPath(new URL('../src/web/game/sound/clips', import.meta.url));
/** Pico's own pace is too brisk for a room. */
const SPEED_PERCENT = 80;
const TRIM = ['silence', '1', '0.002', '0.1%', 'reverse'];

const scratch = mkdtempSync(join(tmpdir(), 'roulette-voice-'));
const recorded = join(scratch, 'clips');
const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd: scratch, encoding: 'utf8' });

/** Returns how long the clip lasts once decoded, in milliseconds. */
function record(text: string, file: string): number {
  run('pico2wave', '-l', 'fr-FR', '-w', 'raw.wav', `<speed level="${SPEED_PERCENT}">${text}</speed>`);
  // No dither, so that every run gives the same bytes.
  run('sox', '-D', 'raw.wav', 'trimmed.wav', 'gain', '-6', 'highpass', '90', ...TRIM, ...TRIM, 'norm', '-2');
  run('lame', '--quiet', '-m', 'm', '-b', '64', 'trimmed.wav', file);
  run('lame', '--quiet', '--decode', file, 'decoded.wav');
  return Math.round(1000 * Number(run('sox', '--info', '-D', 'decoded.wav')));
}

try {
  mkdirSync(recorded);
  let bytes = 0;
  for (const [text, slotMs] of phrases()) {
    const file = join(recorded, `${clipName(text)}.mp3`);
    const ms = record(text, file);
    if (ms > slotMs) throw new Error(`« ${text} » lasts ${ms} ms, and has only ${slotMs}.`);
    bytes += statSync(file).size;
    console.log(`${text.padEnd(22)} ${String(ms).padStart(4)} of ${slotMs} ms`);
  }
  // Only now, so that a failure leaves the old clips whole.
  rmSync(CLIPS, { recursive: true, force: true });
  cpSync(recorded, CLIPS, { recursive: true });
  console.log(`${phrases().size} clips, ${Math.round(bytes / 1000)} kB`);
} finally {
  rmSync(scratch, { recursive: true });
}
