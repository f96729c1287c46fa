import './join-code.css';
import type { JSX } from 'preact';
import { common, stageWords, standWords } from '../../platform/language/words.ts';
import { pickOrigin } from '../../platform/live/use-join-origin.ts';
import { Fit } from '../../ui/fit.tsx';
import { QrCode } from '../../ui/qr-code.tsx';

interface Props {
  readonly origins: readonly string[] | undefined;
  readonly code: string;
  /** Only its croupier gives seats, so the code is for watching. */
  readonly stand: boolean;
}

export function JoinPoster({
  origins,
  code,
  stand,
  small,
  onPick,
}: Props & { small: boolean; onPick: () => void }): JSX.Element {
  const url = origins?.[0] && `${origins[0]}/${code}`;
  function pick({ currentTarget }: JSX.TargetedEvent<HTMLSelectElement>): void {
    pickOrigin(currentTarget.value);
    onPick();
  }
  return (
    <div class={`join-poster${small ? ' small' : ''}`}>
      <p>{origins && (url ? (stand ? standWords() : stageWords()).scan : common().noNetwork)}</p>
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

export function JoinCorner({ origins, code, stand }: Props): JSX.Element {
  const url = origins?.[0] && `${origins[0]}/${code}`;
  return (
    <div class="join-corner">
      {stand ? standWords().toWatch : !url && stageWords().toPlay}
      {url && <QrCode url={url} label={common().qr(url)} />}
      <b class="code">{code}</b>
    </div>
  );
}
