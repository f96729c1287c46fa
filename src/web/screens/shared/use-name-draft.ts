import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { faultsOf, planTeams } from '../../formats/teams/plan.ts';
import { lineUp, seatTeams, type Usher, type WaitingTeam } from '../../formats/teams/seat-teams.ts';
import type { TeamDraft } from '../../formats/teams/team-fields.tsx';
import { type GuestList, useGuestList } from '../../game/list/use-guest-list.ts';
import { type Problem, UNREACHABLE } from '../../platform/language/refusals.ts';
import { sharedWords } from '../../platform/language/words.ts';
import type { CroupierAccess } from '../../platform/live/use-croupier.ts';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey, keepSharedSeat } from '../../platform/storage/tokens.ts';
import { useKept } from '../../platform/storage/use-kept.ts';
import { type KeptTeams, listKey, migrateDraft, teamsKey } from './kept-draft.ts';

export interface Refused {
  readonly name: string;
  readonly problem: Problem;
}

/** The names that are about to be seated. */
export interface NameDraft extends TeamDraft {
  readonly list: GuestList;
  /** Why some of those who are still on the list got no seat. */
  readonly refused: readonly Refused[];
  /** New teams are about to be seated. */
  readonly inTeams: boolean;
  /** There is somebody to seat, and nothing to answer or to mend. */
  readonly isReady: boolean;
  readonly isSeating: boolean;
  /** How many seats would be asked for now. */
  readonly arriving: number;
  /** How many times seating was held back. */
  readonly stops: number;
  isMoved(person: string): boolean;
  /** Gives up the teams that are waiting, so that the list can be changed. */
  reopen(): void;
  /** Resolves with whether all got a seat. Those who did not stay on the list, to be mended. */
  seatAll(): Promise<boolean>;
}

function usherFor(backend: Backend, code: string, { live, token = '' }: CroupierAccess<'stage'>): Usher {
  return {
    async join(name, secret) {
      const seat = await backend.join(code, { name, secret }, recall(croupierKey(code))).catch(() => undefined);
      if (!seat || isRefusal(seat)) return seat ?? UNREACHABLE;
      keepSharedSeat(code, seat.token);
      return seat;
    },
    addMembers(player, added) {
      const members = live.view?.players.find(({ id }) => id === player)?.members ?? [];
      return live.send({ type: 'team', player, members: [...new Set([...members, ...added])] }, token);
    },
  };
}

export function useNameDraft(
  backend: Backend,
  access: CroupierAccess<'stage'>,
  view: GameView,
  onSeats: () => void,
): NameDraft {
  const { code, players } = view;
  useMemo(() => migrateDraft(code), [code]);
  const list = useGuestList(listKey(code), 'team');
  const [{ choices = {}, waiting = [] }, keep] = useKept<KeptTeams>(
    teamsKey(code),
    {},
    (now) => !now.choices && !now.waiting?.length,
  );
  const [lastTry, setLastTry] = useState<readonly Refused[]>([]);
  const [stops, setStops] = useState(0);
  const seating = useRef<Promise<boolean>>();
  /** For names whose answer was lost, so that a second try finds the same seat. */
  const secrets = useRef(new Map<string, string>());
  const usher = usherFor(backend, code, access);

  const people = list.people.filter(({ ticked }) => ticked);
  // Only the croupier makes teams.
  const mayPlan = access.token && waiting.length === 0;
  const plan = mayPlan ? planTeams(list.people, players, choices, sharedWords().teams) : undefined;
  const faults = plan && !list.isAsking ? faultsOf(plan, players) : [];
  const teams = plan?.teams ?? waiting;
  const inTeams = teams.length > 0 && plan?.split.by !== 'join';
  const isClear = list.isSettled && faults.length === 0;
  const isReady = waiting.length > 0 || (isClear && people.length > 0);

  useLayoutEffect(() => {
    // While a question is open, its people are only a guess.
    const deal = !list.isAsking && plan?.deal;
    if (list.isEmpty && Object.keys(choices).length > 0) keep(({ waiting }) => ({ waiting }));
    else if (deal && JSON.stringify(deal) !== JSON.stringify(choices.deal))
      keep((now) => ({ ...now, choices: { ...now.choices, deal } }));
  });

  async function seatEach(): Promise<Refused[]> {
    const refused: Refused[] = [];
    const seated: string[] = [];
    for (const { key, name } of people) {
      const secret = secrets.current.get(name) ?? randomHex(16);
      secrets.current.set(name, secret);
      const seat = await usher.join(name, secret);
      if ('code' in seat) refused.push({ name, problem: seat });
      else {
        secrets.current.delete(name);
        seated.push(key);
      }
    }
    list.remove(seated);
    return refused;
  }

  async function seatInTeams(): Promise<Refused[]> {
    const all = plan ? lineUp(plan.teams) : waiting;
    // It is stored before each step, so that a team's secret is safe before its seat is asked for.
    function wait(left: readonly WaitingTeam[]): void {
      const seated = all.flatMap(({ name, members }) => (left.some((team) => team.name === name) ? [] : members));
      list.remove(people.flatMap(({ key, name }) => (seated.includes(name) ? key : [])));
      keep((now) => ({ ...now, waiting: left }));
    }
    const failed = await seatTeams(all, usher, wait);
    wait(failed);
    return failed.flatMap(({ name, problem }) => (problem ? { name, problem } : []));
  }

  async function seat(): Promise<boolean> {
    setLastTry([]);
    const refused = await (teams.length > 0 ? seatInTeams() : seatEach());
    setLastTry(refused);
    return refused.length === 0;
  }

  return {
    ...{ list, plan, faults, waiting, inTeams, isReady, stops },
    refused: lastTry.filter(({ name }) => [...people, ...waiting].some((each) => each.name === name)),
    isSeating: seating.current !== undefined,
    arriving: !isReady || plan?.split.by === 'join' ? 0 : (inTeams ? teams : people).length,
    isMoved: (person) => choices.moves?.[person] !== undefined,
    choose: (change) => keep((now) => ({ ...now, choices: change(now.choices ?? {}) })),
    reopen: () => keep(({ choices }) => ({ choices })),
    seatAll() {
      if (seating.current) return seating.current;
      if (!isReady) {
        if (!isClear) setStops(stops + 1);
        return Promise.resolve(isClear);
      }
      seating.current = seat().finally(() => {
        seating.current = undefined;
        onSeats();
      });
      return seating.current;
    },
  };
}
