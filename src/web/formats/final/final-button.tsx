import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cutOf, FINAL_DRAWS } from '../../../table/hall/final.ts';
import { isHall, playedRankingOf } from '../../../table/queries.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../table/settings.ts';
import type { Table } from '../../../table/state.ts';
import { hallHostWords, hallWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Choice } from '../../ui/choice.tsx';
import { Confirm } from '../../ui/dialog.tsx';

const USUAL_SEATS = 6;

export function offersFinal(table: Table): boolean {
  const isOver = table.phase === 'finished' && isHall(table) && !table.settings.stand;
  return isOver && table.players.length > MIN_PLAYERS && playedRankingOf(table).length >= MIN_PLAYERS;
}

function tiesLine(table: Table, seats: number): string {
  const { through, tied } = cutOf(playedRankingOf(table), seats);
  if (tied.length > 0) return hallHostWords().lotsAhead(seats - through.length, tied.length);
  return through.length > seats ? hallHostWords().allThrough(through.length) : '';
}

export function FinalButton({ table, send }: { table: Table; send: Send }): JSX.Element {
  const words = hallHostWords();
  const most = Math.min(MAX_PLAYERS, playedRankingOf(table).length);
  const [asking, setAsking] = useState(false);
  const [seats, setSeats] = useState(Math.min(USUAL_SEATS, most));
  const among = Array.from({ length: most - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);
  return (
    <>
      <button type="button" class="button primary step" onClick={() => setAsking(true)}>
        {hallWords().final}
      </button>
      {asking && (
        <Confirm
          question={hallWords().final}
          detail={words.finalDetail(FINAL_DRAWS)}
          action={words.callFinal}
          onConfirm={() => send({ type: 'final', seats })}
          onClose={() => setAsking(false)}
        >
          <Choice label={words.finalSeats} value={seats} among={among} onPick={setSeats} />
          <p role="status">{tiesLine(table, seats)}</p>
        </Confirm>
      )}
    </>
  );
}

export function CallOffButton({ send }: { send: Send }): JSX.Element {
  const words = hallHostWords();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setAsking(true)}>
        {words.callOff}
      </button>
      {asking && (
        <Confirm
          question={words.callOffQuestion}
          detail={words.callOffDetail}
          action={words.backToRanking}
          onConfirm={() => send({ type: 'call-off' })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
