// Sounds made of noise and sine waves. Times are in seconds, on the clock of the output's context.

const SILENT = 0.0001;

/** Semitones from the A at 440 Hz, and seconds from the start. */
export type Tune = readonly (readonly [semitones: number, seconds: number])[];

export class Synthesiser {
  private readonly context: BaseAudioContext;
  private readonly out: AudioNode;
  private readonly noise: AudioBuffer;

  constructor(out: AudioNode, noise: AudioBuffer) {
    this.out = out;
    this.context = out.context;
    this.noise = noise;
  }

  envelope(at: number, peak: number, riseS: number, fallS: number): GainNode {
    const node = new GainNode(this.context, { gain: 0 });
    node.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(peak, at + riseS)
      .exponentialRampToValueAtTime(SILENT, at + riseS + fallS);
    node.connect(this.out);
    return node;
  }

  hiss(at: number, frequency: number, into: AudioNode, seconds: number): void {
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
  knock(at: number, frequency: number, peak: number, seconds: number): void {
    const pitch = frequency * (0.9 + 0.2 * Math.random());
    this.hiss(at, pitch, this.envelope(at, 1.5 * peak, 0.001, seconds / 2), seconds);
    this.ring(at, pitch, peak / 2, seconds);
    this.ring(at, 1.58 * pitch, peak / 3, seconds / 2);
  }

  chips(at: number, count: number, gapS: number, peak: number): void {
    for (let chip = 0; chip < count; chip++) {
      this.knock(at + gapS * (chip + 0.4 * Math.random()), 3_800, peak * (0.6 + 0.4 * Math.random()), 0.04);
    }
  }

  tune(at: number, tune: Tune, peak: number): void {
    for (const [semitones, seconds] of tune) {
      const frequency = 440 * 2 ** (semitones / 12);
      for (const harmonic of [1, 2, 4]) this.ring(at + seconds, harmonic * frequency, peak / harmonic, 2.4 / harmonic);
    }
  }
}
