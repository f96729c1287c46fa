import type { JSX } from 'preact';
import { MAX_PLAYERS } from '../../../table/settings.ts';
import { playerWords } from '../../i18n/player.ts';
import { useOwners } from '../../parts/chip.tsx';
import { Notices } from '../../parts/notices.tsx';
import { shownBets } from '../../show/reveal.ts';
import { Stacks } from '../../tapis/stacks.tsx';
import { PhoneFrame, type TableProps } from './phone-frame.tsx';

export function WatchScreen({ onPlay, ...props }: TableProps & { onPlay: () => void }): JSX.Element {
  const { table, live } = props;
  const words = playerWords();
  const owners = useOwners(table.players);
  return (
    <>
      <PhoneFrame
        {...props}
        badge={null}
        layers={(orientation, elapsed) => (
          <Stacks orientation={orientation} owners={owners} bets={shownBets(table, elapsed)} signed />
        )}
        dock={
          <div class="aside-note">
            <p>{words.watching}</p>
            {table.players.length < MAX_PLAYERS && (
              <button type="button" class="button" onClick={onPlay}>
                {words.play}
              </button>
            )}
          </div>
        }
        menu={null}
      />
      <Notices live={live} />
    </>
  );
}
