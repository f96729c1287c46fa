import type { JSX } from 'preact';
import { predict } from '../../../client/predict.ts';
import { isHall, leaverOf, spectatorOf } from '../../../table/queries.ts';
import type { Spectator } from '../../../table/state.ts';
import { useOwners } from '../../game/chips/chip.tsx';
import { Notices } from '../../game/ritual/notices.tsx';
import { scoresAsTold, shownBets, useReveal } from '../../game/ritual/reveal.ts';
import { Stacks } from '../../game/tapis/stacks.tsx';
import { galleryWords, hallWords, playerWords } from '../../platform/language/words.ts';
import { useSender } from '../../platform/live/use-sender.ts';
import { Fit } from '../../ui/fit.tsx';
import { Announcer } from './announcer.tsx';
import { Backing, BackToFinal, GalleryDock, QuitButton, SeatRequest } from './lazy-extras.ts';
import { PhoneFrame, type TableProps } from './phone-frame.tsx';

interface Props extends TableProps {
  readonly code: string;
  readonly token: string;
  readonly spectator: Spectator;
  readonly onEntered: (token: string, member: string) => void;
}

export function WatchScreen(props: Props): JSX.Element {
  const { backend, live, token, spectator } = props;
  const table = predict(props.table, live);
  const words = galleryWords();
  const owners = useOwners(table);
  const { send, refusal } = useSender(live, token);
  const elapsed = useReveal(table, live);
  const scores = scoresAsTold(table, elapsed);
  const asksFor = table.totals?.asksFor;
  return (
    <>
      <PhoneFrame
        backend={backend}
        live={live}
        table={table}
        me={spectator.id}
        elapsed={elapsed}
        badge={
          <span>
            <Fit text={spectator.name ?? words.gallery} />
            <b>{words.points((spectatorOf(scores, spectator.id) ?? spectator).points)}</b>
          </span>
        }
        layers={(orientation, shown) => (
          <Stacks
            orientation={orientation}
            owners={owners}
            bets={shownBets(table, shown)}
            signed
            summed={isHall(table)}
          />
        )}
        dock={
          <>
            <GalleryDock table={scores} live={live} me={spectator.id} send={send} prompt={words.guess} />
            {asksFor ? (
              <p class="own-table" role="status">
                {playerWords().asking(asksFor)}
              </p>
            ) : table.final ? (
              <Backing table={scores} spectator={spectator} send={send}>
                {leaverOf(table, spectator.id) && <BackToFinal {...props} />}
              </Backing>
            ) : (
              <SeatRequest {...props} />
            )}
          </>
        }
        menu={<QuitButton words={table.final ? { ...words, quitDetail: hallWords().quitDetail } : words} send={send} />}
        notices={<Notices live={live} refusal={refusal} />}
      />
      <Announcer table={table} live={live} elapsed={elapsed} me={spectator.id} />
    </>
  );
}
