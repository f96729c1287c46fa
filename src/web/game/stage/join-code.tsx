import './join-code.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { formatOf } from '../../../table/format.ts';
import { common, networkWords, stageWords } from '../../platform/language/words.ts';
import { pickOrigin } from '../../platform/live/use-join-origin.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Fit } from '../../ui/fit.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { QrCode } from '../../ui/invitation.tsx';
import { formatWords } from '../ritual/format-words.ts';

interface Props {
  readonly origins: readonly string[] | undefined;
  readonly view: GameView;
}

export function JoinPoster({
  origins,
  view,
  small,
  onPick,
}: Props & { small: boolean; onPick: () => void }): JSX.Element {
  const { code } = view;
  const url = origins?.[0] && `${origins[0]}/${code}`;
  function pick({ currentTarget }: JSX.TargetedEvent<HTMLSelectElement>): void {
    pickOrigin(currentTarget.value);
    onPick();
  }
  return (
    <div class={`join-poster${small ? ' small' : ''}`}>
      <p>{origins && (url ? formatWords(view).scan : common().noNetwork)}</p>
      {url && <QrCode url={url} label={common().qr(url)} />}
      <b class="code">{code}</b>
      {url && origins.length === 1 && <Fit text={url} />}
      {url && origins.length > 1 && (
        <select aria-label={stageWords().address} title={stageWords().address} value={origins[0]} onChange={pick}>
          {origins.map((origin) => (
            <option key={origin} value={origin}>
              {origin}/{code}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function JoinCorner({ origins, view }: Props): JSX.Element {
  const { code } = view;
  const url = origins?.[0] && `${origins[0]}/${code}`;
  return (
    <div class="join-corner">
      {(!url || formatOf(view).seatedBy === 'croupier') && formatWords(view).toJoin}
      {url && <QrCode url={url} label={common().qr(url)} />}
      <b class="code">{code}</b>
    </div>
  );
}

function Advice({ code }: { code: string }): JSX.Element {
  return (
    <>
      {networkWords().causes.map(([cause, cure]) => (
        <p key={cause}>
          <b>{cause}</b> {cure}
        </p>
      ))}
      <a class="button" href={`/${code}/shared`}>
        {stageWords().shareInstead}
      </a>
    </>
  );
}

/** Stands where the players will, for as long as no phone has arrived. */
export function ConnectionHelp({ code }: { code: string }): JSX.Element {
  return (
    <section class="connection-help">
      <h2>{networkWords().noPhone}</h2>
      <Advice code={code} />
    </section>
  );
}

export function ConnectionHelpButton({ code }: { code: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { noPhone } = networkWords();
  return (
    <>
      <IconButton name="away" label={noPhone} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={noPhone} onClose={() => setOpen(false)}>
          <div class="connection-advice">
            <Advice code={code} />
          </div>
        </Dialog>
      )}
    </>
  );
}
