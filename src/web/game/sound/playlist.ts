import { type Aside, type Cue, cuesOf, cuesOfChange, type Heard, type Summons } from './cues.ts';

/** Noises are handed to the audio clock a little ahead, so that they fall on time. Words never are. */
const LOOKAHEAD_MS = 80;
/** Twelve players betting at once are a patter, not a rattle. */
const CHIP_GAP_MS = 180;
/** How late a player may still be called. */
const SUMMONS_MS = 3_000;

/** A remark is the same one after a change of name or of language. */
const keyOf = (cue: Cue): string => `${cue.at} ${'effect' in cue ? cue.effect : cue.language ? 'remark' : cue.say}`;

/** Follows a table, and hands out each cue once, while it is fresh. */
export class Playlist {
  private view: Heard | undefined;
  private standing: Cue[] = [];
  private extra: Cue[] = [];
  private summons: Cue | undefined;
  private played = new Set<string>();
  private lastChipAt = Number.NEGATIVE_INFINITY;

  follow(view: Heard, now: number, asides: readonly Aside[] = []): void {
    if (this.view) this.add(cuesOfChange(this.view, view, now));
    this.view = view;
    this.standing = [...cuesOf(view), ...asides];
    // Table time can be set back, so a cue is remembered for as long as the table holds it.
    this.played = new Set([...this.standing, ...this.extra].map(keyOf).filter((key) => this.played.has(key)));
  }

  add(cues: readonly Cue[]): void {
    for (const cue of cues) {
      if ('effect' in cue && cue.effect === 'chip') {
        if (Math.abs(cue.at - this.lastChipAt) < CHIP_GAP_MS) continue;
        this.lastChipAt = cue.at;
      }
      this.extra.push(cue);
    }
  }

  /** Calls a player once the ritual has been said, in place of any who was about to be called. */
  summon(words: Summons | undefined, now: number): void {
    this.extra = this.extra.filter((cue) => cue !== this.summons);
    const at = Math.max(now, ...this.standing.flatMap((cue) => ('say' in cue && !cue.language ? cue.until : [])));
    this.summons = words && { ...words, at, until: at + SUMMONS_MS, follows: false };
    if (this.summons) this.extra.push(this.summons);
  }

  take(now: number): Cue[] {
    this.extra = this.extra.filter(({ until }) => now < until);
    return [...this.standing, ...this.extra].filter((cue) => {
      const from = 'say' in cue ? cue.at : cue.at - LOOKAHEAD_MS;
      if (now < from || now >= cue.until || this.played.has(keyOf(cue))) return false;
      this.played.add(keyOf(cue));
      return true;
    });
  }
}
