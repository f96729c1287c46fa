import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_SET_NAMES } from '../../../rules/settlement.ts';
import { fitsActs } from '../../../table/ritual/acts.ts';
import {
  type Figure as AnyFigure,
  belowMinStake,
  completeSettings,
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
  if (tooLow) return words.belowMinimum(words.fields[tooLow]);
  return fitsActs(settings) ? undefined : words.tooManyActs;
}

function limitsSummary({ maxPerDraw, maxPerLastDraw, autoAdvances }: Settings): string {
  const words = homeWords();
  const safety = [
    ...(maxPerDraw === null ? [] : [words.ceiling(maxPerDraw)]),
    ...(autoAdvances > 0 ? [words.advances(autoAdvances)] : []),
  ];
  return [safety.length > 0 && words.safety(safety), maxPerLastDraw !== null && words.lastCeiling(maxPerLastDraw)]
    .filter(Boolean)
    .join(' ');
}

interface Props {
  readonly settings: Settings;
  /** With only what was changed. */
  readonly onChange: (change: Partial<Settings>) => void;
}

function FigureField({ name, settings, onChange }: Props & { name: Figure }): JSX.Element | null {
  // Until it is typed in, a field follows what is proposed.
  const [text, setText] = useState<string>();
  // A number of draws is only asked for once the game is to be counted in draws.
  const optional = SETTINGS[name].byDefault === null && name !== 'draws';
  function read(typed: string): void {
    setText(typed);
    // People group thousands with spaces.
    const digits = typed.replace(/\s/g, '');
    onChange({ [name]: optional && digits === '' ? null : /^\d+$/.test(digits) ? Number(digits) : Number.NaN });
  }
  if (name in unaskedBy(settings)) return null;
  return (
    <label>
      {homeWords().fields[name]}
      <input
        inputMode="numeric"
        value={text ?? (Number.isNaN(settings[name]) ? '' : String(settings[name] ?? ''))}
        placeholder={optional ? homeWords()[name === 'maxPerLastDraw' ? 'same' : 'none'] : undefined}
        onInput={({ currentTarget }) => read(currentTarget.value)}
      />
    </label>
  );
}

function LengthFields(props: Props): JSX.Element {
  const { minutes, draws } = props.settings;
  const words = homeWords();
  // Or the field would vanish as somebody types 30 in it.
  const [isOther, setOther] = useState(false);
  const inMinutes = isOther || !LENGTHS.includes(minutes ?? 0) ? 'other' : String(minutes);
  const length = draws !== null ? 'draws' : minutes === null ? 'none' : inMinutes;

  function pick(picked: string): void {
    setOther(picked === 'other');
    props.onChange({
      minutes: picked === 'other' ? OTHER.minutes : (LENGTHS.find((each) => String(each) === picked) ?? null),
      draws: picked === 'draws' ? OTHER.draws : null,
    });
  }

  return (
    <>
      <Choice
        label={words.length}
        value={length}
        among={[...LENGTHS.map(String), 'other', 'draws', 'none']}
        nameOf={(each) =>
          ({ other: words.otherLength, draws: words.inDraws, none: words.noClock })[each] ??
          common().minutes(Number(each))
        }
        onPick={pick}
      />
      {length === 'other' && <FigureField name="minutes" {...props} />}
      {length === 'draws' && <FigureField name="draws" {...props} />}
    </>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="settings">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

/** `children` are the other fields of what screens show. */
export function SettingsForm({ children, ...props }: Props & { children: ComponentChildren }): JSX.Element {
  const { settings, onChange } = props;
  const unasked = unaskedBy(settings);
  const words = homeWords();
  return (
    <>
      <Group title={words.groups.game}>
        {!('minutes' in unasked) && <LengthFields {...props} />}
        <FigureField name="acts" {...props} />
        <FigureField name="chips" {...props} />
        <Choice
          label={words.wheel}
          value={settings.wheel}
          among={['virtual', 'real']}
          nameOf={(each) => words.wheels[each]}
          onPick={(wheel) => onChange({ wheel })}
        />
        {!('croupier' in unasked) && (
          <Choice
            label={words.croupier}
            // A real wheel needs a person. The choice underneath is kept, for when the virtual one is picked again.
            value={completeSettings(settings).croupier}
            among={['auto', 'human']}
            nameOf={(each) => words.croupiers[each]}
            disabled={settings.wheel === 'real'}
            onPick={(croupier) => onChange({ croupier })}
          />
        )}
      </Group>
      <Group title={words.groups.screens}>
        <Choice
          label={words.tapis}
          value={settings.tapis}
          among={SETTINGS.tapis.among}
          nameOf={(each) => words.tapisNames[each]}
          onPick={(tapis) => onChange({ tapis })}
        />
        <Switch label={words.largeType} on={settings.largeType} onChange={(largeType) => onChange({ largeType })} />
        {children}
      </Group>
      <Group title={words.groups.stakes}>
        <FigureField name="maxPerDraw" {...props} />
        <FigureField name="maxPerLastDraw" {...props} />
        <FigureField name="minStake" {...props} />
        <FigureField name="maxStake" {...props} />
        <FigureField name="autoAdvances" {...props} />
        {!settings.stand && !settingsProblem(settings) && <p class="hint">{limitsSummary(settings)}</p>}
      </Group>
      <Group title={words.groups.rare}>
        <FigureField name="drawSeconds" {...props} />
        <Choice
          label={words.zeroRule}
          value={settings.rules}
          among={RULE_SET_NAMES}
          nameOf={(name) => betWords().ruleNames[name]}
          onPick={(rules) => onChange({ rules })}
        />
        <p class="hint">{betWords().rules[settings.rules]}</p>
        <Switch
          label={betWords().announcedSetting}
          on={settings.announced}
          onChange={(announced) => onChange({ announced })}
        />
        <Switch label={standWords().setting} on={settings.stand} onChange={(stand) => onChange({ stand })} />
      </Group>
    </>
  );
}
