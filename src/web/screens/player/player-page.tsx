import './player.css';
import type { JSX } from 'preact';
import { playerOf } from '../../../table/queries.ts';
import type { ScreenProps } from '../../app/screen.ts';
import { useLive, useRedraw } from '../../app/use-live.ts';
import { recall, remember, seatKey } from '../../app/wallet.ts';
import { Waiting } from '../../parts/notices.tsx';
import { JoinForm } from './join-form.tsx';
import { PlayScreen } from './play-screen.tsx';
import { WatchScreen } from './watch-screen.tsx';

/** `/CODE`: the seat that this browser holds, or else the way in. */
export function PlayerPage({ backend, code }: ScreenProps): JSX.Element {
  const redraw = useRedraw();
  const token = recall(seatKey(code));
  const watching = recall(`watching.${code}`) !== undefined;
  const live = useLive(backend, code, [token], watching);
  const { table } = live;
  if (!table || live.failure) return <Waiting live={live} />;

  function keep(key: string, value: string): void {
    remember(key, value);
    redraw();
  }

  const member = token ? live.memberOf(token) : null;
  const player = playerOf(table, member ?? null);
  if (player && token) return <PlayScreen backend={backend} live={live} table={table} token={token} me={player.id} />;
  if (member !== null && !table.departed.some(({ id }) => id === member)) return <Waiting live={live} />;
  if (watching || table.phase === 'finished') {
    return <WatchScreen backend={backend} live={live} table={table} onPlay={() => keep(`watching.${code}`, '')} />;
  }
  return (
    <JoinForm
      backend={backend}
      table={table}
      seatLost={token !== undefined}
      onSeated={(seatToken) => keep(seatKey(code), seatToken)}
      onWatch={() => keep(`watching.${code}`, 'yes')}
    />
  );
}
