import type { JSX } from 'preact';
import { AUDIENCES, type Audience, suits } from '../../../table/audiences.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../table/settings.ts';
import { betWords, homeWords, standWords } from '../../platform/language/words.ts';

/** What sets a game apart, read from its settings. */
function traitsOf({ tapis, largeType, rules }: Settings): string[] {
  const words = homeWords();
  const { simple, ruleNames } = betWords();
  return [
    ...(tapis === 'simple' ? [simple.toSimple] : []),
    ...(largeType ? [words.largeType] : []),
    ...(rules === DEFAULT_SETTINGS.rules ? [] : [words.withZero(ruleNames[rules])]),
  ].map((trait) => `${trait}.`);
}

/** The audience's own sentence gives way once a setting made by hand has made it untrue. */
export function summaryOf(audience: Audience, settings: Settings): string {
  const words = homeWords();
  const { stand, minutes, draws, acts, chips, maxPerDraw } = settings;
  if (stand) return [standWords().summary(maxPerDraw), ...traitsOf(settings)].join(' ');
  const gives = suits(settings, audience) ? [words.audiences[audience].gives] : traitsOf(settings);
  return [...gives, words.summary(minutes, draws, acts, chips)].join(' ');
}

export function AudienceField({
  picked,
  onPick,
}: {
  picked: Audience;
  onPick: (audience: Audience) => void;
}): JSX.Element {
  const words = homeWords();
  return (
    <fieldset class="audiences" data-repeatable>
      <legend>{words.who}</legend>
      {(Object.keys(AUDIENCES) as Audience[]).map((audience) => (
        <label key={audience} class={audience === picked ? 'picked' : undefined}>
          <input type="radio" name="audience" checked={audience === picked} onChange={() => onPick(audience)} />
          {words.audiences[audience].name}
        </label>
      ))}
    </fieldset>
  );
}
