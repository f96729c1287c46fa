import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { ClientFrame, Greeting, ServerFrame, Update } from '../../src/protocol/frames.ts';
import type { Answer } from '../game.ts';
import { Answers } from './answers.ts';
import { meterOf } from './meter.ts';
import { newId } from './our-api.ts';

export type Frame = ServerFrame | Update;

export const isUpdate = (frame: Frame): frame is Update => !('type' in frame);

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
    port: number,
    code: string,
    greeting: Greeting,
    observe?: (update: Update) => void,
  ): Promise<OurScreen> {
    const url = `ws://127.0.0.1:${port}/api/tables/${code}/live?feed`;
    const socket = new WebSocket(url, { skipUTF8Validation: true });
    const first = JSON.parse(String((await once(socket, 'message'))[0])) as ServerFrame;
    if (first.type !== 'feed') throw new Error(`No feed: ${JSON.stringify(first)}`);
    const screen = new OurScreen(socket);
    const { answers } = screen;
    socket.on('message', (data: Buffer) => {
      if (!observe && !answers.isWaiting) return;
      const frame = JSON.parse(data.toString()) as Frame;
      if (isUpdate(frame)) {
        observe?.(frame);
        for (const id of frame.accepted ?? []) answers.give(id, undefined);
        return;
      }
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
