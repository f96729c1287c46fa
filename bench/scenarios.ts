import { DRAW_SECONDS } from './game.ts';
import type { Result, Run } from './measure.ts';
import { SYSTEMS, type System } from './systems.ts';

export interface Options extends Pick<Run, 'seconds' | 'database' | 'profile'> {
  readonly tables?: number;
  readonly only?: System;
  readonly hours: number;
  readonly spectators: number;
}

export type Ratios = Record<string, number | null>;

interface Scenario {
  runs(options: Options): Pick<Run, 'label' | 'system' | 'tables' | 'spectators' | 'drawsPlayed' | 'idleSeconds'>[];
  ratios(results: readonly Result[]): Ratios;
}

/** A table leaves memory 60 to 75 s after its last socket. */
const IDLE_SECONDS = 90;

const ratio = (ours?: number, theirs?: number): number | null => (ours && theirs ? ours / theirs : null);

export function againstPeers(results: readonly Result[]): Ratios {
  const [ours, socketIo, colyseus] = SYSTEMS.map((name) => results.find(({ system }) => system === name));
  return {
    cpuVsSocketIo: ratio(ours?.cpuUsPerBet, socketIo?.cpuUsPerBet),
    cpuVsColyseus: ratio(ours?.cpuUsPerBet, colyseus?.cpuUsPerBet),
    rssVsColyseus: ratio(ours?.rssMb, colyseus?.rssMb),
  };
}

export const SCENARIOS = {
  compare: {
    runs: ({ only, tables = 100 }) => (only ? [only] : SYSTEMS).map((system) => ({ label: system, system, tables })),
    ratios: () => ({}),
  },
  scale: {
    runs: ({ only = 'ours' }) => [30, 300].map((tables) => ({ label: `${tables} tables`, system: only, tables })),
    ratios: ([few, many]) => ({ cpu300Vs30: ratio(many?.cpuUsPerBet, few?.cpuUsPerBet) }),
  },
  late: {
    runs: ({ tables = 3, hours }) => [
      { label: 'early', system: 'ours', tables, drawsPlayed: 1 },
      { label: `after ${hours} h`, system: 'ours', tables, drawsPlayed: Math.ceil((hours * 3600) / DRAW_SECONDS) },
    ],
    ratios: ([early, late]) => ({ cpuLateVsEarly: ratio(late?.cpuUsPerBet, early?.cpuUsPerBet) }),
  },
  idle: {
    runs: ({ only = 'ours', tables = 100 }) => [{ label: only, system: only, tables, idleSeconds: IDLE_SECONDS }],
    ratios: ([run]) => ({ rssIdleVsBefore: ratio(run?.idle?.rssMb, run?.before.rssMb) }),
  },
  spectators: {
    runs: ({ only = 'ours', spectators }) =>
      [0, spectators].map((count) => ({ label: `${count} watching`, system: only, tables: 1, spectators: count })),
    ratios: ([alone, watched]) => ({
      ackP99WatchedVsAlone: ratio(watched?.ackMs.p99, alone?.ackMs.p99),
      seenP99WatchedVsAlone: ratio(watched?.seenMs.p99, alone?.seenMs.p99),
    }),
  },
} satisfies Record<string, Scenario>;
