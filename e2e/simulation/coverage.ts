import type { Change, TableEvent } from '../../src/table/events.ts';
import type { Journal } from './journal.ts';

/** Counts each type of event, and those of a hall, a final or a stand apart as well. */
export function countEvents(log: readonly Change[], journal: Journal): void {
  let [opened, inFinal] = ['', false];
  for (const event of log.flatMap(({ events }): readonly TableEvent[] => events)) {
    if (event.type === 'created') opened = event.settings.stand ? 'stand' : event.settings.tables > 1 ? 'hall' : '';
    journal.count(`event: ${event.type}`);
    if (inFinal || opened) journal.count(`${inFinal ? 'final' : opened}: ${event.type}`);
    if (event.type === 'final-called' && event.lots) journal.count('final: lots');
    if (event.type === 'final-called') inFinal = true;
    if (event.type === 'joined' && event.player.startsWith('s')) journal.count('queue: seated');
    if (event.type === 'restarted' && event.rematch) {
      if (inFinal) journal.count('final: rematch');
      inFinal = false;
    }
  }
}
