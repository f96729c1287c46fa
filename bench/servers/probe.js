// Loaded with --import into every server, so that all are measured by the same code.
import { subscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';

/** @type {Set<import('node:net').Socket>} */
const sockets = new Set();
const closed = { bytesIn: 0, bytesOut: 0 };

subscribe('net.server.socket', ({ socket }) => {
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    closed.bytesIn += socket.bytesRead;
    closed.bytesOut += socket.bytesWritten;
  });
});

/** @returns {import('../server-process.ts').Reading} */
function read() {
  let { bytesIn, bytesOut } = closed;
  for (const socket of sockets) {
    bytesIn += socket.bytesRead;
    bytesOut += socket.bytesWritten;
  }
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  return { cpuUs: user + system, rss, heapUsed, bytesIn, bytesOut };
}

/** @type {import('node:inspector/promises').Session | undefined} */
let session;

/** @param {string} method @returns {Promise<{ profile?: object }>} */
async function inspect(method) {
  if (!session) {
    session = new (await import('node:inspector/promises')).Session();
    session.connect();
  }
  return session.post(method);
}

/** @param {import('../server-process.ts').Question} question @returns {Promise<void>} */
async function answer(question) {
  if (question.type === 'collect') await inspect('HeapProfiler.collectGarbage');
  if (question.type === 'start-profile') await inspect('Profiler.enable').then(() => inspect('Profiler.start'));
  if (question.type === 'save-profile') {
    writeFileSync(question.file, JSON.stringify((await inspect('Profiler.stop')).profile));
  }
  process.send({ reading: read() });
}

// Worker threads inherit --import, and have no channel.
if (process.channel) process.on('message', answer).on('disconnect', () => process.exit());
// A server that cannot start must still be able to end.
process.channel?.unref();
