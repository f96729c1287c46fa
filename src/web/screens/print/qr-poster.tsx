import type { JSX } from 'preact';
import type { Settings } from '../../../table/settings.ts';
import { IS_HOSTED } from '../../platform/edition.ts';
import { common, printWords, stageWords, standWords } from '../../platform/language/words.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { Letterhead } from './letterhead.tsx';
import { Heading } from './parts.tsx';

interface Props {
  readonly origin: string;
  readonly code: string;
  /** Once the table is found. */
  readonly settings: Settings | undefined;
}

export function QrPoster({ origin, code, settings }: Props): JSX.Element {
  const words = printWords().poster;
  const url = `${origin}/${code}`;
  return (
    <div class="kit-poster">
      <Letterhead title={settings?.title} />
      <Heading title={(settings?.stand ? standWords() : stageWords()).scan} />
      {!IS_HOSTED && <p>{words.wifi}</p>}
      <QrCode url={url} label={common().qr(url)} />
      <b class="kit-code">{code}</b>
      <p>
        {words.type}
        <br />
        <b>{url}</b>
      </p>
    </div>
  );
}
