import { DEFAULT_RULES, RULE_SET_NAMES, type RuleSetName } from '../../../rules/settlement.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../table/settings.ts';
import { codeIn } from '../../platform/address.ts';
import { recall, remember } from '../../platform/storage/remember.ts';
import { knownTables } from '../../platform/storage/tokens.ts';

// Every length in this folder is in millimetres.

export const PAPERS = {
  a4: { name: 'A4', width: 210, height: 297 },
  letter: { name: 'Letter', width: 215.9, height: 279.4 },
} as const;

export type Paper = keyof typeof PAPERS;

/** What is drawn on. It fits both papers, so that tiles and chips from one go with those from the other. */
export const AREA = { width: 190, height: 255 } as const;

export const CHIP_DIAMETER = 22;

/** The rules that no class can scope. A margin of 0 also keeps the browser's header and footer off the paper. */
export function pageRules(paper: Paper): string {
  return `@page { size: ${PAPERS[paper].name} portrait; margin: 0 }
    @media print { :root { color-scheme: light } body { background: none } }`;
}

export const SHEETS = [
  'rules',
  'examples',
  'payouts',
  'cards',
  'cue',
  'tapis',
  'chips',
  'poster',
  'tables',
  'plan',
  'door',
  'places',
  'results',
  'worksheet',
] as const;
export type SheetName = (typeof SHEETS)[number];

export const PAPER_NAMES = Object.keys(PAPERS) as readonly Paper[];
export const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);
const USUAL_PLAYERS = 6;

export interface Choices {
  readonly sheets: readonly SheetName[];
  readonly paper: Paper;
  readonly rules: RuleSetName;
  /** How many sets of chips. */
  readonly players: number;
  /** As typed. */
  readonly code: string;
  /** As typed. A table's own title comes first. */
  readonly title: string;
}

export function tableCode(typed: string): string | null {
  return codeIn(typed) ?? null;
}

const KEY = 'print';

/** Kept as the query of an address. */
export function keepChoices(change: Partial<Choices>): void {
  const kept = new URLSearchParams(recall(KEY));
  for (const [name, value] of Object.entries(change)) kept.set(name, String(value));
  remember(KEY, kept.toString());
}

/** The choices that an address asks for, or else the last ones made. What is missing or wrong takes its default. */
export function choicesFrom(search: string): Choices {
  const query = new URLSearchParams(recall(KEY));
  // A poster must not lead to a table that has since been deleted.
  if (!knownTables().includes(tableCode(query.get('code') ?? '') ?? '')) query.delete('code');
  new URLSearchParams(search).forEach((value, name) => {
    query.set(name, value);
  });
  const pick = <Value>(name: string, allowed: readonly Value[]): Value | undefined =>
    allowed.find((value) => String(value) === query.get(name)?.toLowerCase());
  const code = query.get('code') ?? '';
  const asked = SHEETS.filter((sheet) => query.get('sheets')?.toLowerCase().split(',').includes(sheet));
  const isUsual = (sheet: SheetName): boolean => (sheet === 'poster' ? code !== '' : sheet !== 'worksheet');
  return {
    sheets: asked.length > 0 ? asked : SHEETS.filter(isUsual),
    paper: pick('paper', PAPER_NAMES) ?? 'a4',
    rules: pick('rules', RULE_SET_NAMES) ?? DEFAULT_RULES,
    players: pick('players', PLAYER_COUNTS) ?? USUAL_PLAYERS,
    code,
    title: query.get('title') ?? '',
  };
}
