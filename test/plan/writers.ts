import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import type { Service } from './services/service.ts';

/** Instances of a service that write without a break, one row and many at a time, until they are stopped. */
export class Writers {
  /** Orders whose writes were confirmed. */
  orders = 0;
  failures: string[] = [];
  readonly #rounds = new Map<Service, number>();
  #customers = 0;

  /** Returns a function that stops the instance and closes it. */
  add(service: Service): () => Promise<void> {
    this.#rounds.set(service, 0);
    const loop = this.#write(service).finally(() => service.close());
    const stop = () => (this.#rounds.delete(service), loop);
    onTestFinished(stop);
    return stop;
  }

  /** Waits until every instance has written a few more rounds. */
  async someRounds(): Promise<void> {
    const start = [...this.#rounds];
    const areDone = () => start.every(([service, rounds]) => this.#rounds.get(service)! >= rounds + 5);
    await vi.waitUntil(areDone, { timeout: 60_000 });
  }

  async #write(service: Service): Promise<void> {
    const signUp = async (count: number) => {
      await service.signUp(Array.from({ length: count }, () => `customer ${++this.#customers}`));
      return count;
    };
    while (this.#rounds.has(service)) {
      for (const write of [() => signUp(1), () => signUp(4), () => service.reorder()]) {
        await write().then(
          (count) => (this.orders += count),
          (error) => this.failures.push(`${error} ${error.cause ?? ''}`),
        );
      }
      if (this.#rounds.has(service)) this.#rounds.set(service, this.#rounds.get(service)! + 1);
      await sleep(5);
    }
  }
}
