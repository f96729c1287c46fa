// Socket.IO's wire format on a bare WebSocket: its own client would decode every broadcast on every socket.
import { WebSocket } from 'ws';
import { type Answer, CHIPS, croupierOf, observerOf, type SystemClient, screensOf } from '../game.ts';
import { Answers } from './answers.ts';
import { meterOf } from './meter.ts';

const PACKET = { open: '0', ping: '2', pong: '3', connect: '40', event: '42', ack: '43' };

function connect(port: number, auth: object, onPacket: (packet: string) => void): Promise<WebSocket> {
  const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
  const socket = new WebSocket(url, { skipUTF8Validation: true });
  return new Promise((resolve, reject) => {
    socket.once('error', reject).on('message', (data: Buffer) => {
      const packet = data.toString();
      if (packet === PACKET.ping) socket.send(PACKET.pong);
      else if (packet.startsWith(PACKET.open)) socket.send(PACKET.connect + JSON.stringify(auth));
      else if (packet.startsWith(PACKET.connect)) resolve(socket);
      else onPacket(packet);
    });
  });
}

export const socketIoClient: SystemClient = async (port, table, seating, onSeen) => {
  const code = `T${table}`;
  const answers = new Answers();
  const sockets: WebSocket[] = [];
  let lastId = 0;

  function receive(screen: number, packet: string): void {
    if (packet.startsWith(PACKET.ack)) {
      const start = packet.indexOf('[');
      const [{ error }] = JSON.parse(packet.slice(start)) as [{ error?: string }];
      answers.give(Number(packet.slice(2, start)), error);
    } else if (screen === observerOf(seating) && packet.startsWith(PACKET.event)) {
      const [name, ...placings] = JSON.parse(packet.slice(2)) as [string, ...[seat: number, bet: string][]];
      if (name === 'placed') for (const [seat, bet] of placings) onSeen(seat, bet);
    }
  }

  function emit(screen: number, name: string, body: object): Promise<Answer> {
    lastId += 1;
    sockets[screen]?.send(`${PACKET.event}${lastId}${JSON.stringify([name, body])}`);
    return answers.expect(lastId);
  }

  for (let screen = 0; screen < screensOf(seating); screen += 1) {
    const plays = screen < seating.players;
    const auth = {
      code,
      ...(plays && { seat: screen, chips: CHIPS }),
      croupier: screen === croupierOf(seating),
      seesStakes: !(seating.stage && plays),
    };
    sockets.push(await connect(port, auth, (packet) => receive(screen, packet)));
  }
  return {
    code,
    round: 0,
    meters: sockets.map(meterOf),
    bet: (seat, bet) => emit(seat, 'bet', bet),
    step: (step) => emit(croupierOf(seating), 'step', step),
    close() {
      for (const socket of sockets) socket.close();
    },
  };
};
