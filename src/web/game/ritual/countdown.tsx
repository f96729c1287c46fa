import type { JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { betsAreOpen, contestantCount, drawNumberOf } from '../../../table/queries.ts';
import { deadlineOf, playTime, resultEndsAt, TRANSIT_MS, timeLeftMs } from '../../../table/ritual/timing.ts';
import type { Table } from '../../../table/state.ts';
import { common, hallWords } from '../../platform/language/words.ts';
import { useTick } from '../../platform/use-redraw.ts';

interface Props {
  readonly table: Table;
  readonly live: LiveTable;
}

/** The time that the players have for this phase, unless a person decides it. */
function countdownOf(table: Table, now: number): { leftMs: number; share: number } | undefined {
  const deadline = deadlineOf(table);
  const result = table.phase === 'result' ? resultEndsAt(table) : null;
  const from = betsAreOpen(table) ? table.openedAt : table.resultAt;
  const to = deadline === null ? result : deadline - TRANSIT_MS;
  if (to === null) return undefined;
  const leftMs = Math.max(0, to - playTime(table, now));
  return { leftMs, share: Math.min(1, leftMs / (to - from)) };
}

const STEP_MS = 250;
const URGENT_MS = 5_000;

/** With `figure`, it also counts the seconds that are left to bet. */
export function CountdownBar({ table, live, figure }: Props & { figure?: boolean }): JSX.Element {
  useTick(STEP_MS);
  const { leftMs = 0, share = 0 } = countdownOf(table, live.now()) ?? {};
  return (
    <div class={`countdown${betsAreOpen(table) && leftMs < URGENT_MS ? ' urgent' : ''}`}>
      <div key={`${table.round} ${betsAreOpen(table)}`} style={{ transform: `scaleX(${share})` }} />
      {figure && betsAreOpen(table) && <Seconds table={table} live={live} say={(seconds) => `${seconds}\u00a0s`} />}
    </div>
  );
}

export function Seconds({ table, live, say }: Props & { say: (seconds: number) => string }): JSX.Element | null {
  useTick(STEP_MS);
  const countdown = countdownOf(table, live.now());
  if (!countdown) return null;
  const seconds = Math.ceil(countdown.leftMs / 1000);
  return (
    <span class="seconds" data-seconds={seconds}>
      {say(seconds)}
    </span>
  );
}

/** `Tirage 14 · encore 22 min · 5 spectateurs` */
export function Progress({ table, live, brief }: Props & { brief?: boolean }): JSX.Element {
  useTick(1_000);
  const words = common();
  const { phase, draw, drawsLeft } = table;
  const { draws } = table.settings;
  const leftMs = timeLeftMs(table, live.now());
  const minutes = Math.ceil((leftMs ?? 0) / 60_000);
  const playing = phase !== 'lobby' && phase !== 'finished';
  const parts = [
    !playing && words.players(contestantCount(table)),
    playing && !brief && table.final && hallWords().final,
    playing && (table.practice ? words.practice : words.draw(drawNumberOf(table), draws)),
    phase === 'lobby' && draws !== null && words.draws(draws),
    phase === 'lobby' && leftMs !== null && words.minutes(minutes),
    playing && !table.practice && leftMs !== null && drawsLeft === null && words.minutesLeft(Math.max(1, minutes)),
    playing && draws === null && drawsLeft !== null && words.drawsLeft(drawsLeft + (draw ? 1 : 0)),
    !brief && live.status.watching > 0 && words.spectators(live.status.watching),
  ];
  return <p class="progress">{parts.filter(Boolean).join(' · ')}</p>;
}
