// The smallest equivalent on Socket.IO: rooms, default settings, nothing saved. With `batched`, stakes leave together.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { place, takeStep } from './rules.js';

/** Colyseus's default patch rate. */
const BEAT_MS = 50;

const [host, port, batched] = process.argv.slice(2);
const http = createServer();
const io = new Server(http);
const tables = new Map();

/** @param {string} code @returns {string} The room of the screens that see every stake. */
const tapisOf = (code) => `${code}/tapis`;

/** @param {string} code @returns {{ add(placing: unknown[]): void, flush(): void }} */
function newBatch(code) {
  const since = performance.now();
  const placings = [];
  const flush = () => {
    if (placings.length > 0) io.to(tapisOf(code)).emit('placed', ...placings.splice(0));
  };
  return {
    flush,
    add(placing) {
      if (placings.push(placing) === 1) setTimeout(flush, BEAT_MS - ((performance.now() - since) % BEAT_MS));
    },
  };
}

io.on('connection', (socket) => {
  const { code, seat, chips, croupier, seesStakes } = socket.handshake.auth;
  if (!tables.has(code)) tables.set(code, { phase: 'lobby', round: 0, players: [], batch: batched && newBatch(code) });
  const table = tables.get(code);
  const ranking = () => table.players.map((player) => player.chips);
  if (seat !== undefined) table.players[seat] = { chips, staked: 0, stakes: new Map() };
  socket.join(seesStakes ? [code, tapisOf(code)] : code);
  io.to(code).emit('seated', ranking());

  socket.on('bet', (placing, acknowledge) => {
    const error = place(table, table.players[seat], placing);
    if (error) return acknowledge({ error });
    const total = table.players[seat].stakes.get(placing.bet);
    acknowledge({ total });
    if (batched) table.batch.add([seat, placing.bet, total]);
    else socket.to(tapisOf(code)).emit('placed', [seat, placing.bet, total]);
  });

  socket.on('step', (step, acknowledge) => {
    if (!croupier) return acknowledge({ error: 'forbidden' });
    if (batched) table.batch.flush();
    takeStep(table, step);
    acknowledge({});
    const paid = step.type === 'result' && { number: table.number, chips: ranking() };
    io.to(code).emit('phase', { phase: table.phase, round: table.round, ...paid });
  });

  socket.on('disconnect', () => {
    if (!io.sockets.adapter.rooms.has(code)) tables.delete(code);
  });
});

http.listen(Number(port), host);
