import './gallery.css';
import type { JSX } from 'preact';
import { REACTIONS } from '../../../client/backend.ts';
import type { LiveTable } from '../../../client/live-table.ts';
import { isUnconfirmed } from '../../../client/predict.ts';
import { traitsOf } from '../../../rules/wheel.ts';
import { whyNoBet } from '../../../table/queries.ts';
import type { Table } from '../../../table/state.ts';
import { galleryWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { EMOJI } from './emoji.ts';

interface Props {
  readonly table: Table;
  readonly live: LiveTable;
  readonly me: string;
  readonly send: Send;
  readonly prompt: string;
}

/** What a spectator has in place of the chip rack. */
export function GalleryDock({ table, live, me, send, prompt }: Props): JSX.Element {
  const words = galleryWords();
  const open = !whyNoBet(table);
  const guessIn = ({ gallery }: Table): string | undefined => gallery.find(({ id }) => id === me)?.guess ?? undefined;
  const guess = guessIn(table);
  const verdict = table.draw && guess && (traitsOf(table.draw.number)?.colour === guess ? words.right : words.wrong);
  return (
    <div class="gallery-dock">
      <div class="guesses">
        <p role="status">{verdict ?? prompt}</p>
        {(['rouge', 'noir'] as const).map((colour) => (
          <button
            key={colour}
            type="button"
            class={colour}
            aria-pressed={guess === colour && (isUnconfirmed(table, guessIn) ? 'mixed' : true)}
            aria-disabled={!open}
            onClick={() => open && send({ type: 'guess', round: table.round, colour })}
          >
            {words.colours[colour]}
          </button>
        ))}
      </div>
      {table.reactions && (
        <fieldset class="reactions" aria-label={words.react} data-repeatable>
          {REACTIONS.map((reaction) => (
            <button
              key={reaction}
              type="button"
              aria-label={words.reactions[reaction]}
              onClick={() => live.react(reaction)}
            >
              {EMOJI[reaction]}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
