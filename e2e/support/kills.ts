import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { DROP_MS } from '../../src/table/ritual/timing.ts';
import { scratchFolder, spawnServer } from './cli.ts';

export const PHASES = ['lobby', 'betting', 'spinning', 'closed', 'result', 'finished'];

const CHIPS = 10_000;
const NAMES = Array.from({ length: 12 }, (_, seat) => `Player ${seat + 1}`);
const BETS = ['rouge', 'noir', '17', '0-1', 'pair'];
const BUSY_TABLES = 3;

let serial = 0;

/** A table of 12, with every command sent to it and what came of it. */
export async function openGame(server, wheel = 'real') {
  const table = await server.openTable({ wheel, croupier: 'human', minutes: null, chips: CHIPS }, NAMES);
  const { code, croupierToken, seats } = table;
  return { code, croupierToken, seats, sent: [] };
}

function note(game, token, command) {
  const sent = { token, command: { id: `k${++serial}`, ...command }, version: undefined, status: undefined };
  game.sent.push(sent);
  return sent;
}

async function overHttp(table, sent) {
  const { status, body } = await table.send(sent.token, sent.command);
  Object.assign(sent, { status, version: body.version });
}

async function overSocket(table) {
  const { socket, say } = await table.socket();
  let waiting = null;
  socket.on('error', () => {});
  socket.on('message', (data) => {
    const frame = JSON.parse(data);
    if (frame.id && frame.id === waiting?.id) waiting.resolve(frame);
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  return async (_, sent) => {
    const answer = new Promise((resolve) => {
      waiting = { id: sent.command.id, resolve };
    });
    say({ ...sent.command, token: sent.token });
    const frame = await Promise.race([answer, closed.then(() => null)]);
    if (!frame) throw new Error('The socket closed.');
    Object.assign(sent, { status: frame.status ?? 200, version: frame.version });
  };
}

export async function croupier(server, game, ...commands) {
  for (const command of commands) {
    const sent = note(game, game.croupierToken, typeof command === 'string' ? { type: command } : command);
    await overHttp(server.table(game.code), sent);
    assert.equal(sent.status, 200, `${JSON.stringify(command)} is refused`);
  }
}

/**
 * Every player bets without a pause, half over HTTP and half over sockets, until the server goes.
 * `interrupt` is called after `answers` answers, while the other players wait for theirs.
 */
export async function betUntilStopped(server, games, answers, interrupt) {
  const players = games.flatMap((game) => game.seats.map((token, seat) => ({ game, token, seat })));
  const ways = await Promise.all(
    players.map(({ game, seat }) => (seat % 2 === 0 ? overHttp : overSocket(server.table(game.code)))),
  );
  let answered = 0;
  let stopped = null;
  await Promise.all(
    players.map(async ({ game, token }, index) => {
      for (let going = true; going; ) {
        const sent = note(game, token, { type: 'bet', round: 1, bet: BETS[serial % BETS.length], stake: 1 });
        await ways[index](server.table(game.code), sent).catch(() => {});
        going = sent.status === 200;
        if (going && ++answered === answers) stopped = interrupt();
      }
    }),
  );
  assert.ok(stopped, 'The players were turned away before the interruption.');
  return await stopped;
}

/** Sends again what had no answer, then compares the stored log with what the senders were told. */
export async function resendAndCheck(server, game) {
  const table = server.table(game.code);
  const readLog = async () => (await server.call('GET', `${table.path}/record`)).body.changes ?? [];
  const found = await readLog();
  const acknowledged = game.sent.filter(({ status }) => status === 200);
  const isIn = (log, { token, command, version }) => {
    const change = log[version - 1];
    if (command.type !== 'bet') return change !== undefined;
    const [event] = change?.events ?? [];
    return event?.player === `p${game.seats.indexOf(token) + 1}` && event.stakes?.[0].bet === command.bet;
  };
  const problems = acknowledged.filter((sent) => !isIn(found, sent)).map(({ command }) => `lost ${command.id}`);

  const unanswered = game.sent.filter(({ status }) => status !== 200);
  await Promise.all(unanswered.map((sent) => overHttp(table, sent)));
  // A sender who missed the answer would send it again too.
  for (const sent of new Map(acknowledged.map((each) => [each.token, each])).values()) {
    const { version } = (await table.send(sent.token, sent.command)).body;
    if (version !== sent.version) problems.push(`${sent.command.id} went from version ${sent.version} to ${version}`);
  }

  const log = await readLog();
  problems.push(
    ...unanswered.filter((sent) => !isIn(log, sent)).map(({ command }) => `could not resend ${command.id}`),
  );
  const bets = game.sent.filter(({ command }) => command.type === 'bet');
  const placed = log.flatMap(({ events }) => events).filter(({ type }) => type === 'placed').length;
  if (placed !== bets.length || new Set(bets.map(({ version }) => version)).size !== placed) {
    problems.push(`${bets.length} bets were sent and ${placed} placed`);
  }
  const state = await table.state();
  const held = [...state.players.map(({ chips }) => chips), ...state.bets.map(({ stake }) => stake)];
  if (held.reduce((sum, chips) => sum + chips, state.bank) !== NAMES.length * CHIPS) problems.push('chips are missing');

  return {
    state,
    acknowledged: acknowledged.length,
    resent: unanswered.length,
    savedUnanswered: unanswered.filter(({ version }) => version <= found.length).length,
    problems: problems.map((problem) => `${game.code}: ${problem}`),
  };
}

/** A table with stakes on it, in a phase. Only the virtual wheel has a number to keep while it is closed. */
async function gameIn(server, phase, number) {
  const game = await openGame(server, phase === 'closed' ? 'virtual' : 'real');
  const [open, ...later] = ['open', 'launch', 'close', { type: 'result', number }, 'finish'].slice(
    0,
    PHASES.indexOf(phase),
  );
  if (!open) return game;
  await croupier(server, game, open);
  const bet = (seat) => ({ type: 'bet', round: 1, bet: BETS[seat % BETS.length], stake: 1 + seat });
  await Promise.all(game.seats.map((token, seat) => overHttp(server.table(game.code), note(game, token, bet(seat)))));
  await croupier(server, game, ...later);
  return game;
}

function changesBetween(before, after) {
  const hasLanded =
    before.phase === 'closed' && after.phase === 'result' && after.draw.settledAt >= before.spin.closedAt + DROP_MS;
  const kept = hasLanded ? ['round'] : ['phase', 'round', 'players', 'bets', 'history', 'draw', 'bank'];
  const changed = kept.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  if (before.spin?.number !== after.spin?.number) changed.push('number');
  return changed.map((key) => `${before.code}: ${key} changed across a kill in ${before.phase}`);
}

/** Kills one server again and again on the same folder, each time with a table in the next phase and others betting. */
export async function killRepeatedly(kills, atEnd) {
  const args = ['--data', scratchFolder(atEnd)];
  const totals = { kills: {}, acknowledged: 0, resent: 0, savedUnanswered: 0, problems: [] };
  const lastSeen = [];
  let server = await spawnServer(args, atEnd);

  for (let kill = 0; kill < kills; kill += 1) {
    const busy = await Promise.all(
      Array.from({ length: BUSY_TABLES }, (_, index) => gameIn(server, index % 2 ? 'spinning' : 'betting')),
    );
    const watched = await gameIn(server, PHASES[kill % PHASES.length], (kill * 7) % 37);
    const before = await server.table(watched.code).state();
    // The timer lets the kill fall anywhere in the server's work, and not just after an answer.
    const killSoon = () => wait(kill % 7).then(() => server.stop('SIGKILL'));
    await betUntilStopped(server, busy, 60 + ((kill * 37) % 120), killSoon);
    totals.kills[before.phase] = (totals.kills[before.phase] ?? 0) + 1;

    server = await spawnServer(args, atEnd);
    for (const found of await Promise.all([watched, ...busy].map((game) => resendAndCheck(server, game)))) {
      for (const count of ['acknowledged', 'resent', 'savedUnanswered']) totals[count] += found[count];
      totals.problems.push(...found.problems);
      if (found.state.code === watched.code) totals.problems.push(...changesBetween(before, found.state));
      lastSeen.push(found.state);
    }
  }

  // No later kill may have harmed an earlier table.
  for (const seen of lastSeen) totals.problems.push(...changesBetween(seen, await server.table(seen.code).state()));
  return totals;
}
