import '../../ui/standings.css';
import './croupier.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HostView } from '../../../protocol/views/host-views.ts';
import type { NamedAsk } from '../../../table/state.ts';
import { deskWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Fit } from '../../ui/fit.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { useFresh } from '../../ui/tap-guard.ts';

interface Props {
  readonly view: HostView;
  readonly send: Send;
}

/** The list shows this many. The others come up as these are answered. */
const SHOWN = 8;

/** Why the croupier should look twice at an ask. */
function doubtAbout({ view }: Props, ask: NamedAsk): string | undefined {
  if (view.connected.includes(ask.player)) return deskWords().stillConnected;
  return view.asks.some((other) => other !== ask && other.player === ask.player) ? deskWords().askedTwice : undefined;
}

/** One tap for all the asks that raise no doubt. */
function AcceptButton(props: Props): JSX.Element | null {
  const words = deskWords();
  const plain = props.view.asks.filter((ask) => !doubtAbout(props, ask));
  const [first] = plain;
  const fresh = useFresh(String(first?.id));
  if (!first) return null;
  return (
    <button
      type="button"
      class="button primary accept"
      data-fresh={fresh}
      onClick={() => props.send({ type: 'accept', asks: plain.map(({ id }) => id) })}
    >
      {plain.length > 1 ? words.acceptAll(plain.length) : words.acceptNamed(first.name)}
    </button>
  );
}

function AskList(props: Props): JSX.Element {
  const { view, send } = props;
  const words = deskWords();
  const asks = view.asks;
  const shown = asks.slice(0, SHOWN);
  // An answer moves the next ask under the finger.
  const fresh = useFresh(shown.map(({ id }) => id).join());
  return (
    <>
      <p class="hint">{words.asksHint}</p>
      {asks.length > 1 && <AcceptButton {...props} />}
      <ul class="standings seat-asks" data-fresh={fresh}>
        {shown.map((ask) => (
          <li key={ask.id}>
            <div>
              <Fit text={ask.name} />
              <small>{doubtAbout(props, ask)}</small>
            </div>
            <button
              type="button"
              class="button"
              aria-label={words.acceptNamed(ask.name)}
              onClick={() => send({ type: 'accept', asks: [ask.id] })}
            >
              {words.accept}
            </button>
            <IconButton
              name="cross"
              label={words.declineNamed(ask.name)}
              onClick={() => send({ type: 'decline', asks: [ask.id] })}
            />
          </li>
        ))}
      </ul>
      {asks.length > SHOWN && <p class="hint">{words.more(asks.length - SHOWN)}</p>}
    </>
  );
}

/** For the desk. */
export function AsksCard(props: Props): JSX.Element | null {
  const { length } = props.view.asks;
  if (length === 0) return null;
  return (
    <section class="card">
      <h2 role="status">{deskWords().asks(length)}</h2>
      <AskList {...props} />
    </section>
  );
}

function AskButtons(props: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const title = deskWords().asks(props.view.asks.length);
  return (
    <>
      <button type="button" class="button quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </button>
      <AcceptButton {...props} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <AskList {...props} />
        </Dialog>
      )}
    </>
  );
}

/** For the stage, where a guest's ask must not cover the game. */
export function AskControls(props: Props): JSX.Element | null {
  return props.view.asks.length > 0 ? <AskButtons {...props} /> : null;
}
