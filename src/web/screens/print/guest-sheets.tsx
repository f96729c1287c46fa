// Who sits where: by table, by name for the door, and as place cards.
import type { JSX } from 'preact';
import { formatOf } from '../../../table/format.ts';
import type { Guest } from '../../../table/state.ts';
import { numbersTo } from '../../formats/hall/plan.ts';
import { tableNameOf } from '../../game/ritual/format-words.ts';
import { hallWords, printWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { Heading, Letterhead } from './parts.tsx';
import type { PrintedTable } from './table-lookup.tsx';

const PER_PAGE = { tables: 6, names: 60, cards: 8 };
const ALPHABET = new Intl.Collator('fr', { numeric: true });

const byName = ({ people }: PrintedTable): Guest[] => [...people].sort((a, b) => ALPHABET.compare(a.name, b.name));

function inPages<Item>(items: readonly Item[], size: number): Item[][] {
  return numbersTo(Math.ceil(items.length / size)).map((page) => items.slice((page - 1) * size, page * size));
}

const pageNote = (page: number, count: number): string | undefined =>
  count > 1 ? printWords().tiles.tile(page + 1, count) : undefined;

/** A table's number, and its name if it has one. A single table needs neither. */
function labelOf(table: PrintedTable, number: number): string {
  if (!formatOf(table).hasTables) return '';
  return number in table.tableNames ? `${number} · ${tableNameOf(table, number)}` : hallWords().table(number);
}

export function planSheets(table: PrintedTable): JSX.Element[] {
  const people = byName(table);
  const used = numbersTo(table.settings.tables).filter((number) => people.some((each) => each.table === number));
  return inPages(used, PER_PAGE.tables).map((numbers, page, { length }) => (
    <div key={page}>
      <Heading title={printWords().sheets.plan} note={pageNote(page, length)} />
      <div class="kit-plan">
        {numbers.map((number) => (
          <section key={number}>
            <h3>
              <Fit text={labelOf(table, number)} />
            </h3>
            {people.map(({ name, table: at }) => at === number && <Fit key={name} text={name} />)}
          </section>
        ))}
      </div>
    </div>
  ));
}

export function doorSheets(table: PrintedTable): JSX.Element[] {
  return inPages(byName(table), PER_PAGE.names).map((people, page, { length }) => (
    <div key={page}>
      <Heading title={printWords().sheets.door} note={pageNote(page, length)} />
      <ul class="kit-door">
        {people.map(({ name, table: number }) => (
          <li key={name}>
            <Fit text={name} />
            <Fit text={labelOf(table, number)} />
          </li>
        ))}
      </ul>
    </div>
  ));
}

/** In the order in which they are laid out, table by table. */
export function placeCards(table: PrintedTable): JSX.Element[] {
  const people = byName(table).sort((a, b) => a.table - b.table);
  return inPages(people, PER_PAGE.cards).map((cards, page) => (
    <div key={page} class="kit-places">
      {cards.map(({ name, table: number }) => (
        <section key={name}>
          <Letterhead />
          <h2>
            <Fit text={name} />
          </h2>
          <Fit text={labelOf(table, number)} />
        </section>
      ))}
    </div>
  ));
}
