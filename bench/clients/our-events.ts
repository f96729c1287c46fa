// The socket's default protocol, which sends every event to every screen. Earlier commits speak no other.
import { isUpdate, type Protocol } from './our-screen.ts';

export const EVENTS: Protocol = {
  query: '',
  checkFirst(frame) {
    if (frame.type !== 'view') throw new Error(`No view: ${JSON.stringify(frame)}`);
  },
  acknowledgedIn: (frame) => (!isUpdate(frame) && frame.type === 'ack' ? [frame.id] : []),
  observer: (players, onSeen) => ({
    read(frame) {
      if (isUpdate(frame) || frame.type !== 'changes') return;
      for (const event of frame.changes.flatMap(({ events }) => events)) {
        if (event.type === 'placed') for (const { bet } of event.stakes) onSeen(players.indexOf(event.player), bet);
      }
    },
  }),
};
