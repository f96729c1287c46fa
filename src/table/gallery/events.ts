import * as v from 'valibot';
import { nullable, text } from '../event-fields.ts';

export const GALLERY_EVENTS = {
  arrived: { spectator: text, name: nullable(text) },
  guessed: { member: text, colour: v.picklist(['rouge', 'noir']) },
  queued: { spectator: text, name: text },
  unqueued: { spectator: text },
};
