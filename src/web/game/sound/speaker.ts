import { ClipVoice } from './clip-voice.ts';
import { type Aside, type Heard, rollAt, type Speech, type Summons, soundCheck } from './cues.ts';
import { Effects } from './effects.ts';
import { Playlist } from './playlist.ts';
import { SoundingTab } from './sounding-tab.ts';
import { SystemVoice } from './system-voice.ts';

export interface Choices {
  readonly on: boolean;
  readonly voice: boolean;
  readonly preferClips: boolean;
}

/**
 * `locked`: the browser wants a click first. `no-output`: it has had one, and still plays nothing.
 * `elsewhere`: another tab is sounding.
 */
export type Status = 'on' | 'muted' | 'locked' | 'no-output' | 'elsewhere' | 'unavailable';

interface Audio {
  readonly context: AudioContext;
  readonly volume: GainNode;
  readonly effects: Effects;
  readonly clips: ClipVoice;
}

const TICK_MS = 30;
/** With no audio device, Firefox neither starts nor fails. */
const START_MS = 2_000;

/** An iPhone's mute switch silences Web Audio, unless the page says that it plays as a film does. */
function ignoreMuteSwitch(ignore: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = ignore ? 'playback' : 'auto';
}

function openAudio(onChange: () => void): Audio | undefined {
  try {
    const context = new AudioContext();
    const volume = new GainNode(context);
    volume.connect(context.destination);
    context.onstatechange = onChange;
    return { context, volume, effects: new Effects(volume), clips: new ClipVoice(volume) };
  } catch {
    return undefined;
  }
}

/** Plays a table on this device. It only listens: nothing in the game waits for it. */
export class Speaker {
  private readonly time: { now(): number };
  private readonly onChange: () => void;
  private readonly listening = new AbortController();
  private readonly playlist = new Playlist();
  private readonly tab = new SoundingTab(() => this.refresh());
  private readonly system = new SystemVoice(() => this.refresh(), this.listening.signal);
  private audio: Audio | undefined;
  private view: Heard | undefined;
  private choices: Choices = { on: false, voice: false, preferClips: false };
  private touched = false;
  private stalled = false;
  private starting: ReturnType<typeof setTimeout> | undefined;
  private shown = '';
  private ticker: ReturnType<typeof setInterval> | undefined;

  constructor(time: { now(): number }, onChange: () => void) {
    this.time = time;
    this.onChange = onChange;
    const options = { capture: true, signal: this.listening.signal };
    for (const type of ['click', 'touchend', 'keydown']) addEventListener(type, (event) => this.unlock(event), options);
    addEventListener('pagehide', () => this.tab.want(false), options);
    addEventListener('pageshow', () => this.refresh(), options);
  }

  get status(): Status {
    if (!this.choices.on) return 'muted';
    if (!this.audio && !this.system.voice) return 'unavailable';
    if (!this.ready) return this.stalled ? 'no-output' : 'locked';
    return this.tab.held ? 'on' : 'elsewhere';
  }

  get systemVoice(): string | undefined {
    return this.system.voice?.name;
  }

  get hasClips(): boolean {
    return this.audio !== undefined;
  }

  choose(choices: Choices): void {
    if (choices.on !== this.choices.on) ignoreMuteSwitch(choices.on);
    this.choices = choices;
    if (choices.on) {
      this.audio ??= openAudio(() => this.refresh());
      // It rejects if the screen goes first, as when a window is resized into pass-and-play.
      this.audio?.context.resume().catch(() => undefined);
      // Even beside a system voice, which may fail once the network has.
      if (choices.voice) this.audio?.clips.load();
    }
    this.refresh();
  }

  follow(view: Heard, asides?: readonly Aside[]): void {
    this.view = view;
    this.playlist.follow(view, this.time.now(), asides);
    this.tick();
  }

  summon(words?: Summons): void {
    this.playlist.summon(words, this.time.now());
    this.tick();
  }

  check(): void {
    this.playlist.add(soundCheck(this.time.now()));
    this.tick();
  }

  close(): void {
    this.listening.abort();
    clearTimeout(this.starting);
    this.choose({ ...this.choices, on: false });
    this.tab.close();
    void this.audio?.context.close();
  }

  private get ready(): boolean {
    return this.audio ? this.audio.context.state === 'running' : this.touched;
  }

  private unlock(event: Event): void {
    this.touched = true;
    // Escape, or the end of a scroll, does not let a page play.
    // Where `userActivation` is missing, only a click is trusted
    if (navigator.userActivation?.isActive ?? event.type === 'click') {
      this.system.unlock();
      this.expectSound();
    }
    if (!this.choices.on) return;
    this.tab.take();
    this.choose(this.choices);
  }

  private expectSound(): void {
    this.starting ??= setTimeout(() => {
      this.starting = undefined;
      this.stalled = this.choices.on;
      this.refresh();
    }, START_MS);
  }

  private refresh(): void {
    if (this.ready) this.stalled = false;
    this.tab.want(this.choices.on && this.ready);
    const on = this.status === 'on';
    if (this.audio) this.audio.volume.gain.value = Number(on);
    if (!on || !this.choices.voice) this.hush();
    if (on) this.ticker ??= setInterval(() => this.tick(), TICK_MS);
    else {
      clearInterval(this.ticker);
      this.ticker = undefined;
      this.audio?.effects.roll(null);
    }
    // A redraw in the middle of every click would put a checkbox back as it was.
    const shown = `${this.status} ${this.systemVoice} ${this.hasClips}`;
    if (shown !== this.shown) this.onChange();
    this.shown = shown;
  }

  private tick(): void {
    const now = this.time.now();
    // Taken even in silence, so that a tab that takes over the sound does not repeat what another has said.
    const due = this.status === 'locked' ? [] : this.playlist.take(now);
    if (!this.view || this.status !== 'on') return;
    this.audio?.effects.roll(rollAt(this.view, now));
    for (const cue of due) {
      if ('effect' in cue) this.audio?.effects.play(cue.effect, cue.force, (cue.at - now) / 1000);
      else if (this.choices.voice) this.speak(cue);
    }
  }

  private speak({ say, follows, until, language }: Speech): void {
    if (!follows) this.hush();
    const isWanted = (): boolean => this.choices.voice && this.status === 'on' && this.time.now() < until;
    const playClip = (): void => {
      if (!language) void this.audio?.clips.say(say, isWanted);
    };
    const voice = this.choices.preferClips && this.audio ? undefined : this.system.voiceFor(language);
    if (voice) this.system.say(say, voice, playClip);
    else playClip();
  }

  private hush(): void {
    this.system.hush();
    this.audio?.clips.hush();
  }
}
