import type { JSX } from 'preact';
import { chipPages } from './chip-sets.ts';
import { ChipSet } from './chips-sheet.tsx';
import { type Choices, type SheetName, tableCode } from './choices.ts';
import { CueCard } from './cue-card.tsx';
import { doorSheets, placeCards, planSheets } from './guest-sheets.tsx';
import { PayoutCards, PayoutPoster } from './payout-sheets.tsx';
import { QrPoster, tableCards } from './qr-sheets.tsx';
import { resultsSheets } from './results-sheets.tsx';
import { ExamplesSheet, RulesSheet } from './rules-sheet.tsx';
import type { PrintedTable } from './table-lookup.tsx';
import { AssemblyGuide, TapisTile } from './tapis-sheets.tsx';
import { TILES } from './tiles.ts';
import { worksheetPages } from './worksheet.tsx';

export interface Page {
  readonly sheet: SheetName;
  readonly key: string;
  readonly content: JSX.Element | JSX.Element[];
}

function contentsOf(
  sheet: SheetName,
  choices: Choices,
  origin: string | undefined,
  table: PrintedTable | undefined,
): Page['content'][] {
  const { rules, players } = choices;
  const code = tableCode(choices.code);
  switch (sheet) {
    case 'rules':
      return [<RulesSheet key={sheet} rules={rules} />];
    case 'examples':
      return [<ExamplesSheet key={sheet} />];
    case 'payouts':
      return [<PayoutPoster key={sheet} rules={rules} />];
    case 'cards':
      return [<PayoutCards key={sheet} rules={rules} />];
    case 'cue':
      return [<CueCard key={sheet} rules={rules} />];
    case 'tapis':
      return [<AssemblyGuide key={sheet} />, ...TILES.map((tile) => <TapisTile key={tile.number} tile={tile} />)];
    case 'chips':
      return chipPages(players).map((seats) => seats.map((seat, half) => <ChipSet key={half} seat={seat} />));
    case 'poster':
      return origin && code ? [<QrPoster key={sheet} origin={origin} code={code} settings={table?.settings} />] : [];
    case 'tables':
      return origin && table ? tableCards(origin, table) : [];
    case 'plan':
      return table ? planSheets(table) : [];
    case 'door':
      return table ? doorSheets(table) : [];
    case 'places':
      return table ? placeCards(table) : [];
    case 'results':
      return table ? resultsSheets(table) : [];
    case 'worksheet':
      return table?.debrief ? worksheetPages(table.debrief) : [];
  }
}

/** The pages of the chosen sheets. `origin` is where phones reach the table, if they can. */
export function pagesOf(choices: Choices, origin: string | undefined, table?: PrintedTable): Page[] {
  return choices.sheets.flatMap((sheet) =>
    contentsOf(sheet, choices, origin, table).map((content, index) => ({ sheet, key: `${sheet}-${index}`, content })),
  );
}
