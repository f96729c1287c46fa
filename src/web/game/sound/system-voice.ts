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

/** A voice would read out the name of each emoji. Direction marks and joiners are for the eye too. */
export function sayable(text: string): string {
  return text
    .replace(/[\p{So}\p{Extended_Pictographic}\p{Emoji_Modifier}]/gu, ' ')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Me}]/gu, '')
    .replace(/ +(?=[\s,.])/g, '')
    .trim();
}

/** The device's own voice. Nothing waits for `end`, which may never come. */
export class SystemVoice {
  private readonly synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  private readonly onChange: () => void;
  private readonly broken = new Set<string>();
  /** iOS drops every phrase, with no event, until one has been started inside a gesture. */
  private state: 'untried' | 'unlocked' | 'silent' = 'untried';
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
    if (this.state === 'silent') return undefined;
    return bestVoice(this.synthesis?.getVoices().filter(({ voiceURI }) => !this.broken.has(voiceURI)) ?? [], language);
  }

  /** To be called inside a gesture. */
  unlock(): void {
    if (!this.synthesis || this.state === 'unlocked') return;
    this.state = 'unlocked';
    this.hasSpoken = true;
    this.synthesis.speak(new SpeechSynthesisUtterance(''));
  }

  /** If the voice fails, it is given up, and `onFailure` may say the text another way. */
  say(text: string, voice: SpeechSynthesisVoice, onFailure: () => void): void {
    const giveUp = (): void => {
      this.hush();
      this.onChange();
      onFailure();
    };
    const utterance = new SpeechSynthesisUtterance(sayable(text));
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.onstart = () => this.stopWatching();
    utterance.onerror = ({ error }) => {
      if (['canceled', 'interrupted', 'not-allowed'].includes(error)) return;
      this.broken.add(voice.voiceURI);
      giveUp();
    };
    this.hasSpoken = true;
    this.watchdog ??= setTimeout(() => {
      if (this.state === 'unlocked') this.broken.add(voice.voiceURI);
      // Trying the other voices before the next gesture could cost a phrase each.
      this.state = 'silent';
      giveUp();
    }, START_LIMIT_MS);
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
