import Papa from 'papaparse';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { type Problem, UNREACHABLE } from '../../i18n/refusals.ts';
import { recall, remember } from '../../storage/remember.ts';
import { keepSharedSeat } from '../../storage/shared-seats.ts';
import { croupierKey } from '../../storage/tokens.ts';
import type { Layout } from './names/layout.ts';
import { type Candidate, candidatesOf, readList } from './names/name-list.ts';

export interface Refused {
  readonly name: string;
  readonly problem: Problem;
}

interface State {
  readonly text: string;
  readonly layout?: Layout;
  /** What the organiser ticked or typed, by place in the list. */
  readonly edits?: Readonly<Record<number, Partial<Candidate>>>;
  /** Why the names that are still in the box got no seat. */
  readonly refused?: readonly Refused[];
}

/** The names that are about to be seated. */
export interface NameDraft {
  readonly text: string;
  readonly columns: readonly string[];
  readonly layout: Layout;
  readonly candidates: readonly Candidate[];
  readonly names: readonly string[];
  readonly refused: readonly Refused[];
  setText(text: string): void;
  setLayout(layout: Layout): void;
  edit(index: number, change: Partial<Candidate>): void;
  /** Resolves with whether all got a seat. Those who did not stay in the box, to be mended. */
  seatAll(): Promise<boolean>;
}

export function useNameDraft(backend: Backend, code: string, onSeats: () => void): NameDraft {
  const key = `names.${code}`;
  const [state, setState] = useState<State>(() => ({ text: recall(key) ?? '' }));
  const seating = useRef<Promise<boolean>>();
  /** For names whose answer was lost, so that a second try finds the same seat. */
  const secrets = useRef(new Map<string, string>());
  const list = useMemo(() => readList(state.text), [state.text]);
  const layout = state.layout ?? list;
  const candidates = candidatesOf(list, layout).map((each, index) => ({ ...each, ...state.edits?.[index] }));
  const names = candidates.flatMap(({ name, ticked }) => (ticked && name.trim() ? [name.trim()] : []));

  function setText(text: string, refused?: readonly Refused[]): void {
    // A visit to the desk, or a reload, must not empty the box.
    remember(key, text);
    setState({ text, refused });
  }

  async function seatEach(): Promise<boolean> {
    const refused: Refused[] = [];
    for (const name of names) {
      const secret = secrets.current.get(name) ?? randomHex(16);
      secrets.current.set(name, secret);
      const seat = await backend.join(code, { name, secret }, recall(croupierKey(code))).catch(() => undefined);
      if (!seat || isRefusal(seat)) refused.push({ name, problem: seat ?? UNREACHABLE });
      else {
        secrets.current.delete(name);
        keepSharedSeat(code, seat.token);
      }
    }
    const left = refused.map(({ name }) => [name]);
    setText(Papa.unparse(left, { newline: '\n' }), refused);
    seating.current = undefined;
    onSeats();
    return refused.length === 0;
  }

  return {
    text: state.text,
    columns: list.columns,
    layout,
    candidates,
    names,
    refused: state.refused ?? [],
    setText,
    setLayout: ({ picked, onePerCell }) => setState({ text: state.text, layout: { picked, onePerCell } }),
    edit: (index, change) =>
      setState(({ text, layout, edits }) => ({
        text,
        layout,
        edits: { ...edits, [index]: { ...edits?.[index], ...change } },
      })),
    seatAll() {
      if (names.length === 0) return Promise.resolve(true);
      seating.current ??= seatEach();
      return seating.current;
    },
  };
}
