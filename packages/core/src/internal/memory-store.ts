import { LIFE_NODE, rowOf } from '../lease/caution.js';
import { lifeId, ONLY_LIFE, tableId, type TableLife } from '../lease/life.js';
import type { LeaseStore, PinnedNamespace, SegmentRow, WorkerRow } from '../lease/store.js';

/** What one server holds for one namespace and one counter of segments. */
export class MemoryTables {
  /** The server's clock. */
  readonly now: () => number;
  /** Undefined on a replica. */
  life: TableLife | undefined = ONLY_LIFE;
  workers = new Map<number, WorkerRow>();
  lifeRow: WorkerRow | undefined;
  pinned: PinnedNamespace | undefined;
  segment: SegmentRow | undefined;

  constructor(now: () => number) {
    this.now = now;
  }

  /** Tables that have long been in use, so that a new table's caution is over. */
  static established(now: () => number): MemoryTables {
    const caution = { since: 0, lengthMs: 0, nextLengthMs: 0, mustWait: false, suspectAfter: 0 };
    const lifeRow = rowOf({ life: lifeId(ONLY_LIFE), table: tableId(ONLY_LIFE), ...caution });
    return Object.assign(new MemoryTables(now), { lifeRow });
  }

  /** The tables as they stand, as a replica or a backup would have them. Rows never change, so they are shared. */
  copy(now = this.now): MemoryTables {
    const { life, workers, lifeRow, pinned, segment } = this;
    return Object.assign(new MemoryTables(now), {
      life,
      workers: new Map(workers),
      lifeRow,
      pinned,
      segment,
    });
  }
}

/** The network: it decides whether a statement arrives, at which server's tables, and when its result comes back. */
export type Link = <Result>(statement: (tables: MemoryTables) => Result, isSwap: boolean) => Promise<Result>;

/** A store whose statements all go through `link`. `onWrite` is called after each successful write to a node's row. */
export function memoryStore(link: Link, onWrite?: (row: WorkerRow) => void): LeaseStore {
  const select = (choose: (rows: WorkerRow[]) => WorkerRow[]) =>
    link(
      ({ now, life, lifeRow, workers }) => ({
        databaseTime: now(),
        life,
        lifeRow,
        rows: choose([...workers.values()]),
      }),
      false,
    );
  const swap = (expectedToken: string | undefined, row: WorkerRow) =>
    link((tables) => {
      const isLifeRow = row.node === LIFE_NODE;
      if ((isLifeRow ? tables.lifeRow : tables.workers.get(row.node))?.token !== expectedToken) return false;
      if (isLifeRow) tables.lifeRow = row;
      else {
        tables.workers.set(row.node, row);
        onWrite?.(row);
      }
      return true;
    }, true);

  return {
    pin: (_, definition) =>
      link((tables) => (tables.pinned ??= { identity: 'memory', ...definition }), false),
    read: (_, first, last, { every, remainder } = { every: 1, remainder: 0 }) =>
      select((rows) =>
        rows.filter(({ node }) => node >= first && node <= last && node % every === remainder),
      ),
    readLatest: (_, count) =>
      select((rows) =>
        rows
          .filter(({ holder }) => holder !== null)
          .sort((a, b) => b.reservedUntil - a.reservedUntil)
          .slice(0, count),
      ),
    insert: (_, row) => swap(undefined, row),
    swap: (_, expectedToken, row) => swap(expectedToken, row),
    readSegment: () => link(({ now, life, segment }) => ({ databaseTime: now(), life, row: segment }), false),
    writeSegment: (_, expectedToken, row) =>
      link((tables) => {
        if (tables.segment?.token !== expectedToken) return false;
        tables.segment = row;
        return true;
      }, true),
    close: () => Promise.resolve(),
  };
}
