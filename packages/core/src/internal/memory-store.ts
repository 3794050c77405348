import type { LeaseStore, PinnedNamespace, SegmentRow, WorkerRow } from '../lease/store.js';

/** What one server holds for one namespace and one counter of segments. */
export class MemoryTables {
  /** The server's clock. */
  readonly now: () => number;
  workers = new Map<number, WorkerRow>();
  pinned: PinnedNamespace | undefined;
  segment: SegmentRow | undefined;

  constructor(now: () => number) {
    this.now = now;
  }

  /** The tables as they stand, as a replica or a backup would have them. Rows never change, so they are shared. */
  copy(now = this.now): MemoryTables {
    const { workers, pinned, segment } = this;
    return Object.assign(new MemoryTables(now), { workers: new Map(workers), pinned, segment });
  }
}

/** The network: it decides whether a statement arrives, at which server's tables, and when its result comes back. */
export type Link = <Result>(statement: (tables: MemoryTables) => Result, isSwap: boolean) => Promise<Result>;

/** A store whose statements all go through `link`. `onWrite` is called after each successful write to a node's row. */
export function memoryStore(link: Link, onWrite?: (row: WorkerRow) => void): LeaseStore {
  const select = (choose: (rows: WorkerRow[]) => WorkerRow[]) =>
    link((tables) => ({ databaseTime: tables.now(), rows: choose([...tables.workers.values()]) }), false);
  const swap = (expectedToken: string | undefined, row: WorkerRow) =>
    link(({ workers }) => {
      if (workers.get(row.node)?.token !== expectedToken) return false;
      workers.set(row.node, row);
      onWrite?.(row);
      return true;
    }, true);

  return {
    pin: (_, definition) =>
      link((tables) => (tables.pinned ??= { identity: 'memory', ...definition }), false),
    read: (_, first, last) => select((rows) => rows.filter(({ node }) => node >= first && node <= last)),
    readLatest: (_, count) =>
      select((rows) =>
        rows
          .filter(({ holder }) => holder !== null)
          .sort((a, b) => b.reservedUntil - a.reservedUntil)
          .slice(0, count),
      ),
    insert: (_, row) => swap(undefined, row),
    swap: (_, expectedToken, row) => swap(expectedToken, row),
    readSegment: () => link((tables) => tables.segment, false),
    writeSegment: (_, expectedToken, row) =>
      link((tables) => {
        if (tables.segment?.token !== expectedToken) return false;
        tables.segment = row;
        return true;
      }, true),
    close: () => Promise.resolve(),
  };
}
