import type { JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { predictRack } from '../../../client/predict.ts';
import type { GameView, Seat } from '../../../protocol/views/game-view.ts';
import type { Rack } from '../../../protocol/views/own-view.ts';
import { type PhoneView, tapisIn } from '../../../protocol/views/phone-view.ts';
import type { Wager } from '../../../rules/settlement.ts';
import { simpleStake } from '../../../table/betting/simple-stake.ts';
import { hasAutoAdvance, isOutOfChips } from '../../../table/queries.ts';
import { paymentsWithHalves } from '../../../table/ritual/payments.ts';
import { phoneSlotsOf } from '../../formats/phone-slots.ts';
import { PlacingLayers } from '../../game/betting/corners.tsx';
import { Balance, Dock, SimpleDock, useStake } from '../../game/betting/dock.tsx';
import { gapLine, type Prospect, prospectOf } from '../../game/betting/lead.ts';
import { Outcome, Payments } from '../../game/betting/outcome.tsx';
import { chipsOnTapis } from '../../game/betting/pending.ts';
import { TapisButton, TapisCorner, useTapisChoice } from '../../game/betting/tapis-choice.tsx';
import { useOwners } from '../../game/chips/chip.tsx';
import { GalleryDock } from '../../game/gallery/dock.tsx';
import { formatWords } from '../../game/ritual/format-words.ts';
import { Notices } from '../../game/ritual/notices.tsx';
import { isPaid, scoresAsTold, unpaid, useReveal } from '../../game/ritual/reveal.ts';
import type { GuestProps } from '../../game/slots.ts';
import { Stacks } from '../../game/tapis/stacks.tsx';
import { explain } from '../../platform/language/refusals.ts';
import { common, playerWords } from '../../platform/language/words.ts';
import { useSender } from '../../platform/live/use-sender.ts';
import { recall } from '../../platform/storage/remember.ts';
import { croupierKey } from '../../platform/storage/tokens.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { Fit } from '../../ui/fit.tsx';
import { Announcer, useAccepted } from './announcer.tsx';
import { PhoneFrame, QuitButton } from './phone-frame.tsx';

/** An organiser who also plays can start from here, with no stage and no desk. */
function LobbyDock({ view, live }: { view: GameView; live: LiveTable }): JSX.Element {
  const words = common();
  const croupierToken = recall(croupierKey(view.code));
  const { send, refusal } = useSender(live, croupierToken);
  const missing = view.playersMissing;
  return (
    <div class="aside-note">
      <p class="hint">{explain(refusal) || playerWords().tryTapis}</p>
      {missing > 0 || !croupierToken ? (
        <p>{missing > 0 ? words.missing(missing) : words.waitingForStart}</p>
      ) : (
        <button type="button" class="button primary" onClick={() => send({ type: 'open' })}>
          {words.start}
        </button>
      )}
    </div>
  );
}

interface Props extends GuestProps {
  readonly view: PhoneView;
  readonly player: Seat;
  readonly saved: Rack;
  /** Whether the tapis has everybody's chips. */
  readonly seesAll: boolean;
}

export function PlayScreen(props: Props): JSX.Element {
  const { live, view, token, player, saved, seesAll } = props;
  const words = playerWords();
  const rack = predictRack(live, view, saved);
  const owners = useOwners(view);
  const sender = useSender(live, token);
  const { send, accepted } = useAccepted(sender.send, live, player.id);
  const elapsed = useReveal(view, live);
  const paid = isPaid(view, rack.payments, elapsed);
  const scores = scoresAsTold(view, elapsed);
  const owed = unpaid(view, rack.payments, elapsed);
  const choice = useTapisChoice(view.settings);
  const { simple } = choice;
  const [chip, setChip] = useStake(view, rack.chips - owed);
  const stake = simple ? simpleStake(view, { ...rack, chips: rack.chips - owed }) : chip;
  // On the simple tapis a tap moves the bet, in one step.
  const wagerOn = (bet: string): Wager & { instead?: true } => ({ bet, stake, ...(simple && { instead: true }) });
  useWakeLock();

  const known = tapisIn(view) ?? rack.saved;
  const drawn = seesAll ? known : rack.saved;
  const place = (bet: string): void => {
    if (view.phase !== 'lobby') void send({ type: 'bet', round: view.round, ...wagerOn(bet) });
  };
  const prospect = (bet: string): Prospect | undefined => prospectOf(view, known.bets, rack, wagerOn(bet));
  const gap = gapLine(view, known.bets, player.id);
  const lastNumber = view.history.at(-1);
  const rank = view.phase !== 'finished' && lastNumber !== undefined && scores.scores.players[player.id]?.rank;
  const { AboveDock } = phoneSlotsOf(view);

  function dock(): JSX.Element {
    if (view.phase === 'lobby') return <LobbyDock view={view} live={live} />;
    const waits = !paid && rack.payments.length > 0;
    // Not during the result: an automatic advance may be on its way.
    if (!waits && isOutOfChips(view, rack) && (view.phase !== 'result' || !hasAutoAdvance(view, rack))) {
      return <GalleryDock view={scores} live={live} me={player.id} send={send} prompt={words.outOfChips} />;
    }
    if (simple) return <SimpleDock view={view} player={player} rack={rack} stake={stake} send={send} />;
    return <Dock view={view} player={player} rack={rack} stake={stake} onStake={setChip} send={send} />;
  }

  return (
    <>
      <PhoneFrame
        {...props}
        bets={drawn.bets}
        simple={simple}
        gap={gap}
        elapsed={elapsed}
        badge={
          <span>
            <Fit text={player.name} />
            {rank && (
              <small class="own-rank" title={words.yourRank(rank, view.playerCount)}>
                {words.rank(rank)}/{view.playerCount}
              </small>
            )}{' '}
            <Balance rack={rack} unpaid={owed} />
          </span>
        }
        layers={(orientation, shown) => (
          <>
            <Stacks
              orientation={orientation}
              simple={simple}
              owners={owners}
              bets={chipsOnTapis(view, drawn, [rack], shown)}
              signed={seesAll}
            />
            <PlacingLayers
              settings={view.settings}
              orientation={orientation}
              simple={simple}
              stake={stake}
              onPlace={place}
              prospect={prospect}
            />
            <TapisCorner orientation={orientation} settings={view.settings} choice={choice} />
          </>
        )}
        outcome={<Outcome view={view} live={live} rack={rack} send={send} elapsed={elapsed} />}
        dock={
          <>
            {AboveDock && <AboveDock view={scores} player={player} />}
            {dock()}
          </>
        }
        menu={
          <>
            {/* A quick croupier opens the next draw before everybody has read the result. */}
            {paid && lastNumber !== undefined && (
              <details>
                <summary>{words.previousDraw(view.history.length, lastNumber)}</summary>
                <Payments payments={paymentsWithHalves(rack)} />
              </details>
            )}
            {view.phase !== 'finished' && (
              <>
                <TapisButton {...choice} />
                <QuitButton words={words} detail={formatWords(view).quitDetail} send={send} />
              </>
            )}
          </>
        }
        notices={<Notices live={live} refusal={sender.refusal} />}
      />
      {choice.guide}
      <Announcer view={view} live={live} elapsed={elapsed} rack={saved} gap={gap} accepted={accepted} />
    </>
  );
}
