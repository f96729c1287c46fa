import { type Refusal, refuse } from '../refusal.ts';
import type { Phase, Table } from '../state.ts';

export function outOfTurn(table: Table, ...phases: Phase[]): Refusal | undefined {
  if (phases.includes(table.phase)) return undefined;
  return refuse('wrong-phase', { message: `That step needs the phase ${phases.join(' or ')}, not ${table.phase}.` });
}
