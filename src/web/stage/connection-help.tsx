import './connection-help.css';
import type { JSX } from 'preact';
import { stageWords } from '../i18n/words.ts';

/** Stands where the players will, for as long as no phone has arrived. */
export function ConnectionHelp({ code }: { code: string }): JSX.Element {
  const words = stageWords();
  return (
    <section class="connection-help">
      <h2>{words.noPhone}</h2>
      {words.causes.map(([cause, cure]) => (
        <p key={cause}>
          <b>{cause}</b> {cure}
        </p>
      ))}
      <a class="button" href={`/${code}/shared`}>
        {words.shareInstead}
      </a>
    </section>
  );
}
