import { useEffect } from 'preact/hooks';

/** A smaller screen is a guest's phone, which may be playing the party's music. */
const isBigScreen = (): boolean => Math.min(screen.width, screen.height) >= 600;

/**
 * Browsers keep the screen on for a video call. So a live stream counts even if it is tiny and muted, which a file does
 * not, and it starts with no gesture. WebKit also wants a sound track, even a silent one, which may stop other music.
 */
class BlankVideo {
  private readonly canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  private readonly video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  private audio: AudioContext | undefined;

  constructor() {
    const { canvas, video } = this;
    const context = canvas.getContext('2d');
    video.srcObject = canvas.captureStream();
    // A stream starts at its first frame.
    video.onplay = () => context?.fillRect(0, 0, canvas.width, canvas.height);
    video.setAttribute('aria-hidden', 'true');
    video.style.cssText = 'position: fixed; top: 0; left: 0; opacity: 0; pointer-events: none';
    document.body.append(video);
  }

  play(inGesture: boolean): void {
    if (inGesture && !this.audio && navigator.vendor.startsWith('Apple') && isBigScreen()) this.addSound();
    // It may be refused until the next gesture, as in an iPad's Low Power Mode.
    this.video.play().catch(() => undefined);
  }

  remove(): void {
    this.video.remove();
    void this.audio?.close();
  }

  private addSound(): void {
    this.audio = new AudioContext();
    const streams = [this.canvas.captureStream(), this.audio.createMediaStreamDestination().stream];
    this.video.srcObject = new MediaStream(streams.flatMap((stream) => stream.getTracks()));
    this.video.muted = false;
  }
}

/** A hidden tab loses its lock, and Safari grants its first only inside a gesture. */
const CHANCES = ['visibilitychange', 'click', 'touchend', 'keydown'];

/** Keeps the screen on: with a wake lock, or with a video where there is none, as on plain http. */
export function useWakeLock(): void {
  useEffect(() => {
    const listening = new AbortController();
    let lock: WakeLockSentinel | undefined;
    let video: BlankVideo | undefined;
    const isLocked = (): boolean => lock?.released === false;

    async function hold(event?: Event): Promise<void> {
      if (document.hidden || isLocked()) return;
      // eslint-disable-next-line compat/compat -- asked for only where it exists
      const granted = navigator.wakeLock && (await navigator.wakeLock.request('screen').catch(() => undefined));
      // The screen may have gone meanwhile, or an earlier request been granted.
      if (listening.signal.aborted || isLocked()) return granted?.release();
      lock = granted;
      if (lock) {
        video?.remove();
        video = undefined;
      } else {
        video ??= new BlankVideo();
        video.play(event instanceof UIEvent);
      }
    }

    void hold();
    for (const type of CHANCES) addEventListener(type, hold, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      void lock?.release();
      video?.remove();
    };
  }, []);
}
