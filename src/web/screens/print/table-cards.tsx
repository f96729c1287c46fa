import type { JSX } from 'preact';
import { tableNameOf } from '../../formats/hall/table-name.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { common, hallWords, printWords, stageWords } from '../../platform/language/words.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { Letterhead } from './letterhead.tsx';
import type { PrintedTable } from './table-lookup.tsx';

const PER_PAGE = 2;

function TableCard({ origin, table, number }: { origin: string; table: PrintedTable; number: number }): JSX.Element {
  const url = `${origin}/${table.code}?table=${number}`;
  return (
    <section class="kit-table-card">
      <QrCode url={url} label={common().qr(url)} />
      <div>
        <Letterhead title={table.settings.title} />
        <h2>{tableNameOf(table, number)}</h2>
        {number in table.tableNames && <p>{hallWords().table(number)}</p>}
        <b>{stageWords().scan}</b>
        {!IS_HOSTED && <p>{printWords().poster.wifi}</p>}
        <small>{url}</small>
      </div>
    </section>
  );
}

/** Page by page, a card for each table of a hall. Its QR code seats people at that table. */
export function tableCards(origin: string, table: PrintedTable): JSX.Element[][] {
  const cards = Array.from({ length: table.settings.tables }, (_, index) => (
    <TableCard key={index} origin={origin} table={table} number={index + 1} />
  ));
  return cards.flatMap((_, index) => (index % PER_PAGE === 0 ? [cards.slice(index, index + PER_PAGE)] : []));
}
