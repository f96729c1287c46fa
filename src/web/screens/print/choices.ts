import { DEFAULT_RULES, RULE_SET_NAMES, type RuleSetName } from '../../../rules/settlement.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../table/settings.ts';
import { codeIn } from '../../platform/address.ts';
import { PAPERS, type Paper } from './paper.ts';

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
  'results',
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
}

export function tableCode(typed: string): string | null {
  return codeIn(typed) ?? null;
}

/** The choices that an address asks for. What it leaves out or gets wrong takes its default. */
export function choicesFrom(search: string): Choices {
  const query = new URLSearchParams(search);
  const pick = <Value>(name: string, allowed: readonly Value[]): Value | undefined =>
    allowed.find((value) => String(value) === query.get(name)?.toLowerCase());
  const code = query.get('code') ?? '';
  const asked = SHEETS.filter((sheet) => query.get('sheets')?.toLowerCase().split(',').includes(sheet));
  return {
    sheets: asked.length > 0 ? asked : SHEETS.filter((sheet) => sheet !== 'poster' || code !== ''),
    paper: pick('paper', PAPER_NAMES) ?? 'a4',
    rules: pick('rules', RULE_SET_NAMES) ?? DEFAULT_RULES,
    players: pick('players', PLAYER_COUNTS) ?? USUAL_PLAYERS,
    code,
  };
}
