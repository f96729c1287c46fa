import type { JSX } from 'preact';
import { RULE_SET_NAMES } from '../../../rules/settlement.ts';
import { betWords, common, printWords } from '../../platform/language/words.ts';
import { LogoField } from '../../ui/evening/logo.tsx';
import { TitleField, titleProblem } from '../../ui/evening/title-field.tsx';
import { Choice, Switch } from '../../ui/fields.tsx';
import { LanguageButton } from '../../ui/tool-buttons.tsx';
import { type Choices, PAPER_NAMES, PAPERS, PLAYER_COUNTS, type SheetName, tableCode } from './choices.ts';

function posterProblem(code: string, origins: readonly string[] | undefined): string {
  const words = printWords();
  if (origins?.length === 0) return words.noAddress;
  if (!tableCode(code)) return code.trim() ? words.badCode : words.noCode;
  return origins ? '' : words.searching;
}

interface Props {
  readonly offered: readonly SheetName[];
  readonly choices: Choices;
  readonly origins: readonly string[] | undefined;
  readonly origin: string | undefined;
  readonly pageCount: number;
  /** The table has its own. */
  readonly hasTitle: boolean;
  readonly choose: (change: Partial<Choices>) => void;
  readonly chooseOrigin: (origin: string) => void;
}

export function Panel({
  offered,
  choices,
  origins,
  origin,
  pageCount,
  hasTitle,
  choose,
  chooseOrigin,
}: Props): JSX.Element {
  const words = printWords();
  const { sheets, paper, rules, players, code } = choices;
  const hasQrCode = sheets.includes('poster') || sheets.includes('tables');
  const toggle = (sheet: SheetName): void =>
    choose({ sheets: offered.filter((each) => sheets.includes(each) !== (each === sheet)) });
  return (
    <div class="card kit-panel">
      <nav class="row">
        <a class="button quiet" href="/">
          {common().home}
        </a>
        <LanguageButton />
      </nav>
      <h1>{words.title}</h1>
      <p class="hint">{words.intro}</p>
      <fieldset>
        <legend class="spoken-only">{words.which}</legend>
        {offered.map((sheet) => (
          <Switch key={sheet} label={words.sheets[sheet]} on={sheets.includes(sheet)} onChange={() => toggle(sheet)} />
        ))}
      </fieldset>
      <div class="kit-options">
        <Choice
          label={words.paper}
          value={paper}
          among={PAPER_NAMES}
          nameOf={(each) => PAPERS[each].name}
          onPick={(paper) => choose({ paper })}
        />
        <Choice
          label={words.ruleSet}
          value={rules}
          among={RULE_SET_NAMES}
          nameOf={(each) => betWords().ruleNames[each]}
          onPick={(rules) => choose({ rules })}
        />
        {sheets.includes('chips') && (
          <Choice
            label={words.players}
            value={players}
            among={PLAYER_COUNTS}
            onPick={(players) => choose({ players })}
          />
        )}
        {hasQrCode && (
          <label>
            {words.code}
            <input
              value={code}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              onInput={(event) => choose({ code: event.currentTarget.value })}
            />
          </label>
        )}
      </div>
      {hasQrCode && origin && origins && origins.length > 1 && (
        <Choice label={words.address} value={origin} among={origins} onPick={chooseOrigin} />
      )}
      <p class="problem" role="status">
        {hasQrCode ? posterProblem(code, origins) || null : null}
      </p>
      {!hasTitle && <TitleField typed={choices.title} onInput={(title) => choose({ title })} />}
      {!hasTitle && titleProblem(choices.title) && <p class="problem">{titleProblem(choices.title)}</p>}
      <LogoField />
      <button type="button" class="button primary" disabled={pageCount === 0} onClick={() => print()}>
        {words.print(pageCount)}
      </button>
      <p class="hint">{words.printHint(PAPERS[paper].name, pageCount)}</p>
    </div>
  );
}
