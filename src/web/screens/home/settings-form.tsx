import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_SET_NAMES } from '../../../rules/settlement.ts';
import {
  type Figure as AnyFigure,
  belowMinStake,
  completeSettings,
  presetWith,
  RANGES,
  SETTINGS,
  type Settings,
  unaskedBy,
} from '../../../table/settings.ts';
import { betWords, common, homeWords, standWords } from '../../platform/language/words.ts';
import { Choice, Switch } from '../../ui/fields.tsx';

/** The tables follow from the number of people. */
type Figure = Exclude<AnyFigure, 'tables'>;

const LENGTHS = [30, 45, 60];
/** Where the fields start that the other lengths bring up. */
const OTHER = { minutes: 20, draws: 20 };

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

export function settingsSummary(settings: Settings): string {
  const { minutes, draws, chips, maxPerDraw, maxPerLastDraw, autoAdvances } = settings;
  if (settings.stand) return standWords().summary(maxPerDraw);
  const words = homeWords();
  const safety = [
    ...(maxPerDraw === null ? [] : [words.ceiling(maxPerDraw)]),
    ...(autoAdvances > 0 ? [words.advances(autoAdvances)] : []),
  ];
  return [
    words.summary(minutes, draws, chips),
    safety.length > 0 && words.safety(safety),
    maxPerLastDraw !== null && words.lastCeiling(maxPerLastDraw),
  ]
    .filter(Boolean)
    .join(' ');
}

interface Props {
  readonly settings: Settings;
  readonly onChange: (settings: Settings) => void;
}

function FigureField({ name, settings, onChange }: Props & { name: Figure }): JSX.Element | null {
  const [text, setText] = useState(Number.isNaN(settings[name]) ? '' : String(settings[name] ?? ''));
  // A number of draws is only asked for once the game is to be counted in draws.
  const optional = SETTINGS[name].byDefault === null && name !== 'draws';
  function read(typed: string): void {
    setText(typed);
    // People group thousands with spaces.
    const digits = typed.replace(/\s/g, '');
    const value = optional && digits === '' ? null : /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
    onChange({ ...settings, [name]: value });
  }
  if (name in unaskedBy(settings)) return null;
  return (
    <label>
      {homeWords().fields[name]}
      <input
        inputMode="numeric"
        value={text}
        placeholder={optional ? homeWords()[name === 'maxPerLastDraw' ? 'same' : 'none'] : undefined}
        onInput={({ currentTarget }) => read(currentTarget.value)}
      />
    </label>
  );
}

export function SettingsForm(props: Props): JSX.Element {
  const { settings, onChange } = props;
  const unasked = unaskedBy(settings);
  const words = homeWords();
  const [length, setLength] = useState(String(settings.minutes ?? 'none'));
  const [lastCeilingTyped, setLastCeilingTyped] = useState(false);
  const set = (change: Partial<Settings>): void => onChange({ ...settings, ...change });

  function pickLength(picked: string): void {
    setLength(picked);
    const minutes = picked === 'other' ? OTHER.minutes : (LENGTHS.find((each) => String(each) === picked) ?? null);
    set({ minutes, draws: picked === 'draws' ? OTHER.draws : null });
  }

  /** Or a ceiling raised or removed would leave the last three with a lower one than the rest. */
  function setCeiling({ maxPerDraw }: Settings): void {
    const follows = !lastCeilingTyped && !Number.isNaN(maxPerDraw);
    set({ maxPerDraw, ...(follows && { maxPerLastDraw: presetWith({ maxPerDraw }).maxPerLastDraw }) });
  }

  function setLastCeiling(next: Settings): void {
    setLastCeilingTyped(true);
    onChange(next);
  }

  return (
    <div class="settings">
      {!('minutes' in unasked) && (
        <>
          <Choice
            label={words.length}
            value={length}
            among={[...LENGTHS.map(String), 'other', 'draws', 'none']}
            nameOf={(each) =>
              ({ other: words.otherLength, draws: words.inDraws, none: words.noClock })[each] ??
              common().minutes(Number(each))
            }
            onPick={pickLength}
          />
          {length === 'other' && <FigureField name="minutes" {...props} />}
          {length === 'draws' && <FigureField name="draws" {...props} />}
        </>
      )}
      <FigureField name="chips" {...props} />
      <Choice
        label={words.wheel}
        value={settings.wheel}
        among={['virtual', 'real']}
        nameOf={(each) => words.wheels[each]}
        onPick={(wheel) => set({ wheel })}
      />
      {!('croupier' in unasked) && (
        <Choice
          label={words.croupier}
          // A real wheel needs a person. The choice underneath is kept, for when the virtual one is picked again.
          value={completeSettings(settings).croupier}
          among={['auto', 'human']}
          nameOf={(each) => words.croupiers[each]}
          disabled={settings.wheel === 'real'}
          onPick={(croupier) => set({ croupier })}
        />
      )}
      <FigureField name="minStake" {...props} />
      <FigureField name="maxStake" {...props} />
      <FigureField name="maxPerDraw" settings={settings} onChange={setCeiling} />
      <FigureField key={settings.maxPerDraw || 0} name="maxPerLastDraw" settings={settings} onChange={setLastCeiling} />
      <FigureField name="autoAdvances" {...props} />
      <FigureField name="drawSeconds" {...props} />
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
      <Switch label={standWords().setting} on={settings.stand} onChange={(on) => set({ stand: on })} />
    </div>
  );
}
