import './spotlight.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { StageView } from '../../../protocol/views/host-views.ts';
import { useTick } from '../../platform/hooks.ts';
import { language } from '../../platform/language/language.ts';
import { formatNet, stageWords } from '../../platform/language/words.ts';
import { Fit } from '../../ui/fit.tsx';
import { Interval } from '../acts/interval.tsx';
import { Placard } from '../acts/placard.tsx';
import { type Owner, OwnerChip } from '../chips/chip.tsx';
import { allArePaid } from '../ritual/reveal.ts';
import { isInterval } from '../ritual/shots.ts';
import { turnAt, winnersTurns } from '../ritual/winners.ts';

interface Props {
  readonly view: StageView;
  readonly time: { now(): number };
  readonly owners: ReadonlyMap<string, Owner>;
}

function Winners({ view, time, owners }: Props): JSX.Element | null {
  useTick(100);
  const turns = useMemo(() => winnersTurns(view), [view, language()]);
  const turn = turnAt(view, turns, time.now());
  if (!turn) return null;
  const { winners, gain, remark, at } = turn;
  return (
    <Placard kind="winners" label={stageWords().winners} standingHeight={56}>
      <div key={at} style={{ '--names': winners.length }}>
        {winners.length > 0 && (
          <>
            <ul>
              {winners.map(({ id, name }) => (
                <li key={id}>
                  <OwnerChip owner={owners.get(id)} />
                  <Fit text={name} />
                </li>
              ))}
            </ul>
            <b>{formatNet(gain)}</b>
          </>
        )}
        {remark && <p class="highlight">{remark}</p>}
      </div>
    </Placard>
  );
}

/** What takes the place of the tapis once it is paid: the winners in turn, and then the interval if an act is over. */
export function Spotlight({ elapsed, ...props }: Props & { elapsed: number }): JSX.Element | null {
  const { view, time } = props;
  if (view.phase !== 'result' || !view.draw || !allArePaid(view, elapsed)) return null;
  const inInterval = isInterval(view, time.now());
  return (
    <div class="spotlight" data-interval={inInterval || undefined}>
      {inInterval ? <Interval view={view} time={time} /> : <Winners {...props} />}
    </div>
  );
}
