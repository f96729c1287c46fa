import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Update } from '../../src/protocol/feed/update.ts';
import type { ClientFrame, Greeting, ServerFrame } from '../../src/protocol/frames.ts';
import type { Answer, Bet, OnSeen } from '../game.ts';
import { Answers } from './answers.ts';
import { meterOf } from './meter.ts';
import { newId } from './our-api.ts';

export type Frame = ServerFrame | Update;

export const isUpdate = (frame: Frame): frame is Update => Array.isArray(frame);

/** Notices the bets of a table in the frames of one screen. */
export interface Observer {
  expect?(seat: number, bet: Bet): void;
  read(frame: Frame): void;
}

/** One of the two that our server speaks. */
export interface Protocol {
  readonly query: string;
  /** Throws unless the first frame is this protocol's. */
  checkFirst(frame: ServerFrame): void;
  acknowledgedIn(frame: Frame): readonly string[];
  /** `players` is their ids, by seat. */
  observer(players: readonly string[], onSeen: OnSeen): Observer;
}

/** One socket to our server. Unless it observes, it parses frames only while it waits for an answer. */
export class OurScreen {
  readonly meter: () => number;
  private readonly socket: WebSocket;
  private readonly answers = new Answers();

  private constructor(socket: WebSocket) {
    this.socket = socket;
    this.meter = meterOf(socket);
  }

  static async open(
    protocol: Protocol,
    port: number,
    code: string,
    greeting: Greeting,
    observer?: Observer,
  ): Promise<OurScreen> {
    const url = `ws://127.0.0.1:${port}/api/tables/${code}/live${protocol.query}`;
    const socket = new WebSocket(url, { skipUTF8Validation: true });
    protocol.checkFirst(JSON.parse(String((await once(socket, 'message'))[0])) as ServerFrame);
    const screen = new OurScreen(socket);
    const { answers } = screen;
    socket.on('message', (data: Buffer) => {
      if (!observer && !answers.isWaiting) return;
      const frame = JSON.parse(data.toString()) as Frame;
      observer?.read(frame);
      for (const id of protocol.acknowledgedIn(frame)) answers.give(id, undefined);
      if (isUpdate(frame)) return;
      if (frame.type === 'welcome') answers.give('hello', undefined);
      if (frame.type !== 'refused') return;
      if (frame.id === null) throw new Error(`A frame was refused: ${JSON.stringify(frame.error)}`);
      answers.give(frame.id, frame.error.code);
    });
    screen.send({ type: 'hello', ...greeting });
    await answers.expect('hello');
    return screen;
  }

  send(frame: ClientFrame): void {
    this.socket.send(JSON.stringify(frame));
  }

  command(command: object, token: string): Promise<Answer> {
    const id = newId();
    this.socket.send(JSON.stringify({ ...command, id, token, seen: { restarts: 0 } }));
    return this.answers.expect(id);
  }

  close(): void {
    this.socket.close();
  }
}
