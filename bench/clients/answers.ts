import type { Answer } from '../game.ts';

/** The commands that wait for their answer. */
export class Answers {
  private readonly waiting = new Map<string | number, (answer: Answer) => void>();

  get isWaiting(): boolean {
    return this.waiting.size > 0;
  }

  expect(id: string | number): Promise<Answer> {
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  give(id: string | number, answer: Answer): void {
    this.waiting.get(id)?.(answer);
    this.waiting.delete(id);
  }
}
