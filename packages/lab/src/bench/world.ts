/** What one reading of a clock costs, so that code which spins on the clock sees it move. */
const READ_COST_MS = 0.00005;
/** The true Unix time at the moment of the fault. Fixed, so that every run of a fault gives the same result. */
export const FAULT_TIME = Date.UTC(2026, 5, 1);

interface Timer {
  at: number;
  task: () => void;
}

/** Virtual time, in milliseconds from the fault, and the timers that wait on it. */
export class World {
  time: number;
  /** The next one due is last. */
  #timers: Timer[] = [];
  #seed = 7;

  constructor(startAt: number) {
    this.time = startAt;
  }

  readClock(): number {
    return (this.time += READ_COST_MS);
  }

  /** Park and Miller's generator. */
  random(): number {
    this.#seed = (this.#seed * 48_271) % 0x7fff_ffff;
    return this.#seed / 0x7fff_ffff;
  }

  /** Timers due together run in the order in which they were set. */
  at(at: number, task: () => void): void {
    this.#timers.splice(this.#timers.findLastIndex((timer) => timer.at > at) + 1, 0, { at, task });
  }

  async runUntil(end: number): Promise<void> {
    // A message is delivered only once every promise has settled, and without the delay of setTimeout.
    const { port1, port2 } = new MessageChannel();
    for (;;) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      const timer = this.#timers.pop();
      if (!timer || timer.at >= end) break;
      this.time = Math.max(this.time, timer.at);
      timer.task();
    }
    port1.close();
  }
}
