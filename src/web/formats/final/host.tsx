// What a final adds to the stage and the desk, and the button that calls one.
import './finalists.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type GameView, rankedSeats } from '../../../protocol/views/game-view.ts';
import { formatOf } from '../../../table/format.ts';
import { canCallOff, cutOf, FINAL_DRAWS } from '../../../table/hall/final.ts';
import type { Standing } from '../../../table/ranking.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../table/settings.ts';
import { OwnerChip, useOwners } from '../../game/chips/chip.tsx';
import type { HostSlots } from '../../game/slots.ts';
import { hallHostWords, hallWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Fit } from '../../ui/fit.tsx';

const USUAL_SEATS = 6;

const candidatesIn = (view: GameView): Standing[] => rankedSeats(view).filter(({ played }) => played);

export function offersFinal(view: GameView): boolean {
  const isOver = view.phase === 'finished' && formatOf(view).allows.final;
  return isOver && view.players.length > MIN_PLAYERS && candidatesIn(view).length >= MIN_PLAYERS;
}

function tiesLine(view: GameView, seats: number): string {
  const { through, tied } = cutOf(candidatesIn(view), seats);
  if (tied.length > 0) return hallHostWords().lotsAhead(seats - through.length, tied.length);
  return through.length > seats ? hallHostWords().allThrough(through.length) : '';
}

export function FinalButton({ view, send }: { view: GameView; send: Send }): JSX.Element {
  const words = hallHostWords();
  const most = Math.min(MAX_PLAYERS, candidatesIn(view).length);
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
          <p role="status">{tiesLine(view, seats)}</p>
        </Confirm>
      )}
    </>
  );
}

function CallOffButton({ send }: { send: Send }): JSX.Element {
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

/** On the stage, before the final: who plays it, and how they got there. */
function Finalists({ view }: { view: GameView }): JSX.Element {
  const owners = useOwners(view);
  const words = hallHostWords();
  const lots = view.final?.lots;
  return (
    <section class="finalists" style={{ '--count': view.players.length }}>
      <h2>{words.finalists}</h2>
      <ol>
        {view.players.map(({ id, name }, index) => (
          <li key={id} style={{ '--turn': index }}>
            <OwnerChip owner={owners.get(id)} />
            <Fit text={name} />
            {lots?.drawn.includes(id) && <small>{words.byLot}</small>}
          </li>
        ))}
      </ol>
      {lots && <p>{words.lots(lots.among)}</p>}
    </section>
  );
}

export const FINAL_HOST: HostSlots = {
  StageLobby: Finalists,
  RailNote({ view, player }) {
    const backers = view.backers[player];
    return backers ? <small class="backers">{hallHostWords().backers(backers)}</small> : null;
  },
  BesideStep: ({ view, send }) => (canCallOff(view) ? <CallOffButton send={send} /> : null),
};
