// The ball, the chips, the rake and the music.
import { CEREMONY } from '../finale/ceremony.ts';
import type { Effect, Roll } from './cues.ts';
import { Synthesiser, type Tune } from './synthesiser.ts';

/** Should the page freeze, the ball falls silent by itself. */
const ROLL_HOLD_S = 1.2;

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

function record(noise: AudioBuffer, seconds: number, play: (synthesiser: Synthesiser) => void): Promise<AudioBuffer> {
  const studio = new OfflineAudioContext(1, Math.round(seconds * noise.sampleRate), noise.sampleRate);
  play(new Synthesiser(studio.destination, noise));
  return studio.startRendering();
}

export class Effects {
  private readonly context: BaseAudioContext;
  private readonly out: AudioNode;
  private readonly noise: AudioBuffer;
  private readonly live: Synthesiser;
  /** Made afresh, a payout's chips would take five hundred audio nodes, and stall a slow laptop. */
  private readonly recorded: Record<'chip' | 'payment' | 'rake', Promise<AudioBuffer>>;
  private rolling: Rolling | undefined;

  constructor(out: AudioNode) {
    this.out = out;
    this.context = out.context;
    const { sampleRate } = this.context;
    this.noise = this.context.createBuffer(1, 2 * sampleRate, sampleRate);
    this.noise.getChannelData(0).set(Array.from({ length: this.noise.length }, () => 2 * Math.random() - 1));
    this.live = new Synthesiser(out, this.noise);
    this.recorded = {
      chip: record(this.noise, 0.15, (sound) => sound.chips(0, 2, 0.045, 0.16)),
      payment: record(this.noise, 0.4, (sound) => sound.chips(0, 7, 0.045, 0.24)),
      rake: record(this.noise, 1.9, (sound) => {
        sound.hiss(0, 700, sound.envelope(0, 0.6, 0.25, 1.6), 1.9);
        sound.chips(0.05, 12, 0.065, 0.12);
      }),
    };
  }

  play(effect: Effect, force: number, inSeconds: number): void {
    const { live, recorded } = this;
    const at = this.context.currentTime + Math.max(0, inSeconds);
    const sounds: Record<Effect, () => void> = {
      diamond: () => live.knock(at, 2_900, 0.5 * force, 0.11),
      fret: () => live.knock(at, 2_100, 0.4 * force, 0.06),
      pocket: () => {
        for (const [index, delay] of [0, 0.07, 0.12].entries()) live.knock(at + delay, 900, 0.3 / (1 + index), 0.08);
      },
      chip: () => this.replay(recorded.chip, at),
      payment: () => this.replay(recorded.payment, at),
      rake: () => this.replay(recorded.rake, at),
      zero: () => live.tune(at, ZERO_TUNE, 0.16),
      podium: () => live.tune(at, PODIUM_TUNE, 0.11),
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

  /** A little higher or lower each time, so that no two are alike. */
  private async replay(recording: Promise<AudioBuffer>, at: number): Promise<void> {
    const playbackRate = 0.9 + 0.2 * Math.random();
    const source = new AudioBufferSourceNode(this.context, { buffer: await recording, playbackRate });
    source.connect(this.out);
    source.start(at);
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
}
