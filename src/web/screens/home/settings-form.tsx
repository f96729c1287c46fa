import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_SET_NAMES } from '../../../rules/settlement.ts';
import {
  belowMinStake,
  completeSettings,
  type Figure,
  RANGES,
  SETTINGS,
  type Settings,
} from '../../../table/settings.ts';
import { betWords, common, homeWords } from '../../i18n/words.ts';
import { Choice } from '../../ui/choice.tsx';
import { Switch } from '../../ui/switch.tsx';

const LENGTHS = [30, 45, 60];

/** Why these settings cannot open a table, if they cannot. */
export function settingsProblem(settings: Settings): string | undefined {
  const words = homeWords();
  for (const key of Object.keys(RANGES) as Figure[]) {
    const [value, [lowest, highest]] = [settings[key], RANGES[key]];
    if (value === null || (Number.isInteger(value) && value >= lowest && value <= highest)) continue;
    return words.outOfRange(words.fields[key], lowest, highest);
  }
  const tooLow = belowMinStake(settings);
  return tooLow && words.belowMinimum(words.fields[tooLow]);
}

export function settingsSummary({ minutes, chips, maxPerDraw, autoAdvances }: Settings): string {
  const words = homeWords();
  const safety = [
    ...(maxPerDraw === null ? [] : [words.ceiling(maxPerDraw)]),
    ...(autoAdvances > 0 ? [words.advances(autoAdvances)] : []),
  ];
  return `${words.summary(minutes, chips)} ${safety.length > 0 ? words.safety(safety) : ''}`;
}

interface Props {
  readonly settings: Settings;
  readonly onChange: (settings: Settings) => void;
}

function FigureField({ name, settings, onChange }: Props & { name: Figure }): JSX.Element {
  const [text, setText] = useState(String(settings[name] ?? ''));
  const optional = SETTINGS[name].byDefault === null;
  function read(typed: string): void {
    setText(typed);
    // People group thousands with spaces.
    const digits = typed.replace(/\s/g, '');
    const value = optional && digits === '' ? null : /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
    onChange({ ...settings, [name]: value });
  }
  return (
    <label>
      {homeWords().fields[name]}
      <input
        inputMode="numeric"
        value={text}
        placeholder={optional ? homeWords().none : undefined}
        onInput={({ currentTarget }) => read(currentTarget.value)}
      />
    </label>
  );
}

export function SettingsForm(props: Props): JSX.Element {
  const { settings, onChange } = props;
  const words = homeWords();
  const [length, setLength] = useState(String(settings.minutes ?? 'none'));
  const set = (change: Partial<Settings>): void => onChange({ ...settings, ...change });

  function pickLength(picked: string): void {
    setLength(picked);
    set({ minutes: picked === 'none' ? null : picked === 'other' ? 20 : Number(picked) });
  }

  return (
    <div class="settings">
      <Choice
        label={words.length}
        value={length}
        among={[...LENGTHS.map(String), 'other', 'none']}
        nameOf={(each) => ({ other: words.otherLength, none: words.noClock })[each] ?? common().minutes(Number(each))}
        onPick={pickLength}
      />
      {length === 'other' && <FigureField name="minutes" {...props} />}
      <FigureField name="chips" {...props} />
      <Choice
        label={words.wheel}
        value={settings.wheel}
        among={['virtual', 'real']}
        nameOf={(each) => words.wheels[each]}
        onPick={(wheel) => set({ wheel })}
      />
      <Choice
        label={words.croupier}
        // A real wheel needs a person. The choice underneath is kept, for when the virtual one is picked again.
        value={completeSettings(settings).croupier}
        among={['auto', 'human']}
        nameOf={(each) => words.croupiers[each]}
        disabled={settings.wheel === 'real'}
        onPick={(croupier) => set({ croupier })}
      />
      {(['minStake', 'maxStake', 'maxPerDraw', 'autoAdvances', 'drawSeconds'] as const).map((name) => (
        <FigureField key={name} name={name} {...props} />
      ))}
      <Choice
        label={words.zeroRule}
        value={settings.rules}
        among={RULE_SET_NAMES}
        nameOf={(name) => betWords().ruleNames[name]}
        onPick={(rules) => set({ rules })}
      />
      <p class="hint">{betWords().rules[settings.rules]}</p>
      <Switch
        label={betWords().announcedSetting}
        on={settings.announced}
        onChange={(announced) => set({ announced })}
      />
    </div>
  );
}
