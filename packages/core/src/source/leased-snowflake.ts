import { SnowleaseError } from '../error.js';
import { Generator, type Blocked } from '../generate/generator.js';
import type { Layout } from '../id/layout.js';
import type { SnowflakeCounters, SnowflakeEventType } from '../lease/events.js';
import { closedError, Keeper } from '../lease/keeper.js';
import { layoutExhausted } from '../lease/lifetime.js';
import { Monitor } from '../lease/monitor.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { ShardField } from '../shard/colocate.js';
import { wholeNumber } from '../validate.js';
import { MAX_BATCH, type MintOptions, type Snowflake } from './id-source.js';

/** A generator joined to a lease. */
export class LeasedSnowflake implements Snowflake {
  readonly layout: Layout;
  readonly #settings: LeaseSettings;
  readonly #runtime: Runtime;
  readonly #monitor: Monitor;
  readonly #generator: Generator;
  readonly #keeper: Keeper;
  readonly #shardField: ShardField;

  constructor(store: LeaseStore, settings: LeaseSettings, runtime: Runtime) {
    const monitor = new Monitor(settings.namespace, runtime);
    this.layout = settings.geometry.layout;
    this.#settings = settings;
    this.#runtime = runtime;
    this.#monitor = monitor;
    this.#shardField = new ShardField(settings.geometry, () => runtime.random());
    this.#generator = new Generator(settings.geometry, settings, runtime, {
      count: (counter) => monitor.count(counter),
      steppedBack: (byMs) => {
        this.#keeper.renewSoon();
        monitor.emit({ type: 'clockFault', reason: 'stepped-back', byMs });
      },
    });
    this.#keeper = new Keeper({ store, settings, runtime, monitor, minter: this.#generator });
  }

  /** Takes the first lease. On failure nothing is left open. */
  async start(): Promise<this> {
    try {
      await this.#reserve();
      if (this.#generator.probe() === 'clock-refused') throw this.#errorFor('clock-refused');
      return this;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  get node(): number | undefined {
    return this.#keeper.node;
  }

  get counters(): SnowflakeCounters {
    return { minted: this.#generator.minted, ...this.#monitor.counters };
  }

  next(options?: MintOptions): bigint {
    const shardKey = this.#shardField.parseKey(options?.shardKey);
    const id = this.#generator.next();
    if (typeof id === 'string') throw this.#errorFor(id);
    return this.#shardField.fill(id, shardKey);
  }

  async take(count: number, options?: MintOptions): Promise<bigint[]> {
    wholeNumber('The number of IDs', count, 0, MAX_BATCH);
    const shardKey = this.#shardField.parseKey(options?.shardKey);
    this.#keeper.renewIfOverdue();

    const ids: bigint[] = [];
    let { failovers } = this.#monitor.counters;
    for (let blocked; (blocked = this.#generator.fill(ids, count));) {
      if (blocked === 'sequence-exhausted') await this.#runtime.sleep(this.#generator.waitMs);
      else if (blocked === 'unreserved') await this.#reserve();
      else throw this.#errorFor(blocked);
      // IDs from before a failover sort above those after it, and a batch must be in order.
      if (failovers !== this.#monitor.counters.failovers) ids.length = 0;
      ({ failovers } = this.#monitor.counters);
    }
    return this.#shardField.fillAll(ids, shardKey);
  }

  /** With no type, the listener hears every event. */
  on(type: SnowflakeEventType | undefined, listener: (event: never) => void): () => void {
    return this.#monitor.on(type, listener);
  }

  close(): Promise<void> {
    return this.#keeper.close();
  }

  #reserve(): Promise<void> {
    return this.#keeper.reserve(() => this.#generator.probe() !== 'unreserved');
  }

  #errorFor(blocked: Blocked): SnowleaseError {
    if (this.#keeper.closed) return closedError();
    switch (blocked) {
      case 'layout-exhausted':
        return layoutExhausted(this.#settings.geometry);
      case 'sequence-exhausted':
        return new SnowleaseError(
          'SEQUENCE_EXHAUSTED',
          `This tick's IDs are used up, and the next tick is ${Math.ceil(this.#generator.waitMs)} ms away. ` +
            'Use take(), which waits.',
        );
      case 'clock-refused':
        this.#keeper.renewSoon();
        return new SnowleaseError(
          'CLOCK_FAULT',
          "The local clock stepped back or was outvoted, and onClockFault is 'refuse'. IDs resume once the " +
            'clock is sound.',
        );
      case 'unreserved':
        this.#keeper.renewSoon();
        return new SnowleaseError(
          'NO_RESERVATION',
          `The lease in namespace "${this.#settings.namespace}" does not cover this moment: the database is ` +
            'away, the process was paused, or the clock jumped. A renewal is under way. Use take(), which waits.',
        );
    }
  }
}
