import '../../ui/standings.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Backend } from '../../../client/backend.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import type { FinishedGame } from '../../../table/state.ts';
import { common, hallWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { Choice, Problem } from '../../ui/fields.tsx';
import { Fit } from '../../ui/fit.tsx';
import { ActWinners } from '../acts/act-winners.tsx';
import { formatScore } from '../ritual/format-words.ts';
import { BankBalance } from './standings.tsx';

interface Props {
  readonly backend: Backend;
  readonly view: GameView;
}

function Ranking({ backend, view, number }: Props & { number: number }): JSX.Element {
  const { problem, run } = useRequest();
  const [game, setGame] = useState<FinishedGame>();
  const fetchGame = (): void => void run(() => backend.game(view.code, number), setGame);
  useEffect(fetchGame, []);
  if (problem) {
    return (
      <>
        <Problem problem={problem} />
        <button type="button" class="button quiet" onClick={fetchGame}>
          {common().retry}
        </button>
      </>
    );
  }
  const title = common().game(number) + (game?.final ? ` · ${hallWords().final}` : '');
  return (
    <div aria-busy={!game}>
      <h3 class="hint">{title}</h3>
      <ol class="standings" aria-label={title}>
        {game?.ranking.map(({ player, rank, name, score }) => (
          <li key={player}>
            <span class="rank">{rank}</span>
            <Fit text={name} />
            <b>{formatScore(score, { ownChips: game.bank !== undefined })}</b>
          </li>
        ))}
      </ol>
      <ActWinners acts={game?.acts} />
      {game?.bank !== undefined && <BankBalance bank={game.bank} />}
    </div>
  );
}

/** The ranking of a game before this one, fetched when it is looked at. The latest comes first. */
export function Rankings(props: Props): JSX.Element {
  const count = props.view.earlierGames;
  const [picked, setPicked] = useState(count);
  const number = Math.min(picked, count);
  const among = Array.from({ length: count }, (_, index) => count - index);
  return (
    <>
      {count > 1 && (
        <Choice label={common().ranking} value={number} among={among} nameOf={common().game} onPick={setPicked} />
      )}
      <Ranking key={number} {...props} number={number} />
    </>
  );
}

export function EarlierGames(props: Props): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const count = props.view.earlierGames;
  if (count === 0) return null;
  return (
    <details class="earlier-games" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{common().earlierGames}</summary>
      {open && <Rankings key={count} {...props} />}
    </details>
  );
}

/** All the games before this one. One at a time, so that a slow link gets them all. */
export async function fetchEarlierGames(backend: Backend, view: GameView): Promise<FinishedGame[] | Refusal> {
  const games: FinishedGame[] = [];
  while (games.length < view.earlierGames) {
    const game = await backend.game(view.code, games.length + 1);
    if (isRefusal(game)) return game;
    games.push(game);
  }
  return games;
}
