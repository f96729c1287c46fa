// Joins a table, bets 5 chips on red, and says how the draw went.
// Usage: node examples/play.js http://localhost:3636 CODE [NAME]
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const [origin, code, name = 'Robot'] = process.argv.slice(2);
if (!code) stop('Usage: node examples/play.js ADDRESS CODE [NAME]');

function stop(message) {
  console.error(message);
  process.exit(1);
}

async function call(path, body, token) {
  const response = await fetch(new URL(`/api/tables/${code}${path}`, origin), {
    method: body ? 'POST' : 'GET',
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  return response.ok ? answer : stop(`${answer.error.code}: ${answer.error.message}`);
}

async function waitFor(condition) {
  for (; ; await sleep(250)) {
    const view = await call('');
    if (condition(view)) return view;
    if (view.phase === 'finished') stop('The game is over.');
  }
}

const { playerId, token } = await call('/players', { name });
// A command that is sent again with the same id is applied once.
const send = (command) => call('/commands', { id: randomUUID(), ...command }, token);

const { round, history } = await waitFor((view) => view.phase === 'betting' && !view.paused);
await send({ type: 'bet', round, bet: 'rouge', stake: 5 });
await send({ type: 'ready', round });

const after = await waitFor((view) => view.history.length > history.length);
const { chips } = after.players.find((player) => player.id === playerId);
console.log(`The number is ${after.history.at(-1)}. ${name} has ${chips} chips.`);
