type Listed = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'voiceURI' | 'localService'>;

/** eSpeak, which is also what Linux's speech dispatcher usually hides, and Apple's Eloquence voices. */
const ROBOTIC = /espeak|mbrola|speechd|eloquence|\b(eddy|flo|grandma|grandpa|jacques|reed|rocko|sandy|shelley)\b/i;
const REFINED = /premium|enhanced|natural|amélioré/i;
/** A voice that has not made a sound by then never will. */
const START_LIMIT_MS = 3_000;

/** The best voice for a language that needs no internet, if any is better than the clips. */
export function bestVoice<Voice extends Listed>(voices: readonly Voice[], language = 'fr'): Voice | undefined {
  const label = ({ name, voiceURI }: Voice): string => `${name} ${voiceURI}`;
  const speaks = ({ lang }: Voice): boolean => lang.toLowerCase().split(/[-_]/)[0] === language;
  const merit = (voice: Voice): number => 2 * Number(/^fr.fr/i.test(voice.lang)) + Number(REFINED.test(label(voice)));
  return voices
    .filter((voice) => voice.localService && speaks(voice) && !ROBOTIC.test(label(voice)))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** The device's own voice. Nothing waits for `end`, which may never come. */
export class SystemVoice {
  private readonly synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  private readonly onChange: () => void;
  private readonly broken = new Set<string>();
  private hasSpoken = false;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void, signal: AbortSignal) {
    this.onChange = onChange;
    // Before Safari 16 it is no event target.
    this.synthesis?.addEventListener?.('voiceschanged', onChange, { signal });
  }

  /** The one for the ritual. */
  get voice(): SpeechSynthesisVoice | undefined {
    return this.voiceFor('fr');
  }

  /** Looked up each time, since voices are listed late. */
  voiceFor(language?: string): SpeechSynthesisVoice | undefined {
    return bestVoice(this.synthesis?.getVoices().filter(({ voiceURI }) => !this.broken.has(voiceURI)) ?? [], language);
  }

  /** If the voice fails, it is given up, and `onFailure` may say the text another way. */
  say(text: string, voice: SpeechSynthesisVoice, onFailure: () => void): void {
    const giveUp = (): void => {
      this.broken.add(voice.voiceURI);
      this.hush();
      this.onChange();
      onFailure();
    };
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.onstart = () => this.stopWatching();
    utterance.onerror = ({ error }) => {
      if (!['canceled', 'interrupted', 'not-allowed'].includes(error)) giveUp();
    };
    this.hasSpoken = true;
    this.watchdog ??= setTimeout(giveUp, START_LIMIT_MS);
    this.synthesis?.speak(utterance);
  }

  /** It also frees a queue that is stuck behind a phrase with no end. */
  hush(): void {
    this.stopWatching();
    if (this.hasSpoken) this.synthesis?.cancel();
    this.hasSpoken = false;
  }

  private stopWatching(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }
}
