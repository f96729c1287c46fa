import { clipName } from './phrases.ts';

const URLS = import.meta.glob<string>('./clips/*.mp3', { query: '?url', import: 'default', eager: true });

/** The bundled voice. */
export class ClipVoice {
  private readonly out: AudioNode;
  private readonly clips = new Map<string, Promise<AudioBuffer | undefined>>();
  private readonly playing = new Set<AudioBufferSourceNode>();
  /** On the audio clock. */
  private busyUntil = 0;

  constructor(out: AudioNode) {
    this.out = out;
  }

  /** Fetches the clips that are still missing. */
  load(): void {
    for (const url of Object.values(URLS)) void this.clip(url);
  }

  /** A clip may be slow to arrive, so `isWanted` is asked at the last moment. */
  async say(text: string, isWanted: () => boolean): Promise<void> {
    const url = URLS[`./clips/${clipName(text)}.mp3`];
    const buffer = url && (await this.clip(url));
    if (!buffer || !isWanted()) return;
    const source = new AudioBufferSourceNode(this.out.context, { buffer });
    const at = Math.max(this.out.context.currentTime, this.busyUntil);
    this.busyUntil = at + buffer.duration;
    this.playing.add(source);
    source.onended = () => this.playing.delete(source);
    source.connect(this.out);
    source.start(at);
  }

  hush(): void {
    for (const source of this.playing) source.stop();
    this.playing.clear();
    this.busyUntil = 0;
  }

  private clip(url: string): Promise<AudioBuffer | undefined> {
    const clip = this.clips.get(url) ?? this.download(url);
    this.clips.set(url, clip);
    return clip;
  }

  private async download(url: string): Promise<AudioBuffer | undefined> {
    try {
      const response = await fetch(url);
      return await this.out.context.decodeAudioData(await response.arrayBuffer());
    } catch {
      // Bad Wi-Fi: it is asked for again when it is next needed.
      this.clips.delete(url);
      return undefined;
    }
  }
}
