import { type FormatName, formatOf } from '../../table/format.ts';
import type { GameState } from '../../table/state.ts';
import type { HostSlots } from '../game/slots.ts';
import { FINAL_HOST } from './final/host.tsx';
import { HALL_HOST } from './hall/host.tsx';
import { STAND_HOST } from './stand/host.tsx';

const BY_NAME: Record<FormatName, HostSlots> = { table: {}, hall: HALL_HOST, final: FINAL_HOST, stand: STAND_HOST };

export function hostSlotsOf(game: GameState): HostSlots {
  const { name, hasTables } = formatOf(game);
  return { ...(hasTables && HALL_HOST), ...BY_NAME[name] };
}
