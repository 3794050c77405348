import { isoTime } from '../id/time.js';
import { callListener } from '../listener.js';
import { invalidOption } from '../validate.js';
import type { Occurrence, SnowflakeCounters, SnowflakeEvent, SnowflakeEventType } from './events.js';
import type { Runtime } from './runtime.js';

type Counter = Exclude<keyof SnowflakeCounters, 'minted'>;

const KINDS: Record<SnowflakeEventType, { alert: boolean; counter?: Counter }> = {
  acquired: { alert: false, counter: 'acquisitions' },
  renewed: { alert: false, counter: 'renewals' },
  released: { alert: false },
  lost: { alert: true, counter: 'losses' },
  tableRewound: { alert: true },
  reconnectFailed: { alert: true },
  renewalFailed: { alert: true },
  clockFault: { alert: true, counter: 'clockFaults' },
  failover: { alert: true, counter: 'failovers' },
  epochRunningOut: { alert: true },
};

interface Subscription {
  /** Undefined for every type. */
  type: SnowflakeEventType | undefined;
  listener(this: void, event: SnowflakeEvent): unknown;
}

/** Counts what happens, and tells listeners. */
export class Monitor {
  readonly counters: Record<Counter, number> = {
    acquisitions: 0,
    renewals: 0,
    failedRenewals: 0,
    losses: 0,
    exhaustedTicks: 0,
    clockWaits: 0,
    clockBorrows: 0,
    clockFaults: 0,
    failovers: 0,
  };
  readonly #subscriptions = new Set<Subscription>();
  readonly #namespace: string;
  readonly #runtime: Pick<Runtime, 'warn'>;

  constructor(namespace: string, runtime: Pick<Runtime, 'warn'>) {
    this.#namespace = namespace;
    this.#runtime = runtime;
  }

  on(type: SnowflakeEventType | undefined, listener: (event: never) => void): () => void {
    if (type !== undefined && !Object.hasOwn(KINDS, type)) {
      throw invalidOption('The event type', `one of ${Object.keys(KINDS).join(', ')}`, type);
    }
    if (typeof listener !== 'function') throw invalidOption('An event listener', 'a function', listener);
    const subscription: Subscription = { type, listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  count(counter: Counter): void {
    this.counters[counter]++;
  }

  emit(occurrence: Occurrence): void {
    const { alert, counter } = KINDS[occurrence.type];
    if (counter) this.count(counter);
    const message = `Snowlease, namespace "${this.#namespace}": ${describe(occurrence)}`;
    const event = { ...occurrence, namespace: this.#namespace, message, alert };

    const audience = [...this.#subscriptions].filter(({ type }) => (type ?? event.type) === event.type);
    if (alert && audience.length === 0) this.#runtime.warn(message, event.type);
    const warn = (warning: string, code: string) => this.#runtime.warn(warning, code);
    for (const { listener } of audience)
      callListener(`A listener for "${event.type}"`, listener, event, warn);
  }
}

function describe(event: Occurrence): string {
  switch (event.type) {
    case 'acquired':
    case 'renewed':
      return `${event.type} node ${event.node} until ${isoTime(event.reservedUntil)}.`;
    case 'released':
      return `released node ${event.node}.`;
    case 'lost':
      return `node ${event.node} was taken by another holder, or its lease file is gone. Leasing another.`;
    case 'tableRewound':
      return (
        'the lease table has gone back in time, as after a failover, a restore or a drop. ' +
        (event.kept
          ? `Node ${event.node} was kept, since no one else had taken it.`
          : `Node ${event.node} has another holder there, or was not renewed in time. Leasing another. ` +
            'Check that all holders reach one primary, and look for duplicate keys.')
      );
    case 'reconnectFailed':
    case 'renewalFailed':
      return event.error.message;
    case 'clockFault':
      return {
        'stepped-back': `the clock stepped back by ${event.byMs} ms. Check this host's time service.`,
        'local-outvoted': `the local clock is wrong by ${event.byMs} ms. Check this host's time service.`,
        'database-outvoted': `the database's clock is wrong by ${event.byMs} ms. Check its time service.`,
        'no-agreement': `no two clocks agree, and the local one is ${event.byMs} ms from the database's. Check both.`,
      }[event.reason];
    case 'failover':
      return `moved from node ${event.fromNode} to node ${event.toNode} after a clock fault. New IDs may sort below recent ones.`;
    case 'epochRunningOut':
      return `the layout's time field runs out at ${isoTime(event.endsAt)}. No ID can be minted after that.`;
  }
}
