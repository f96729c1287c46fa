import type { JSX } from 'preact';
import { predict } from '../../../client/predict.ts';
import { hasAutoAdvance, inGallery, isHall, playerCount, playerOf, rankingOf } from '../../../table/queries.ts';
import { Balance } from '../../game/betting/balance.tsx';
import { Dock } from '../../game/betting/dock.tsx';
import { type Prospect, prospectOf } from '../../game/betting/lead.ts';
import { PlacingLayers } from '../../game/betting/placing-layers.tsx';
import { chipsOnTapis, useStake } from '../../game/betting/use-betting.ts';
import { useOwners } from '../../game/chips/chip.tsx';
import { Notices } from '../../game/ritual/notices.tsx';
import { isPaid, paymentsOf, scoresAsTold, unpaid, useReveal } from '../../game/ritual/reveal.ts';
import { Stacks } from '../../game/tapis/stacks.tsx';
import { playerWords } from '../../platform/language/words.ts';
import { useSender } from '../../platform/live/use-sender.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { Fit } from '../../ui/fit.tsx';
import { Announcer, useAccepted } from './announcer.tsx';
import { GalleryDock, Outcome, OwnTable, Payments, QuitButton } from './lazy-extras.ts';
import { LobbyDock } from './lobby-dock.tsx';
import { PhoneFrame, type TableProps } from './phone-frame.tsx';

interface Props extends TableProps {
  readonly token: string;
  readonly me: string;
  /** Whether the tapis has everybody's chips. */
  readonly seesAll: boolean;
}

export function PlayScreen({ backend, live, table: confirmed, token, me, seesAll }: Props): JSX.Element | null {
  const words = playerWords();
  const table = predict(confirmed, live);
  const player = playerOf(table, me);
  const owners = useOwners(table);
  const sender = useSender(live, token);
  const { send, accepted } = useAccepted(sender.send, live, me);
  const elapsed = useReveal(table, live);
  const paid = isPaid(table, me, elapsed);
  const scores = scoresAsTold(table, elapsed);
  const owed = unpaid(table, me, elapsed);
  const [stake, setStake] = useStake(table, (player?.chips ?? 0) - owed);
  // A quick croupier opens the next draw before everybody has read the result.
  const lastDraw = paid && (table.draw ?? table.previousDraw);
  useWakeLock();
  if (!player) return null;

  const place = (bet: string): void => {
    if (table.phase !== 'lobby') void send({ type: 'bet', round: table.round, bet, stake });
  };

  const prospect = (bet: string): Prospect | undefined => prospectOf(table, player, { bet, stake });
  const ranked = table.phase !== 'finished' && table.history.length > 0;
  const rank = ranked && rankingOf(scores).find((each) => each.player === me)?.rank;

  function dock(): JSX.Element | undefined {
    if (table.phase === 'lobby') return <LobbyDock table={table} live={live} />;
    if (!player) return undefined;
    const waits = !paid && paymentsOf(table, me).length > 0;
    // Not during the result: an automatic advance may be on its way.
    if (!waits && inGallery(table, me) && (table.phase !== 'result' || !hasAutoAdvance(table, player))) {
      return <GalleryDock table={scores} live={live} me={me} send={send} prompt={words.outOfChips} />;
    }
    return <Dock table={table} player={player} stake={stake} onStake={setStake} send={send} />;
  }

  return (
    <>
      <PhoneFrame
        backend={backend}
        live={live}
        table={table}
        me={me}
        elapsed={elapsed}
        badge={
          <span>
            <Fit text={player.name} />
            {rank && (
              <small class="own-rank" title={words.yourRank(rank, playerCount(table))}>
                {words.rank(rank)}/{playerCount(table)}
              </small>
            )}{' '}
            <Balance table={table} player={player} unpaid={owed} />
          </span>
        }
        layers={(orientation, shown) => (
          <>
            <Stacks
              orientation={orientation}
              owners={owners}
              bets={chipsOnTapis(table, shown).filter((row) => seesAll || row.player === me)}
              signed={seesAll}
            />
            <PlacingLayers
              settings={table.settings}
              orientation={orientation}
              stake={stake}
              onPlace={place}
              prospect={prospect}
            />
          </>
        )}
        outcome={<Outcome table={table} live={live} send={send} me={me} elapsed={elapsed} />}
        dock={
          <>
            {isHall(table) && <OwnTable table={scores} number={player.table} />}
            {dock()}
          </>
        }
        menu={
          <>
            {lastDraw && (
              <details>
                <summary>{words.previousDraw(table.history.length, lastDraw.number)}</summary>
                <Payments payments={paymentsOf({ draw: lastDraw }, me)} />
              </details>
            )}
            {table.phase !== 'finished' && (
              <QuitButton
                words={table.settings.stand ? { ...words, quitDetail: words.quitStand } : words}
                send={send}
              />
            )}
          </>
        }
        notices={<Notices live={live} refusal={sender.refusal} />}
      />
      <Announcer table={confirmed} live={live} elapsed={elapsed} me={me} accepted={accepted} />
    </>
  );
}
