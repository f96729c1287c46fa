import type { JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { betsAreOpen, drawNumberOf } from '../../../table/queries.ts';
import { actCount } from '../../../table/ritual/acts.ts';
import { playTime, TRANSIT_MS, timeLeftMs } from '../../../table/ritual/timing.ts';
import { useTick } from '../../platform/hooks.ts';
import { actWords, common } from '../../platform/language/words.ts';
import { formatWords } from './format-words.ts';

interface Props {
  readonly view: GameView;
  readonly live: LiveTable;
}

/** The time that the players have for this phase, unless a person decides it. */
function countdownOf(view: GameView, now: number): { leftMs: number; share: number } | undefined {
  const { deadline, resultEndsAt } = view;
  const from = betsAreOpen(view) ? view.openedAt : view.resultAt;
  const to = deadline === null ? resultEndsAt : deadline - TRANSIT_MS;
  if (to === null) return undefined;
  const leftMs = Math.max(0, to - playTime(view, now));
  return { leftMs, share: Math.min(1, leftMs / (to - from)) };
}

const STEP_MS = 250;
const URGENT_MS = 5_000;

/** With `figure`, it also counts the seconds that are left to bet. */
export function CountdownBar({ view, live, figure }: Props & { figure?: boolean }): JSX.Element {
  useTick(STEP_MS);
  const { leftMs = 0, share = 0 } = countdownOf(view, live.now()) ?? {};
  return (
    <div class={`countdown${betsAreOpen(view) && leftMs < URGENT_MS ? ' urgent' : ''}`}>
      <div key={`${view.round} ${betsAreOpen(view)}`} style={{ transform: `scaleX(${share})` }} />
      {figure && betsAreOpen(view) && <Seconds view={view} live={live} say={(seconds) => `${seconds}\u00a0s`} />}
    </div>
  );
}

export function Seconds({ view, live, say }: Props & { say: (seconds: number) => string }): JSX.Element | null {
  useTick(STEP_MS);
  const countdown = countdownOf(view, live.now());
  if (!countdown) return null;
  const seconds = Math.ceil(countdown.leftMs / 1000);
  return (
    <span class="seconds" data-seconds={seconds}>
      {say(seconds)}
    </span>
  );
}

/** `Tirage 14 · encore 22 min · 5 spectateurs` */
export function Progress({ view, live, brief }: Props & { brief?: boolean }): JSX.Element {
  useTick(1_000);
  const words = common();
  const { phase, draw, drawsLeft } = view;
  const { draws } = view.settings;
  const leftMs = timeLeftMs(view, live.now());
  const minutes = Math.ceil((leftMs ?? 0) / 60_000);
  const playing = phase !== 'lobby' && phase !== 'finished';
  const parts = [
    !playing && words.players(view.playerCount),
    playing && !brief && formatWords(view).title,
    playing && brief && !view.practice && actCount(view) > 1 && actWords().act(view.act),
    playing && (view.practice ? words.practice : words.draw(drawNumberOf(view), draws)),
    phase === 'lobby' && draws !== null && words.draws(draws),
    phase === 'lobby' && leftMs !== null && words.minutes(minutes),
    playing && !view.practice && leftMs !== null && drawsLeft === null && words.minutesLeft(Math.max(1, minutes)),
    playing && draws === null && drawsLeft !== null && words.drawsLeft(drawsLeft + (draw ? 1 : 0)),
    !brief && view.watching > 0 && words.spectators(view.watching),
  ];
  return <p class="progress">{parts.filter(Boolean).join(' · ')}</p>;
}
