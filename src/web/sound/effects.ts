// The ball, the chips, the rake and the music, synthesised from noise and sine waves.
import { CEREMONY } from '../finale/ceremony.ts';
import type { Effect, Roll } from './cues.ts';

const SILENT = 0.0001;
/** Should the page freeze, the ball falls silent by itself. */
const ROLL_HOLD_S = 1.2;

/** Semitones from the A at 440 Hz, and seconds from the start. */
type Tune = readonly (readonly [semitones: number, seconds: number])[];
// biome-ignore format: one line a tune
const ZERO_TUNE: Tune = [[7, 0], [3, 0.2], [0, 0.4], [-1, 0.7], [-17, 0.7]];
const [THIRD, SECOND, FIRST] = [CEREMONY.third / 1000, CEREMONY.second / 1000, CEREMONY.first / 1000];
/** A chord as each step of the podium rises. */
// biome-ignore format: one line a chord
const PODIUM_TUNE: Tune = [
  [-4, THIRD], [0, THIRD], [3, THIRD], [3, THIRD + 0.4],
  [-2, SECOND], [2, SECOND], [5, SECOND], [5, SECOND + 0.4],
  [-9, FIRST], [-2, FIRST], [3, FIRST], [7, FIRST], [10, FIRST + 0.15], [15, FIRST + 0.3],
];

interface Rolling {
  readonly source: AudioBufferSourceNode;
  readonly filter: BiquadFilterNode;
  readonly gain: GainNode;
  readonly panner: StereoPannerNode;
}

export class Effects {
  private readonly context: BaseAudioContext;
  private readonly out: AudioNode;
  private readonly noise: AudioBuffer;
  private rolling: Rolling | undefined;

  constructor(out: AudioNode) {
    this.out = out;
    this.context = out.context;
    const { sampleRate } = this.context;
    this.noise = this.context.createBuffer(1, 2 * sampleRate, sampleRate);
    this.noise.getChannelData(0).set(Array.from({ length: this.noise.length }, () => 2 * Math.random() - 1));
  }

  play(effect: Effect, force: number, inSeconds: number): void {
    const at = this.context.currentTime + Math.max(0, inSeconds);
    const sounds: Record<Effect, () => void> = {
      diamond: () => this.knock(at, 2_900, 0.5 * force, 0.11),
      fret: () => this.knock(at, 2_100, 0.4 * force, 0.06),
      pocket: () => {
        for (const [index, delay] of [0, 0.07, 0.12].entries()) this.knock(at + delay, 900, 0.3 / (1 + index), 0.08);
      },
      chip: () => this.chips(at, 2, 0.045, 0.16),
      payment: () => this.chips(at, 7, 0.045, 0.24),
      rake: () => {
        this.hiss(at, 700, this.envelope(at, 0.6, 0.25, 1.6), 1.9);
        this.chips(at + 0.05, 12, 0.065, 0.12);
      },
      zero: () => this.tune(at, ZERO_TUNE, 0.16),
      podium: () => this.tune(at, PODIUM_TUNE, 0.11),
    };
    sounds[effect]();
  }

  /** Called again and again: the faster the ball, the brighter and louder. */
  roll(roll: Roll | null): void {
    const now = this.context.currentTime;
    if (!roll) {
      this.rolling?.gain.gain.cancelScheduledValues(now).setTargetAtTime(0, now, 0.03);
      this.rolling?.source.stop(now + 0.3);
      this.rolling = undefined;
      return;
    }
    this.rolling ??= this.startRolling();
    const { filter, gain, panner } = this.rolling;
    const speed = Math.min(2, roll.speed);
    filter.frequency.setTargetAtTime((450 + 750 * speed) * (1 + 0.1 * roll.side), now, 0.05);
    panner.pan.setTargetAtTime(0.5 * roll.side, now, 0.05);
    gain.gain
      .cancelScheduledValues(now)
      .setTargetAtTime((0.35 + 0.2 * speed) * (1 + 0.25 * roll.side), now, 0.05)
      .setTargetAtTime(0, now + ROLL_HOLD_S, 0.1);
  }

  private startRolling(): Rolling {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: 'bandpass', frequency: 450, Q: 3 });
    const gain = new GainNode(this.context, { gain: 0 });
    const panner = new StereoPannerNode(this.context);
    source.connect(filter).connect(gain).connect(panner).connect(this.out);
    source.start();
    return { source, filter, gain, panner };
  }

  private envelope(at: number, peak: number, riseS: number, fallS: number): GainNode {
    const node = new GainNode(this.context, { gain: 0 });
    node.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(peak, at + riseS)
      .exponentialRampToValueAtTime(SILENT, at + riseS + fallS);
    node.connect(this.out);
    return node;
  }

  private hiss(at: number, frequency: number, into: AudioNode, seconds: number): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    source.connect(new BiquadFilterNode(this.context, { type: 'bandpass', frequency, Q: 1.2 })).connect(into);
    source.start(at, Math.random(), seconds);
  }

  private ring(at: number, frequency: number, peak: number, seconds: number): void {
    const source = new OscillatorNode(this.context, { frequency });
    source.connect(this.envelope(at, peak, 0.002, seconds));
    source.start(at);
    source.stop(at + seconds + 0.01);
  }

  /** Two hard things meet: a burst of noise, and two partials that are not in tune. No two knocks are alike. */
  private knock(at: number, frequency: number, peak: number, seconds: number): void {
    const pitch = frequency * (0.9 + 0.2 * Math.random());
    this.hiss(at, pitch, this.envelope(at, 1.5 * peak, 0.001, seconds / 2), seconds);
    this.ring(at, pitch, peak / 2, seconds);
    this.ring(at, 1.58 * pitch, peak / 3, seconds / 2);
  }

  private chips(at: number, count: number, gapS: number, peak: number): void {
    for (let chip = 0; chip < count; chip++) {
      this.knock(at + gapS * (chip + 0.4 * Math.random()), 3_800, peak * (0.6 + 0.4 * Math.random()), 0.04);
    }
  }

  private tune(at: number, tune: Tune, peak: number): void {
    for (const [semitones, seconds] of tune) {
      const frequency = 440 * 2 ** (semitones / 12);
      for (const harmonic of [1, 2, 4]) this.ring(at + seconds, harmonic * frequency, peak / harmonic, 2.4 / harmonic);
    }
  }
}
