// The sheets that carry a QR code.

import type { JSX } from 'preact';
import { DEFAULT_SETTINGS, type Settings } from '../../../table/settings.ts';
import { formatWords, tableNameOf } from '../../game/ritual/format-words.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { common, hallWords, printWords } from '../../platform/language/words.ts';
import { QrCode } from '../../ui/invitation.tsx';
import { Heading, Letterhead } from './parts.tsx';
import type { PrintedTable } from './table-lookup.tsx';

interface Props {
  readonly origin: string;
  readonly code: string;
  /** Once the table is found. */
  readonly settings: Settings | undefined;
}

export function QrPoster({ origin, code, settings }: Props): JSX.Element {
  const words = printWords().poster;
  const url = `${origin}/${code}`;
  return (
    <div class="kit-poster">
      <Letterhead />
      <Heading plain title={formatWords({ settings: settings ?? DEFAULT_SETTINGS }).scan} />
      {!IS_HOSTED && <p>{words.wifi}</p>}
      <QrCode url={url} label={common().qr(url)} />
      <b class="kit-code">{code}</b>
      <p>
        {words.type}
        <br />
        <b>{url}</b>
      </p>
    </div>
  );
}

const PER_PAGE = 2;

function TableCard({ origin, table, number }: { origin: string; table: PrintedTable; number: number }): JSX.Element {
  const url = `${origin}/${table.code}?table=${number}`;
  return (
    <section class="kit-table-card">
      <QrCode url={url} label={common().qr(url)} />
      <div>
        <Letterhead />
        <h2>{tableNameOf(table, number)}</h2>
        {number in table.tableNames && <p>{hallWords().table(number)}</p>}
        <b>{formatWords(table).scan}</b>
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
