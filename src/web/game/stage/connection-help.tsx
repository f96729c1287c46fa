import './connection-help.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { networkWords, stageWords } from '../../platform/language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';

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
