import { note } from '../output.js';

const EVERY_MS = 3000;

/** Says on standard error what a long step is doing. A short one says nothing. */
export class Progress {
  #task: string | undefined;
  #rows = 0;
  readonly #timer = setInterval(() => {
    const rows = this.#rows > 0 ? `: ${this.#rows.toLocaleString('en-US')} rows so far` : '';
    if (this.#task) void note(`${this.#task}${rows}.`);
  }, EVERY_MS);

  start(task: string): void {
    this.#task = task;
    this.#rows = 0;
  }

  add(rows: number): void {
    this.#rows += rows;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
