import { VirtualClock } from '@snowlease/core/internal';
import { pick, seededRandom } from '../support/random.ts';
import type { Core } from './core.ts';

export type Check = 'duplicate' | 'order' | 'clocks' | 'alerts' | 'progress' | 'error';

export const YEAR = 365 * 86_400_000;
const START = Date.UTC(2050, 0, 1);
const MAX_EVENTS = 500_000;
const settled = Promise.resolve();

/** True time, the events to come, and the one source of randomness. Nothing else decides how a run goes. */
export class World extends VirtualClock {
  readonly core: Core;
  readonly random: () => number;
  readonly counts: Record<string, number>;
  readonly trace: ((line: string) => void) | undefined;
  /** The first violation of each check. */
  readonly violations = new Map<Check, string>();
  /** Clock readings since the last event, by which a busy wait is recognized. */
  readings = 0;
  #tokens = 0;

  constructor(core: Core, seed: number, counts: Record<string, number>, trace?: (line: string) => void) {
    super();
    this.core = core;
    this.random = seededRandom(seed);
    this.counts = counts;
    this.trace = trace && ((line) => trace(`${this.elapsed.toFixed(2).padStart(12)}  ${line}`));
  }

  get now(): number {
    return START + Math.floor(this.elapsed);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  /** A whole number, both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.random() * (high - low + 1));
  }

  /** A whole number, with every order of magnitude as likely as any other. */
  magnitude(low: number, high: number): number {
    return Math.round(low * (high / low) ** this.random());
  }

  pick<Item>(items: readonly Item[]): Item {
    return pick(items, this.random);
  }

  token(): string {
    return `t${this.#tokens++}`;
  }

  count(name: string, amount = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + amount;
  }

  fault(kind: string, detail: string | number = ''): void {
    this.count(kind);
    this.trace?.(`${kind} ${detail}`);
  }

  fail(check: Check, message: string): void {
    this.trace?.(`VIOLATION, ${check}: ${message}`);
    if (!this.violations.has(check)) this.violations.set(check, message);
  }

  /** Runs events, in order of time, until the script ends. */
  run(script: () => Promise<void>): Promise<void> {
    let ended = false;
    script()
      .catch((error) => this.fail('error', `the script met ${error}`))
      .finally(() => (ended = true));

    return new Promise((resolve) => {
      let budget = MAX_EVENTS;
      // A tick that is queued from a microtask runs once every promise that can settle has settled.
      const whenIdle = () => process.nextTick(step);
      const step = () => {
        const task = ended || budget-- === 0 ? undefined : this.advance();
        if (!task) {
          if (!ended) this.fail('progress', 'the run hangs, or goes round in circles');
          this.count('simulated ms', this.elapsed);
          return resolve();
        }
        this.readings = 0;
        try {
          task();
        } catch (error) {
          this.fail('error', `a timer threw ${String(error)}`);
        }
        void settled.then(whenIdle);
      };
      void settled.then(whenIdle);
    });
  }
}
