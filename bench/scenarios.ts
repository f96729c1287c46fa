import { MAX_IN_HALL, MAX_PLAYERS, MAX_TABLES } from '../src/table/settings.ts';
import type { Result, Run } from './measure.ts';
import { OURS, SYSTEMS, type System } from './systems.ts';
import { EVERY_BET, type PartyOptions, party } from './workloads.ts';

export interface Options extends PartyOptions {
  readonly tables?: number;
  readonly hours: number;
  readonly spectators: readonly number[];
  readonly systems: readonly System[];
}

type Figure = (result: Result) => number | undefined;
/** A figure of the run that has that label. */
export type Term = readonly [label: string, figure: Figure];

export interface Plan {
  readonly title: string;
  /** Unless the command line says. */
  readonly rounds: number;
  readonly runs: readonly Run[];
  readonly ratios: Readonly<Record<string, readonly [over: Term, under: Term]>>;
}

/** A table leaves memory 60 to 75 s after its last socket. */
const IDLE_SECONDS = 90;

const HALL_BETTING_SECONDS = 20;

const cpu: Figure = (result) => result.cpuUsPerBet;
const rss: Figure = (result) => result.rssMb;
const COMPARED: Record<string, Figure> = {
  cpu,
  rss,
  bytes: (result) => result.bytesOutPerBet,
  ackP50: (result) => result.ackMs.p50,
  seenP50: (result) => result.seenMs.p50,
};

/** The same figures of two runs. Each ratio's name ends with `suffix`. */
function between(over: string, under: string, suffix: string, figures: Record<string, Figure>): Plan['ratios'] {
  const termsOf = (figure: Figure): [Term, Term] => [
    [over, figure],
    [under, figure],
  ];
  return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name + suffix, termsOf(figure)]));
}

function oursAgainst(systems: readonly System[], figures: Record<string, Figure>): Plan['ratios'] {
  const others = systems.filter((system) => system !== OURS);
  return Object.assign({}, ...others.map(({ name, key }) => between(OURS.name, name, `Vs${key}`, figures)));
}

const describe = ({ players, bets, betting }: PartyOptions): string =>
  `${players} phones and a stage, ${bets} bets each in ${betting} s`;

export const SCENARIOS = {
  compare: ({ systems, tables = 100 }) => ({
    title: 'Everybody sees every bet',
    rounds: 3,
    runs: systems.map((system) => ({ label: system.name, system, workload: EVERY_BET, tables })),
    ratios: oursAgainst(SYSTEMS, COMPARED),
  }),

  party: ({ systems, tables = 100, ...options }) => ({
    title: `Parties of ${describe(options)}`,
    rounds: 3,
    runs: systems.map((system) => ({ label: system.name, system, workload: party(options), tables })),
    ratios: oursAgainst(systems, { ...COMPARED, phoneBytes: (result) => result.bytesPerDraw?.phone }),
  }),

  spectators: ({ tables = 50, spectators, ...options }) => {
    const label = (size: number): string => `${size} watching`;
    const sizes = [...new Set([0, ...spectators])].sort((a, b) => a - b);
    const [fewest, most] = [label(Math.min(...spectators)), label(Math.max(...spectators))];
    const run = { system: OURS, workload: party(options), tables };
    return {
      title: `Spectators who guess and react, at one of several parties of ${describe(options)}`,
      rounds: 1,
      runs: sizes.map((size) => ({ ...run, label: label(size), spectators: size })),
      ratios: {
        ...between(most, fewest, 'MostVsFewest', { bytes: ({ gallery }) => gallery?.bytesPerSpectatorPerDraw }),
        ...between(most, label(0), 'WatchedVsAlone', {
          ackP99: ({ gallery }) => gallery?.watchedTable.ackMs.p99,
          seenP99: ({ gallery }) => gallery?.watchedTable.seenMs.p99,
          othersSeenP50: ({ gallery }) => gallery?.otherTables.seenMs.p50,
          othersSeenP99: ({ gallery }) => gallery?.otherTables.seenMs.p99,
        }),
      },
    };
  },

  lone: (options) => ({
    title: `A lone party of ${describe(options)}`,
    rounds: 1,
    runs: [{ label: 'ours', system: OURS, workload: party(options), tables: 1, timesFlush: true }],
    ratios: {},
  }),

  hall: ({ bets }) => {
    const pace = { bets, betting: HALL_BETTING_SECONDS };
    const [hall, table] = [party({ ...pace, players: MAX_IN_HALL }), party({ ...pace, players: MAX_PLAYERS })];
    const run = { system: OURS, tables: 1 };
    return {
      title: `A hall of ${describe({ ...pace, players: MAX_IN_HALL })}, beside tables of ${MAX_PLAYERS} at that pace`,
      rounds: 1,
      runs: [
        { ...run, label: 'hall', workload: hall },
        { ...run, label: 'one table', workload: table },
        // A lone table's few bets bear all of an idle server's CPU, which flatters the hall. These are as many as its own.
        { ...run, label: 'tables apart', workload: table, tables: MAX_TABLES },
      ],
      ratios: {
        ...between('hall', 'one table', 'HallVsTable', { cpu }),
        ...between('hall', 'tables apart', 'HallVsApart', { cpu }),
      },
    };
  },

  late: ({ tables = 3, hours }) => {
    const run = { system: OURS, workload: EVERY_BET, tables };
    const late = `after ${hours} h`;
    return {
      title: 'Early and late in a game where everybody sees every bet',
      rounds: 1,
      runs: [
        { ...run, label: 'early', drawsPlayed: 1 },
        { ...run, label: late, drawsPlayed: Math.ceil((hours * 3_600_000) / EVERY_BET.drawMs) },
      ],
      ratios: between(late, 'early', 'LateVsEarly', { cpu, rss, liveHeap: (result) => result.liveHeapMb }),
    };
  },

  scale: ({ systems: [system = OURS] }) => ({
    title: `Few tables and many, on ${system.name}`,
    rounds: 1,
    runs: [30, 300].map((tables) => ({ label: `${tables} tables`, system, workload: EVERY_BET, tables })),
    ratios: between('300 tables', '30 tables', '300Vs30', { cpu }),
  }),

  idle: ({ systems: [system = OURS], tables = 100 }) => ({
    title: 'Memory once the tables are idle',
    rounds: 1,
    runs: [{ label: system.name, system, workload: EVERY_BET, tables, idleSeconds: IDLE_SECONDS }],
    ratios: {
      rssIdleVsBefore: [
        [system.name, (result) => result.idle?.rssMb],
        [system.name, (result) => result.before.rssMb],
      ],
    },
  }),
} satisfies Record<string, (options: Options) => Plan>;

export type ScenarioName = keyof typeof SCENARIOS;

export const USUAL_SCENARIOS: readonly ScenarioName[] = ['compare', 'party', 'spectators', 'lone', 'late'];
