import './close-up.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { StageView } from '../../../protocol/views/host-views.ts';
import { useStill } from '../../platform/hooks.ts';
import { betName, betWords, formatNet, stageWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { type Owner, OwnerChip } from '../chips/chip.tsx';
import { Plate } from '../chips/plate.tsx';
import { replayAt, type Shot } from '../ritual/shots.ts';
import { marksOf, type PossibleWin, possibleWinsOf } from '../wheel/possible-wins.ts';
import { WheelView } from '../wheel/wheel-view.tsx';

const MOST_PLATES = 4;

function Numbers({ win: { numbers, bet } }: { win: PossibleWin }): JSX.Element {
  if (numbers.length > MOST_PLATES) return <Fit text={bet ? betName(bet) : betWords().covers(numbers.length)} />;
  return (
    <span class="plates">
      {numbers.map((number) => (
        <Plate key={number} number={number} />
      ))}
    </span>
  );
}

interface Props {
  readonly view: StageView;
  readonly time: { now(): number };
  readonly shot: Shot;
  readonly owners: ReadonlyMap<string, Owner>;
}

/** The two shots in which the wheel fills the stage. */
export function CloseUp({ view, time, shot, owners }: Props): JSX.Element {
  const words = stageWords();
  const listsWins = shot === 'wheel' && view.bets.length > 0;
  const wins = useMemo(() => (listsWins ? possibleWinsOf(view) : []), [listsWins, view.bets, view.players]);
  const shown = shot === 'wheel' || shot === 'pocket';
  const replays = !useStill() && replayAt(view, time.now()) !== undefined;
  return (
    <div class="close-up" aria-hidden={!shown}>
      <WheelView {...{ view, time }} shown={shown} frame={listsWins ? 'beside-wins' : 'screen'} marks={marksOf(wins)} />
      {wins.length > 0 && (
        <section class="possible-wins" aria-label={words.possibleWins}>
          <h2>{words.possibleWins}</h2>
          <ol>
            {wins.map((win) => (
              <li key={win.player.id} style={{ '--colour': win.colour }}>
                <OwnerChip owner={owners.get(win.player.id)} />
                <Fit text={win.player.name} />
                <Numbers win={win} />
                <b class="gain">{formatNet(win.gain)}</b>
              </li>
            ))}
          </ol>
        </section>
      )}
      {replays && <p class="replay">{words.replay}</p>}
    </div>
  );
}
