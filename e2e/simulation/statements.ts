// What the model and each kind of screen must agree on.

import { betsOn } from '../../src/client/predict.ts';
import { rankedSeats } from '../../src/protocol/views/game-view.ts';
import type { DeskView, HostView, StageView } from '../../src/protocol/views/host-views.ts';
import { type PhoneView, tapisIn } from '../../src/protocol/views/phone-view.ts';
import type { Table } from '../../src/table/state.ts';
import type { Sight } from './witness.ts';

export interface Statement extends Pick<Table, 'restarts' | 'round' | 'history' | 'bets' | 'bank' | 'handedOut'> {
  readonly ball: number | null;
  readonly hands: readonly Hand[];
  /** Of a hall's tables. */
  readonly means: readonly { table: number; rank: number; score: number }[];
}

interface Hand {
  readonly id: string;
  readonly chips: number;
  readonly gone: boolean;
  readonly table: number;
  readonly movesTo: number | undefined;
  readonly score: number;
  readonly rank: number | undefined;
  /** At a stand. */
  readonly owed: number;
}

type Figures = Readonly<Record<string, readonly string[]>>;

const standing = (id: string, table: number, score?: number, rank?: number): string =>
  `${id} at table ${table} scores ${score} ranks ${rank}`;
const mean = (table: number | string, score: number, rank: number): string => `${table} scores ${score} ranks ${rank}`;
const stakes = (bets: Table['bets']): string[] =>
  bets.map(({ player, bet, stake, blocked }) => `${player} ${stake} on ${bet}${blocked ? '*' : ''}`);
const hand = ({ id, chips, table, movesTo = table }: Pick<Hand, 'id' | 'chips' | 'table'> & Partial<Hand>): string =>
  `${id} holds ${chips} for table ${movesTo}`;

function inWords(
  game: Pick<Statement, 'restarts' | 'round' | 'history'>,
  ball: number | null,
  figures: Figures,
): string {
  const parts = Object.entries(figures).map(([name, rows]) => `${name} [${[...rows].sort()}]`);
  return `draw ${game.restarts}.${game.round}, ball ${ball}, numbers [${game.history}], ${parts.join(', ')}`;
}

/** What a screen shows, read with the functions that the pages use. */
export function wordsOn({ screen, view, own }: Sight): string {
  if (screen === 'rack')
    return inWords(view, null, { own: own?.rack ? [String(own.rack.chips), ...stakes(betsOn(own.rack))] : [] });
  const common = {
    ranking: rankedSeats(view).map(({ id, table, score, rank }) => standing(id, table, score, rank)),
    tables: Object.entries(view.scores.tables).map(([table, { score, rank }]) => mean(table, score, rank)),
  };
  const ball = view.phase === 'closed' ? (view.spin?.number ?? null) : null;
  if (screen === 'phone') {
    const others = tapisIn(view as PhoneView)?.bets ?? [];
    return inWords(view, ball, {
      ...common,
      tapis: stakes(others),
    });
  }
  const { players, leavers, owed } = view as HostView;
  return inWords(view, ball, {
    ...common,
    hands: players.map(hand),
    leavers: leavers.map(({ id, chips }) => `${id} ${chips}`),
    owed: owed.flatMap(({ id, chips }) => (chips === 0 ? [] : `${id} ${chips}`)),
    books: screen === 'desk' ? [String((view as DeskView).bank)] : stakes((view as StageView).bets),
  });
}

/** What that screen should show, by the model. In a hall, a phone must list its own table, and may list others. */
export function wordsFor({ screen, view, own }: Sight, statement: Statement): string {
  const { hands, bets, ball } = statement;
  const me = hands.find(({ id, gone }) => id === own?.id && !gone);
  const listsAll = screen !== 'phone' || view.settings.tables === 1;
  const isListed = ({ id, table }: Hand): boolean => listsAll || table === me?.table || id in view.scores.players;
  const common = {
    ranking: hands
      .filter((each) => each.rank !== undefined && isListed(each))
      .map(({ id, table, score, rank }) => standing(id, table, score, rank)),
    tables: statement.means.map(({ table, score, rank }) => mean(table, score, rank)),
  };
  if (screen === 'rack') {
    const mine = me ? [String(me.chips), ...stakes(bets.filter(({ player }) => player === me.id))] : [];
    return inWords(statement, null, { own: mine });
  }
  if (screen === 'phone')
    return inWords(statement, ball, { ...common, tapis: (view as PhoneView).hasTapis ? stakes(bets) : [] });
  const hasLeft = ({ id, gone }: Hand): boolean => gone && view.leavers.some((leaver) => leaver.id === id);
  return inWords(statement, ball, {
    ...common,
    hands: hands.filter(({ gone }) => !gone).map(hand),
    leavers: hands.filter(hasLeft).map(({ id, chips }) => `${id} ${chips}`),
    owed: hands.flatMap(({ id, owed }) => (owed === 0 ? [] : `${id} ${owed}`)),
    books: screen === 'desk' ? [String(statement.bank)] : stakes(bets),
  });
}
