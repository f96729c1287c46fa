import type { JSX } from 'preact';
import type { Layout, Sheet } from '../../../lists/reading.ts';
import { listWords } from '../../platform/language/words.ts';
import { Choice } from '../../ui/fields.tsx';
import type { Wanted } from './draft.ts';

/** A number is the person of the row whose name the column is part of. */
type Role = 'unused' | 'group' | number;

function withRole({ names, group, firstRow }: Layout, column: number, role: Role): Layout {
  const changed = [...names, []].map((columns, person) =>
    [...columns.filter((each) => each !== column), ...(person === role ? [column] : [])].sort((a, b) => a - b),
  );
  return {
    names: changed.filter((columns) => columns.length > 0),
    group: role === 'group' ? column : group === column ? null : group,
    firstRow,
  };
}

/** Under the name of its own table, a column holds other people than the one before it. */
function withFirstRow(layout: Layout, firstRow: Layout['firstRow'], columns: Sheet['columns']): Layout {
  const areApart = (person: readonly number[]): boolean =>
    firstRow === 'groups' && person.every((column) => columns[column]?.first);
  const names = layout.names.flatMap((person) => (areApart(person) ? person.map((column) => [column]) : [person]));
  return { ...layout, names, firstRow };
}

interface Props extends Omit<Sheet, 'key'> {
  readonly wanted: Wanted;
  readonly onChange: (layout: Layout) => void;
}

/** What each column of a sheet holds. */
export function Columns({ columns, layout, wanted, onChange }: Props): JSX.Element {
  const words = listWords();
  const roles: Role[] = ['unused', ...layout.names.keys(), layout.names.length, 'group'];
  const nameOf = (role: Role): string =>
    role === 'unused' ? words.unused : role === 'group' ? words.group[wanted] : words.nameOf(role + 1);
  function roleOf(column: number): Role {
    const person = layout.names.findIndex((each) => each.includes(column));
    return person >= 0 ? person : layout.group === column ? 'group' : 'unused';
  }
  return (
    <div class="list-columns">
      {columns.map(({ first, samples }, column) => {
        const cells = [first, ...samples].filter(Boolean).slice(0, 3);
        return (
          cells.length > 0 && (
            <Choice
              key={column}
              label={`${cells.join(', ').slice(0, 50)}…`}
              value={roleOf(column)}
              among={roles}
              nameOf={nameOf}
              onPick={(role) => onChange(withRole(layout, column, role))}
            />
          )
        );
      })}
      <Choice
        label={words.firstRow}
        value={layout.firstRow}
        among={['headings', 'people', 'groups'] as const}
        nameOf={(kind) => words.firstRows[kind]}
        onPick={(firstRow) => onChange(withFirstRow(layout, firstRow, columns))}
      />
    </div>
  );
}
