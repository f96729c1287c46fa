import './gallery.css';
import type { JSX } from 'preact';
import type { LiveTable } from '../../../client/live-table.ts';
import { pendingGuess } from '../../../client/predict.ts';
import { REACTIONS } from '../../../protocol/frames.ts';
import type { GameView } from '../../../protocol/views/game-view.ts';
import { traitsOf } from '../../../rules/wheel.ts';
import { whyNoBet } from '../../../table/queries.ts';
import { galleryWords } from '../../platform/language/words.ts';
import type { Send } from '../../platform/live/use-sender.ts';
import { EMOJI } from './reactions.tsx';

interface Props {
  readonly view: GameView;
  readonly live: LiveTable;
  readonly me: string;
  readonly send: Send;
  readonly prompt: string;
}

/** What a spectator has in place of the chip rack. */
export function GalleryDock({ view, live, me, send, prompt }: Props): JSX.Element {
  const words = galleryWords();
  const open = !whyNoBet(view);
  const saved = live.own[me]?.gallery?.guess;
  const guess = pendingGuess(live, view, me) ?? saved;
  const verdict = view.draw && guess && (traitsOf(view.draw.number)?.colour === guess ? words.right : words.wrong);
  return (
    <div class="gallery-dock">
      <div class="guesses">
        <p role="status">{verdict || prompt}</p>
        {(['rouge', 'noir'] as const).map((colour) => (
          <button
            key={colour}
            type="button"
            class={colour}
            aria-pressed={guess === colour && (guess === saved || 'mixed')}
            aria-disabled={!open}
            onClick={() => open && send({ type: 'guess', round: view.round, colour })}
          >
            {words.colours[colour]}
          </button>
        ))}
      </div>
      {view.reactions && (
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
