// Takes the built server to the limits of docs/programmer/limits.md under a 128 MB heap, while another table plays.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import { BIN, scratchFolder, spawnServer } from '../../e2e/support/cli.ts';
import { LIMITS } from '../../src/room/access/limits.ts';
import { MAX_SPECTATORS } from '../../src/table/gallery/commands.ts';
import { MAX_IN_HALL, MAX_TABLES } from '../../src/table/settings.ts';

const cleanUps = [];
const atEnd = (cleanUp) => cleanUps.unshift(cleanUp);
const from = (address) => ({ 'X-Forwarded-For': `10.0.${address >> 8}.${address & 255}` });

/** Twenty at a time. */
async function times(count, act) {
  const answers = [];
  while (answers.length < count) {
    const group = Array.from({ length: Math.min(20, count - answers.length) }, (_, at) => act(answers.length + at));
    answers.push(...(await Promise.all(group)));
  }
  return answers;
}

function accepted({ status, body }) {
  if (status >= 300) throw new Error(body.error.message);
  return body;
}

async function measure(server, { full, old }) {
  const bystander = await server.openTable();
  await bystander.croupier('open');

  async function step(name, act) {
    let [running, worstMs] = [true, 0];
    async function play() {
      while (running) {
        const sentAt = performance.now();
        accepted(await bystander.send(bystander.seats[0], { type: 'ready', round: 1 }));
        worstMs = Math.max(worstMs, performance.now() - sentAt);
        await setTimeout(250);
      }
    }
    const startedAt = performance.now();
    const acting = act().finally(() => {
      running = false;
    });
    const [note] = await Promise.all([acting, play()]);
    const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
    console.log(`${name}: ${note}, in ${seconds} s. Another table waited ${Math.round(worstMs)} ms at most.`);
  }

  async function readRecord(code, stalled) {
    const url = `${server.origin}/api/tables/${code}/record`;
    const requests = Array.from({ length: stalled }, () => get(url, (answer) => answer.on('error', () => {})));
    let bytes = 0;
    for await (const chunk of (await fetch(url)).body) bytes += chunk.length;
    for (const request of requests) request.destroy();
    return `${Math.round(bytes / 1e6)} MB, beside ${stalled} readers who stall`;
  }

  async function connect(code, address) {
    const url = `${server.origin.replace('http', 'ws')}/api/tables/${code}/live`;
    const socket = new WebSocket(url, { headers: from(address) }).on('error', () => {});
    atEnd(() => socket.terminate());
    const frame = JSON.parse((await once(socket, 'message'))[0]);
    if (frame.type !== 'view') throw new Error(frame.error.message);
    return frame;
  }

  const storyOf = async (code) => `${accepted(await server.call('GET', `/api/tables/${code}/story`)).version} entries`;

  await step('Loading an old log', async () => `${(await connect(old, 0)).version} entries`);
  await step('Its record', () => readRecord(old, 30));
  await step('Loading a full log', async () => `${(await connect(full, 0)).version} entries`);
  await step('Its record', () => readRecord(full, 0));
  await step('Its story', () => storyOf(full));
  await step(
    'Its sockets',
    async () => (await times(LIMITS.socketsPerTable - 1, (at) => connect(full, at))).length + 1,
  );

  /** Each is set playing, and held by a socket. */
  async function openBotHalls(count, addressOf) {
    const outcomes = await times(count, async (at) => {
      const headers = from(addressOf(at));
      const opened = await server.call('POST', '/api/tables', {
        body: { tables: MAX_TABLES, bots: MAX_IN_HALL, drawSeconds: 25 },
        headers,
      });
      const { code, croupierToken: token } = opened.body;
      const started =
        code &&
        (await server.call('POST', `/api/tables/${code}/commands`, {
          token,
          headers,
          body: { id: 'go', type: 'open' },
        }));
      const answer = started ?? opened;
      if (answer.status === 429) return false;
      accepted(answer);
      return connect(code, addressOf(at));
    });
    // The bots bet, and are paid.
    await setTimeout(30_000);
    return `${outcomes.filter(Boolean).length} of ${count} play, and the others got a 429`;
  }

  await step('Halls of bots from one address', () => openBotHalls(499, () => 60_000));
  await step('Halls of bots from many', () => openBotHalls(499, (at) => 61_000 + at));

  const { path, send } = await server.openTable({ wheel: 'real' }, [...'ABCDEFGHIJKL']);
  await step('Spectators who arrive and queue', async () => {
    await times(MAX_SPECTATORS, async (at) => {
      const { token } = accepted(await server.call('POST', `${path}/spectators`, { headers: from(at) }));
      accepted(await send(token, { type: 'queue', name: `Fan ${at}` }));
    });
    return MAX_SPECTATORS;
  });

  await step('Tables in use, until the server is full', async () => {
    let inUse = 0;
    for (let isFull = false; !isFull; ) {
      await times(20, async (at) => {
        const opened = await server.call('POST', '/api/tables', { body: {}, headers: from(inUse + at) });
        const held = opened.status === 201 && (await connect(opened.body.code, inUse + at).catch(() => false));
        if (held) inUse += 1;
        else isFull = true;
      });
    }
    return `${inUse} more`;
  });
}

try {
  const folder = scratchFolder(atEnd);
  const writer = fileURLToPath(new URL('write-logs.ts', import.meta.url));
  const codes = JSON.parse(execFileSync(process.execPath, [...process.execArgv, writer, folder]).toString());
  const launcher = [process.execPath, '--max-old-space-size=128', BIN];
  const server = await spawnServer(['--data', folder, '--trust-proxy', '1'], atEnd, launcher);
  await measure(server, codes).catch((error) => {
    console.error(error, server.output());
    process.exitCode = 1;
  });
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
