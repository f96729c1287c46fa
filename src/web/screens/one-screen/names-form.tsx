import './names-form.css';
import type { JSX } from 'preact';
import { cleanName } from '../../../table/seating/names.ts';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { explain } from '../../i18n/refusals.ts';
import { listed } from '../../i18n/typography.ts';
import { sharedWords } from '../../i18n/words.ts';
import { Switch } from '../../ui/switch.tsx';
import type { NameDraft, Refused } from './use-name-draft.ts';

function Columns({ draft: { columns, layout, setLayout } }: { draft: NameDraft }): JSX.Element {
  const words = sharedWords();
  const pick = (column: number, on: boolean): void =>
    setLayout({
      ...layout,
      picked: [...columns.keys()].filter((each) => (each === column ? on : layout.picked.includes(each))),
    });
  return (
    <fieldset class="columns">
      <legend>{words.columns}</legend>
      {columns.map(
        (title, column) =>
          title && (
            <Switch
              key={column}
              label={title}
              on={layout.picked.includes(column)}
              onChange={(on) => pick(column, on)}
            />
          ),
      )}
      {layout.picked.length > 1 && (
        <Switch
          label={words.onePerCell}
          on={layout.onePerCell}
          onChange={(onePerCell) => setLayout({ ...layout, onePerCell })}
        />
      )}
    </fieldset>
  );
}

function Candidates({ draft: { candidates, edit } }: { draft: NameDraft }): JSX.Element {
  const words = sharedWords();
  return (
    <ul class="candidates" aria-label={words.found}>
      {candidates.map(({ name, ticked, rest }, index) => (
        <li key={index} data-name={(ticked && name.trim()) || undefined}>
          <input
            type="checkbox"
            aria-label={name}
            checked={ticked}
            onChange={({ currentTarget }) => edit(index, { ticked: currentTarget.checked })}
          />
          <input
            aria-label={words.nameNumber(index + 1)}
            aria-invalid={ticked && cleanName(name) === null}
            value={name}
            spellcheck={false}
            onInput={({ currentTarget }) => edit(index, { name: currentTarget.value, ticked: true })}
          />
          {rest && <small class="hint">{rest}</small>}
        </li>
      ))}
    </ul>
  );
}

/** One line for each cause. */
function linesFor(refused: readonly Refused[]): string[] {
  const who = (why: string): string[] =>
    refused.flatMap(({ name, problem }) => (explain(problem) === why ? [name] : []));
  const causes = new Set(refused.map(({ problem }) => explain(problem)));
  return [...causes].map((why) => sharedWords().notSeated(listed(who(why)), why));
}

interface Props {
  readonly table: Table;
  readonly draft: NameDraft;
  readonly onSeated?: () => void;
}

export function NamesForm({ table, draft, onSeated }: Props): JSX.Element {
  const words = sharedWords();
  const { text, names, candidates, refused } = draft;
  const free = MAX_PLAYERS - table.players.length;

  async function seat(event: Event): Promise<void> {
    event.preventDefault();
    if (await draft.seatAll()) onSeated?.();
  }

  return (
    <form class="names-form" onSubmit={seat}>
      <label>
        {words.names}
        <textarea
          rows={3}
          value={text}
          spellcheck={false}
          onInput={({ currentTarget }) => draft.setText(currentTarget.value)}
        />
      </label>
      <div class="problem" role="alert">
        {linesFor(refused).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {draft.columns.length > 1 && <Columns draft={draft} />}
      {text.trim() && names.length === 0 && <p class="hint">{words.nobody}</p>}
      {refused.length === 0 && names.length > free && <p class="problem">{words.tooMany(free)}</p>}
      {candidates.length > 0 && <Candidates draft={draft} />}
      <button type="submit" class="button primary" disabled={names.length === 0}>
        {words.seat(names.length)}
      </button>
    </form>
  );
}
