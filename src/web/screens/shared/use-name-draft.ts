import Papa from 'papaparse';
import { useMemo, useRef } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { UNREACHABLE } from '../../platform/language/refusals.ts';
import { sharedWords } from '../../platform/language/words.ts';
import type { CroupierAccess } from '../../platform/live/use-croupier.ts';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey, keepSharedSeat } from '../../platform/storage/tokens.ts';
import type { Layout } from './names/layout.ts';
import { type Candidate, candidatesOf, readList } from './names/name-list.ts';
import { type Fault, faultsOf } from './teams/faults.ts';
import { type Plan, planTeams } from './teams/plan.ts';
import { lineUp, seatTeams, type Usher, type WaitingTeam } from './teams/seat-teams.ts';
import type { Split } from './teams/splits.ts';
import { type Refused, useKeptDraft } from './use-kept-draft.ts';

/** The names that are about to be seated. */
export interface NameDraft {
  readonly text: string;
  readonly columns: readonly string[];
  readonly layout: Layout;
  readonly candidates: readonly Candidate[];
  readonly names: readonly string[];
  readonly refused: readonly Refused[];
  /** For a list that is too long for a seat each. */
  readonly plan: Plan | undefined;
  readonly faults: readonly Fault[];
  /** Teams whose seating has begun. */
  readonly waiting: readonly WaitingTeam[];
  readonly inTeams: boolean;
  /** How many seats would be asked for now. */
  readonly arriving: number;
  /** The last try did not seat everybody. */
  readonly stopped: boolean;
  setText(text: string): void;
  setLayout(layout: Layout): void;
  edit(index: number, change: Partial<Candidate>): void;
  isEdited(index: number): boolean;
  setSplit(split: Split): void;
  move(index: number, team: string): void;
  renameTeam(team: string, name: string): void;
  /** Resolves with whether all got a seat. Those who did not stay in the box, to be mended. */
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
    setMembers: (player, members) => live.send({ type: 'team', player, members: [...members] }, token),
  };
}

/** As a table, which the organiser can edit to split them otherwise. */
function textOf(teams: readonly WaitingTeam[]): string {
  const rows = teams.flatMap(({ name, members }) => members.map((member) => [member, name]));
  return rows.length > 0 ? Papa.unparse([sharedWords().teams.header, ...rows], { newline: '\n', delimiter: ';' }) : '';
}

export function useNameDraft(
  backend: Backend,
  access: CroupierAccess<'stage'>,
  view: GameView,
  onSeats: () => void,
): NameDraft {
  const [state, change] = useKeptDraft(view.code);
  const seating = useRef<Promise<boolean>>();
  /** For names whose answer was lost, so that a second try finds the same seat. */
  const secrets = useRef(new Map<string, string>());
  const usher = usherFor(backend, view.code, access);
  const { text, teams: choices = {}, waiting = [], refused = [] } = state;
  const list = useMemo(() => readList(text), [text]);
  const layout = state.layout ?? list;
  const { picked, onePerCell } = layout;
  const candidates = candidatesOf(list, layout).map((each, index) => ({ ...each, ...state.edits?.[index] }));
  const names = candidates.flatMap(({ name, ticked }) => (ticked && name.trim() ? [name.trim()] : []));
  // Only the croupier makes teams.
  const plan =
    access.token && waiting.length === 0
      ? planTeams({ list, picked, candidates }, view.players, choices, sharedWords().teams)
      : undefined;
  const faults = plan ? faultsOf(plan, view.players) : [];
  const teams = plan?.teams ?? waiting;
  const inTeams = teams.length > 0;

  async function seatEach(): Promise<boolean> {
    const refused: Refused[] = [];
    for (const name of names) {
      const secret = secrets.current.get(name) ?? randomHex(16);
      secrets.current.set(name, secret);
      const seat = await usher.join(name, secret);
      if ('code' in seat) refused.push({ name, problem: seat });
      else secrets.current.delete(name);
    }
    const left = refused.map(({ name }) => [name]);
    const stopped = refused.length > 0;
    change(() => ({ text: Papa.unparse(left, { newline: '\n' }), teams: { split: { by: 'none' } }, refused, stopped }));
    return !stopped;
  }

  async function seatInTeams(): Promise<boolean> {
    const keep = (waiting: readonly WaitingTeam[]): void => change(() => ({ text: textOf(waiting), waiting }));
    const failed = await seatTeams(plan ? lineUp(plan.teams) : waiting, usher, keep);
    const refused = failed.flatMap(({ name, problem }) => (problem ? [{ name, problem }] : []));
    change(() => ({ text: textOf(failed), waiting: failed, refused, stopped: failed.length > 0 }));
    return failed.length === 0;
  }

  return {
    ...{ text, layout, candidates, names, refused, plan, faults, waiting, inTeams },
    columns: list.columns,
    arriving: faults.length > 0 ? 0 : (inTeams ? teams : names).length,
    stopped: state.stopped ?? false,
    setText: (text) => change(() => ({ text })),
    setLayout: ({ picked, onePerCell }) =>
      change(() => ({ text, layout: { picked, onePerCell }, teams: { ...choices, moves: {} } })),
    edit: (index, edit) =>
      change(({ text, layout, teams, edits }) => ({
        ...{ text, layout, teams },
        edits: { ...edits, [index]: { ...edits?.[index], ...edit } },
      })),
    isEdited: (index) => (state.edits?.[index] ?? choices.moves?.[index]) !== undefined,
    setSplit(split) {
      // A team's column is no part of its members' names.
      const rest = picked.filter((column) => split.by !== 'column' || column !== split.column);
      const edits = onePerCell && rest.length < picked.length ? {} : state.edits;
      change(() => ({ text, layout: { picked: rest, onePerCell }, edits, teams: { split, names: choices.names } }));
    },
    move: (index, team) =>
      change((now) => ({ ...now, teams: { ...choices, moves: { ...choices.moves, [index]: team } } })),
    renameTeam: (team, name) =>
      change((now) => ({ ...now, teams: { ...choices, names: { ...choices.names, [team]: name } } })),
    seatAll() {
      if (seating.current) return seating.current;
      if (names.length === 0 && !inTeams) return Promise.resolve(true);
      if (faults.length > 0) {
        change((now) => ({ ...now, stopped: true }));
        return Promise.resolve(false);
      }
      seating.current = (inTeams ? seatInTeams() : seatEach()).finally(() => {
        seating.current = undefined;
        onSeats();
      });
      return seating.current;
    },
  };
}
