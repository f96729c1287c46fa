import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LiveTable } from '../../../client/live-table.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import type { Rack } from '../../../protocol/views/own-view.ts';
import { findAnnounced } from '../../../rules/announced.ts';
import type { Command } from '../../../table/commands.ts';
import { netOf } from '../../../table/queries.ts';
import { paymentsWithHalves } from '../../../table/ritual/payments.ts';
import { namesOf, ownActLine } from '../../game/acts/standing.ts';
import { endingLine, useCeremony } from '../../game/finale/ending.ts';
import { ceilingNoticeOf, drawNoticeOf, headlineOf } from '../../game/ritual/headline.ts';
import { isPaid } from '../../game/ritual/reveal.ts';
import { isInterval } from '../../game/ritual/shots.ts';
import { actWords, betName, common, formatNet, playerWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';

const balanceLine = (rack: Rack | null | undefined): string =>
  rack ? playerWords().balance(common().chips(rack.chips)) : '';

function wordsFor(command: Command): string | undefined {
  const words = playerWords();
  if (command.type === 'bet') {
    return words.placed(common().chips(command.stake * (findAnnounced(command.bet)?.chips ?? 1)), betName(command.bet));
  }
  return (words.done as Partial<Record<Command['type'], string>>)[command.type];
}

/** Wraps `send`, and words the last command that the table accepted. */
export function useAccepted(send: Send, live: LiveTable, me: string): { send: Send; accepted: string } {
  const [accepted, setAccepted] = useState('');
  return {
    accepted,
    async send(command) {
      const ok = await send(command);
      const said = ok && wordsFor(command);
      // After a zero, a choice may be made before the payments are told.
      if (said) setAccepted(live.view?.draw ? said : `${said} ${balanceLine(live.own[me]?.rack)}`);
      return ok;
    },
  };
}

function outcomeOf({ view, live, rack, gap, elapsed }: Props): string | undefined {
  const act = isInterval(view, live.now()) && view.acts.at(-1);
  if (act) return `${actWords().interval}. ${actWords().act(view.act)}. ${common().winners([namesOf(act)])}`;
  if (view.phase === 'betting') return gap ?? (rack ? ownActLine(view, rack.id) : undefined);
  if (view.phase === 'spinning') return common().ballRuns;
  if (!view.draw || !rack || !isPaid(view, rack.payments, elapsed)) return undefined;
  const payments = paymentsWithHalves(rack);
  const net = payments.length > 0 ? `${playerWords().net} ${formatNet(netOf(payments))}. ` : '';
  return net + balanceLine(rack);
}

interface Props {
  readonly view: GameView;
  readonly live: LiveTable;
  readonly rack: Rack | null;
  /** How far the lead is, in the last three. */
  readonly gap?: string;
  readonly elapsed: number;
  readonly accepted?: string;
}

/** For screen readers: the phase, each accepted bet, the result and the balance. Never the seconds. */
export function Announcer(props: Props): JSX.Element {
  const { view, live, accepted } = props;
  const told = useCeremony(view, live);
  const outcome = view.phase === 'finished' ? endingLine(view, told) : outcomeOf(props);
  const lines = [drawNoticeOf(view), ceilingNoticeOf(view), headlineOf(view), { text: outcome, lang: undefined }];
  return (
    <div class="spoken-only">
      <div aria-live="polite" data-announces="phase">
        {lines.map(
          (line) =>
            line?.text && (
              <p key={line.text} lang={line.lang}>
                {line.text}
              </p>
            ),
        )}
      </div>
      <p aria-live="polite" data-announces="bet">
        {accepted}
      </p>
    </div>
  );
}
