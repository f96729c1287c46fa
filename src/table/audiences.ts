// Who is playing. Each answer is only a set of ordinary settings, so no table knows which it was.
import { presetWith, type Settings, unaskedBy } from './settings.ts';

export const AUDIENCES = {
  friends: { tapis: 'full', rules: 'salon' },
  children: { tapis: 'simple', minutes: 30 },
  // Only this rule gives the bank the textbook's 1/37 on every bet.
  class: { rules: 'european', minutes: 30 },
  seniors: { tapis: 'simple', largeType: true, croupier: 'human', minutes: null, draws: 21 },
} as const satisfies Record<string, Partial<Settings>>;

export type Audience = keyof typeof AUDIENCES;

/** What was set `byHand` is kept, whoever is playing. */
export function settingsFor(audience: Audience, byHand: Partial<Settings>): Settings {
  const settings = presetWith({ ...AUDIENCES[audience], ...byHand });
  return { ...settings, ...unaskedBy(settings) };
}

/** Whether these settings still give all that this audience is promised. */
export function suits(settings: Settings, audience: Audience): boolean {
  return Object.entries(AUDIENCES[audience]).every(([name, value]) => settings[name as keyof Settings] === value);
}
