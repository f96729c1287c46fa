// Follows a table on its socket, and prints each bet and number until the game ends.
// Usage: node examples/follow.js http://localhost:3636 CODE
import { WebSocket } from 'ws';

const [origin, code] = process.argv.slice(2);
if (!code) stop('Usage: node examples/follow.js ADDRESS CODE');

function stop(message) {
  console.error(message);
  process.exit(1);
}

const socket = new WebSocket(new URL(`/api/tables/${code}/live`, origin));
const names = new Map();
let version = 0;

function tell(event) {
  if (event.type === 'joined') names.set(event.player, event.name);
  if (event.type === 'placed') {
    const name = names.get(event.player) ?? event.player;
    for (const { bet, stake } of event.stakes) console.log(`${name} bets ${stake} on ${bet}.`);
  }
  if (event.type === 'settled') console.log(`The number is ${event.number}.`);
  if (event.type === 'finished') socket.close();
}

socket.on('error', (error) => stop(error.message || error.code));
socket.on('message', (data) => {
  const frame = JSON.parse(data);
  if (frame.type === 'refused') stop(`${frame.error.code}: ${frame.error.message}`);
  if (frame.type === 'view') {
    version = frame.version;
    for (const { id, name } of frame.players) names.set(id, name);
    console.log(`Table ${frame.code} has ${frame.players.length} players.`);
  }
  if (frame.type === 'changes') {
    // The first of them may be in the view already.
    for (const change of frame.changes) if (change.version > version) change.events.forEach(tell);
  }
});
