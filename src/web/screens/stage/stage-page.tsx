import type { JSX } from 'preact';
import type { ScreenProps } from '../../app/screen.ts';
import { useCroupier } from '../../app/use-croupier.ts';
import { Waiting } from '../../parts/notices.tsx';
import { Controls } from './controls.tsx';
import { Stage } from './stage.tsx';

export function StagePage(props: ScreenProps): JSX.Element {
  const { live, token, send, refusal } = useCroupier(props, { showsReactions: true });
  const { table } = live;
  if (!table || live.failure) return <Waiting live={live} />;
  const deserted =
    table.phase !== 'lobby' && table.players.some(({ bot }) => !bot) && live.status.connected.length === 0;
  const controls = token && <Controls backend={props.backend} {...{ table, token, send, deserted }} />;
  return <Stage backend={props.backend} live={live} table={table} controls={controls} refusal={refusal} />;
}
