// The smallest equivalent on Socket.IO: one room for each table, default settings, nothing saved.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { PHASE_AFTER, refusalOf, settleAndClear } from './rules.js';

const http = createServer();
const io = new Server(http);
const tables = new Map();

io.on('connection', (socket) => {
  const { code, seat, chips } = socket.handshake.auth;
  if (!tables.has(code)) tables.set(code, { phase: 'lobby', round: 0, players: [], stakes: new Map() });
  const table = tables.get(code);
  if (seat !== undefined) table.players[seat] = { chips };
  socket.join(code);
  socket.emit('view', { ...table, stakes: [...table.stakes] });

  socket.on('bet', (placing, acknowledge) => {
    const error = refusalOf(table, table.players[seat], placing);
    if (error) return acknowledge({ error });
    const { bet, stake } = placing;
    const key = `${seat}:${bet}`;
    table.players[seat].chips -= stake;
    table.stakes.set(key, (table.stakes.get(key) ?? 0) + stake);
    acknowledge({});
    socket.to(code).emit('placed', { seat, bet, stake });
  });

  socket.on('step', ({ type, number }, acknowledge) => {
    if (seat !== 0) return acknowledge({ error: 'forbidden' });
    table.phase = PHASE_AFTER[type];
    if (type === 'open') table.round += 1;
    if (type === 'result') settleAndClear(table.stakes, table.players, number);
    acknowledge({});
    const paid = type === 'result' && { number, players: table.players };
    io.to(code).emit('phase', { phase: table.phase, round: table.round, ...paid });
  });

  socket.on('disconnect', () => {
    if (!io.sockets.adapter.rooms.has(code)) tables.delete(code);
  });
});

http.listen(Number(process.argv[2]), '127.0.0.1');
