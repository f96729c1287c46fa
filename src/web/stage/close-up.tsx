import './close-up.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Table } from '../../table/state.ts';
import { betName } from '../i18n/bets.ts';
import { formatNet } from '../i18n/typography.ts';
import { betWords, stageWords } from '../i18n/words.ts';
import { type Hope, hopesOf, marksOf } from '../show/hopes.ts';
import { replayAt, type Shot } from '../show/shots.ts';
import { WheelView } from '../show/wheel-view.tsx';
import { type Owner, OwnerChip } from '../ui/chip.tsx';
import { Fit } from '../ui/fit.tsx';
import { Later } from '../ui/later.tsx';
import { Plate } from '../ui/plate.tsx';
import { useStill } from '../ui/use-still.ts';

const MOST_PLATES = 4;
/** The cut has enough to do. */
const HOPES_DELAY_MS = 300;

function Numbers({ hope: { numbers, bet } }: { hope: Hope }): JSX.Element {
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
  readonly table: Table;
  readonly time: { now(): number };
  readonly shot: Shot;
  readonly owners: ReadonlyMap<string, Owner>;
}

/** The two shots in which the wheel fills the stage. */
export function CloseUp({ table, time, shot, owners }: Props): JSX.Element {
  const words = stageWords();
  const hoping = shot === 'wheel' && table.bets.length > 0;
  const [known, setKnown] = useState<readonly Hope[]>([]);
  useEffect(() => {
    const timer = setTimeout(() => setKnown(hoping ? hopesOf(table) : []), HOPES_DELAY_MS);
    return () => clearTimeout(timer);
  }, [hoping, table.bets, table.players]);
  const hopes = hoping ? known : [];
  const shown = shot === 'wheel' || shot === 'pocket';
  const replays = !useStill() && replayAt(table, time.now()) !== undefined;
  return (
    <div class="close-up" aria-hidden={!shown}>
      <WheelView {...{ table, time }} shown={shown} frame={hoping ? 'beside-hopes' : 'screen'} marks={marksOf(hopes)} />
      {hopes.length > 0 && (
        <section class="hopes" aria-label={words.hopes}>
          <h2>{words.hopes}</h2>
          <ol>
            {hopes.map((hope, index) => (
              <li key={hope.player.id} style={{ '--colour': hope.colour }}>
                <Later frames={2 * index + 2}>
                  <OwnerChip owner={owners.get(hope.player.id)} />
                  <Fit text={hope.player.name} />
                  <Numbers hope={hope} />
                  <b class="gain">{formatNet(hope.gain)}</b>
                </Later>
              </li>
            ))}
          </ol>
        </section>
      )}
      {replays && <p class="replay">{words.replay}</p>}
    </div>
  );
}
