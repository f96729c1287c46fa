import { useEffect, useRef } from 'preact/hooks';
import type { Table } from '../../../table/state.ts';
import type { ScreenProps } from '../../platform/screen.ts';
import { sharedTokens } from '../../platform/storage/shared-seats.ts';

/** When everybody plays on this one screen, a game that ends under the desk goes to its podium. */
export function usePodiumAtEnd({ backend, code, go }: ScreenProps, table: Table | undefined): void {
  const wasPlaying = useRef(false);
  useEffect(() => {
    if (!table) return;
    const people = table.players.filter(({ bot }) => !bot).length;
    const onOneScreen = backend.inPage || sharedTokens(code).length >= Math.max(1, people);
    if (table.phase === 'finished' && wasPlaying.current && onOneScreen) go(`/${code}/shared`);
    wasPlaying.current = table.phase !== 'finished';
  }, [table?.phase]);
}
