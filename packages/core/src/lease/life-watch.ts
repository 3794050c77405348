import { cautionMsFor, isInForce, recordIn, rowOf, type Caution, type LifeRecord } from './caution.js';
import { lifeId, tableId, type TableLife } from './life.js';
import type { LeaseSettings } from './settings.js';
import type { LeaseStore, Snapshot } from './store.js';

const LATEST_ROWS = 128;

/** Follows the lease table's life from one read to the next, and records a new one, which begins its caution. */
export class LifeWatch {
  /** The present life. Undefined while only replicas have answered. */
  id: string | undefined;
  readonly #store: LeaseStore;
  readonly #settings: LeaseSettings;
  #record: LifeRecord | undefined;

  constructor(store: LeaseStore, settings: LeaseSettings) {
    this.#store = store;
    this.#settings = settings;
  }

  cautionAt(now: number): Caution | undefined {
    return this.#record && isInForce(this.#record, now) ? this.#record : undefined;
  }

  /** Call after every read, before any write that rests on it. As a rule it sends nothing. */
  async observe({ life, lifeRow }: Snapshot, now: number): Promise<void> {
    const stored = recordIn(lifeRow);
    if (!life) return void (this.#record = stored);

    const id = lifeId(life);
    const record = stored?.life === id ? this.#lengthen(stored) : await this.#begin(life, stored, now);
    if (record !== stored) {
      const { namespace } = this.#settings;
      // If this write loses, another process has just recorded much the same.
      await (lifeRow
        ? this.#store.swap(namespace, lifeRow.token, rowOf(record))
        : this.#store.insert(namespace, rowOf(record)));
    }
    this.id = id;
    this.#record = record;
  }

  #lengthen(record: LifeRecord): LifeRecord {
    const neededMs = cautionMsFor(this.#settings);
    if (neededMs <= record.nextLengthMs) return record;
    return { ...record, lengthMs: Math.max(record.lengthMs, neededMs), nextLengthMs: neededMs };
  }

  /** With no earlier record the table is new, or was dropped: nothing tells the two apart. */
  async #begin(life: TableLife, earlier: LifeRecord | undefined, now: number): Promise<LifeRecord> {
    const nextLengthMs = cautionMsFor(this.#settings);
    const begun = { life: lifeId(life), table: tableId(life), since: now, nextLengthMs };
    if (!earlier) return { ...begun, lengthMs: nextLengthMs, mustWait: false, suspectAfter: 0 };

    const unfinished = isInForce(earlier, now) ? earlier : undefined;
    const lengthMs = Math.max(nextLengthMs, earlier.nextLengthMs, unfinished?.lengthMs ?? 0);
    // The latest reservation that has run out tells how old the rows may be, as in last night's backup. One that is
    // still running tells nothing, since its write may have arrived after the loss.
    const { rows } = await this.#store.readLatest(this.#settings.namespace, LATEST_ROWS);
    const runOut = rows.map(({ reservedUntil }) => reservedUntil).filter((until) => until < now);
    const rowsDateFrom = runOut.length > 0 ? Math.max(...runOut) : now;
    return {
      ...begun,
      lengthMs,
      mustWait: begun.table !== earlier.table || unfinished?.mustWait === true,
      suspectAfter: Math.max(0, Math.min(rowsDateFrom - lengthMs, unfinished?.suspectAfter ?? Infinity)),
    };
  }
}
