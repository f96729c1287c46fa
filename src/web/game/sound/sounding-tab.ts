/** Which tab of a browser plays the sound: the last to ask. Web Locks would do, but plain http has none. */
export class SoundingTab {
  private readonly channel = globalThis.BroadcastChannel ? new BroadcastChannel('roulette.sound') : undefined;
  /** When this tab took the sound, if it has it. */
  private since: number | null = null;
  private latest = 0;
  private wanted = false;

  constructor(onChange: () => void) {
    this.channel?.addEventListener('message', ({ data: taken }: MessageEvent<number | null>) => {
      if (taken === null) {
        if (!this.held) this.take();
      } else {
        this.latest = Math.max(this.latest, taken);
        if (taken > (this.since ?? 0)) this.since = null;
        else this.channel?.postMessage(this.since);
      }
      onChange();
    });
  }

  get held(): boolean {
    return this.since !== null;
  }

  /** A tab that starts to want the sound takes it. One that stops hands it back to the others. */
  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    if (wanted) this.take();
    else if (this.held) {
      this.since = null;
      this.channel?.postMessage(null);
    }
  }

  take(): void {
    if (!this.wanted) return;
    // The fraction settles a tie between two tabs.
    this.since = Math.max(Date.now(), this.latest + 1) + Math.random();
    this.channel?.postMessage(this.since);
  }

  close(): void {
    this.want(false);
    this.channel?.close();
  }
}
