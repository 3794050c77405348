import { SnowleaseError } from '../error.js';
import { Generator, type Blocked, type GeneratorPolicy, type IdProducer } from '../generate/generator.js';
import type { Minter } from '../generate/reservation.js';
import type { Layout } from '../id/layout.js';
import type { SnowflakeCounters, SnowflakeEvent, SnowflakeEventType } from '../lease/events.js';
import { closedError, type Supplier } from '../lease/renewal-scheduler.js';
import { layoutExhausted } from '../lease/lifetime.js';
import { Monitor } from '../lease/monitor.js';
import type { Runtime } from '../lease/runtime.js';
import type { LeaseSettings } from '../lease/settings.js';
import { ShardField } from '../shard/colocate.js';
import { wholeNumber } from '../validate.js';
import { detached } from './detached.js';
import {
  CLOSED_STATUS,
  MAX_BATCH,
  type MintOptions,
  type Snowflake,
  type SourceStatus,
} from './id-source.js';
import { stoppedClock } from './system.js';

export interface SourceParts<Kind extends Supplier = Supplier> {
  readonly settings: LeaseSettings & GeneratorPolicy;
  readonly runtime: Runtime;
  readonly supplierFor: (minter: Minter, monitor: Monitor) => Kind;
  /** Default: the generator itself. */
  readonly producerFor?: (generator: Generator) => IdProducer;
}

/** A generator, joined to whatever supplies it with reservations. */
export class GeneratorSource<Kind extends Supplier = Supplier> implements Snowflake {
  readonly layout: Layout;
  readonly #settings: LeaseSettings;
  readonly #runtime: Runtime;
  readonly #monitor: Monitor;
  readonly #generator: Generator;
  readonly #producer: IdProducer;
  readonly #supplier: Kind;
  readonly #shardField: ShardField;

  constructor({ settings, runtime, supplierFor, producerFor }: SourceParts<Kind>) {
    const monitor = new Monitor(settings.namespace, runtime);
    this.layout = settings.geometry.layout;
    this.#settings = settings;
    this.#runtime = runtime;
    this.#monitor = monitor;
    this.#shardField = new ShardField(settings.geometry, () => runtime.random());
    this.#generator = new Generator(settings.geometry, settings, runtime, {
      count: (counter) => monitor.count(counter),
      steppedBack: (byMs) => {
        this.#supplier.renewSoon();
        monitor.emit({ type: 'clockFault', reason: 'stepped-back', byMs });
      },
    });
    this.#producer = producerFor?.(this.#generator) ?? this.#generator;
    this.#supplier = supplierFor(this.#generator, monitor);
  }

  /** Takes the first lease. On failure nothing is left open. */
  async start(onEvent?: (event: SnowflakeEvent) => void): Promise<this> {
    if (onEvent) this.on(undefined, onEvent);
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
    return this.#supplier.node;
  }

  get counters(): SnowflakeCounters {
    return { minted: this.#producer.minted, ...this.#monitor.counters };
  }

  get status(): SourceStatus {
    const canMint = this.#generator.canMint;
    const { node, reservedUntil, lastError, closed } = this.#supplier;
    if (closed) return CLOSED_STATUS;
    return { canMint, node, reservedUntil, lastError };
  }

  get supplier(): Kind {
    return this.#supplier;
  }

  next = (options?: MintOptions): bigint => {
    const shardKey = this.#shardField.keyIn(options);
    const id = this.#producer.next();
    if (typeof id === 'string') throw this.#errorFor(id);
    return this.#shardField.fill(id, shardKey);
  };

  take = async (count: number, options?: MintOptions): Promise<bigint[]> => {
    wholeNumber('The number of IDs', count, 0, MAX_BATCH);
    const shardKey = this.#shardField.keyIn(options);
    this.#supplier.renewIfOverdue();
    if (this.#supplier.isDue) await this.#reserve();

    const ids: bigint[] = [];
    for (let blocked; (blocked = fillInOrder(this.#producer, ids, count));) {
      if (blocked === 'sequence-exhausted') await this.#runtime.sleep(this.#producer.waitMs);
      else if (blocked === 'unreserved') await this.#reserve();
      else throw this.#errorFor(blocked);
    }
    return this.#shardField.fillAll(ids, shardKey);
  };

  /** With no type, the listener hears every event. An event belongs to no request, though one may have caused it. */
  on = (type: SnowflakeEventType | undefined, listener: (event: never) => void): (() => void) =>
    this.#monitor.on(
      type,
      typeof listener === 'function' ? (event) => detached(() => listener(event)) : listener,
    );

  close = (): Promise<void> => {
    this.#producer.close?.();
    return this.#supplier.close();
  };

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** Leases again if the lease was suspended, or has run out. */
  async ensureReserved(): Promise<void> {
    if (this.#generator.probe() === 'unreserved') await this.#reserve();
  }

  #reserve(): Promise<void> {
    return this.#supplier.reserve(() => this.#generator.probe() !== 'unreserved');
  }

  #errorFor(blocked: Blocked): SnowleaseError {
    if (this.#supplier.closed) return closedError();
    switch (blocked) {
      case 'layout-exhausted':
        return layoutExhausted(this.#settings.geometry);
      case 'sequence-exhausted':
        return new SnowleaseError(
          'SEQUENCE_EXHAUSTED',
          `This tick's IDs are used up, and the next tick is ${Math.ceil(this.#producer.waitMs)} ms away. ` +
            'Use take(), which waits.',
        );
      case 'clock-stopped':
        return stoppedClock();
      case 'clock-refused':
        this.#supplier.renewIfOverdue();
        return new SnowleaseError(
          'CLOCK_FAULT',
          "The local clock stepped back or was outvoted, and onClockFault is 'refuse'. IDs resume once the " +
            'clock is sound.',
        );
      case 'unreserved':
        this.#supplier.renewSoon();
        return new SnowleaseError(
          'NO_RESERVATION',
          `The lease in namespace "${this.#settings.namespace}" does not cover this moment: ` +
            (this.#supplier.isDue
              ? 'nothing renews it in the background. Use take(), which renews it.'
              : 'the database is away, the process was paused, or the clock jumped. A renewal is under way. ' +
                'Use take(), which waits.'),
        );
    }
  }
}

/** Goes on with a batch. IDs from before a failover sort above those after it, and are dropped to keep the order. */
export function fillInOrder(
  producer: Pick<IdProducer, 'fill'>,
  ids: bigint[],
  count: number,
): Blocked | undefined {
  const held = ids.length;
  const blocked = producer.fill(ids, count);
  if (held === 0 || ids.length === held || ids[held]! > ids[held - 1]!) return blocked;
  ids.splice(0, held);
  return blocked ?? fillInOrder(producer, ids, count);
}
