// Apart from the croupier's slots, so that a phone loads none of those.
import { type FormatName, formatOf } from '../../table/format.ts';
import type { GameState } from '../../table/state.ts';
import type { PhoneSlots } from '../game/slots.ts';
import { FINAL_PHONE } from './final/phone.tsx';
import { HALL_PHONE } from './hall/phone.tsx';

const BY_NAME: Record<FormatName, PhoneSlots> = { table: {}, hall: HALL_PHONE, final: FINAL_PHONE, stand: {} };

export function phoneSlotsOf(game: GameState): PhoneSlots {
  const { name, hasTables } = formatOf(game);
  return { ...(hasTables && HALL_PHONE), ...BY_NAME[name] };
}
