import { VirtualClock } from '@snowlease/core/internal';

/** What one reading of a clock costs, so that code which spins on the clock sees it move. */
const READ_COST_MS = 0.00005;
/** The true Unix time at the moment of the fault. Fixed, so that every run of a fault gives the same result. */
export const FAULT_TIME = Date.UTC(2026, 5, 1);

/** The bench's virtual time, in milliseconds from the fault, and its seeded randomness. */
export class World extends VirtualClock {
  #seed = 7;

  readClock(): number {
    return (this.elapsed += READ_COST_MS);
  }

  /** Uniform between 0 and 1, from Park and Miller's generator. */
  random(): number {
    this.#seed = (this.#seed * 48_271) % 0x7fff_ffff;
    return this.#seed / 0x7fff_ffff;
  }

  async runUntil(end: number): Promise<void> {
    // Waiting for a message lets pending promises settle between tasks, as setTimeout would, but with no minimum delay.
    const { port1, port2 } = new MessageChannel();
    for (;;) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      const task = this.advance(end);
      if (!task) break;
      task();
    }
    port1.close();
  }
}
