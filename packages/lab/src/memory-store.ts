import { SnowleaseError, type LeaseStore } from '@snowlease/core';
import type { NamespaceDefinition, PinnedNamespace, WorkerRow } from './internals.js';

/** Carries one statement to the table, and its result back. */
export type Link = <Result>(statement: () => Result) => Promise<Result>;

/** The lease tables of one namespace, in memory. */
export class MemoryTable {
  /** Every write that won, in order. */
  readonly history: { time: number; row: WorkerRow }[] = [];
  readonly #rows = new Map<number, WorkerRow>();
  readonly #now: () => number;
  #pinned: PinnedNamespace | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  connect(link: Link): LeaseStore {
    return {
      pin: (_namespace, definition) => link(() => this.#pin(definition)),
      read: (_namespace, first, last) =>
        link(() => this.#snapshot((rows) => rows.filter(({ node }) => node >= first && node <= last))),
      readLatest: (_namespace, count) =>
        link(() =>
          this.#snapshot((rows) =>
            rows
              .filter(({ holder }) => holder !== null)
              .sort((a, b) => b.reservedUntil - a.reservedUntil)
              .slice(0, count),
          ),
        ),
      insert: (_namespace, row) => link(() => this.#swap(undefined, row)),
      swap: (_namespace, expectedToken, row) => link(() => this.#swap(expectedToken, row)),
      readSegment: noSegments,
      writeSegment: noSegments,
      close: () => Promise.resolve(),
    };
  }

  #pin(definition: NamespaceDefinition): PinnedNamespace {
    return (this.#pinned ??= { ...definition, identity: 'lab' });
  }

  #snapshot(select: (rows: WorkerRow[]) => WorkerRow[]) {
    return { databaseTime: this.#now(), rows: select([...this.#rows.values()]) };
  }

  #swap(expectedToken: string | undefined, row: WorkerRow): boolean {
    if (this.#rows.get(row.node)?.token !== expectedToken) return false;
    this.#rows.set(row.node, row);
    this.history.push({ time: this.#now(), row });
    return true;
  }
}

function noSegments(): Promise<never> {
  return Promise.reject(new SnowleaseError('UNSUPPORTED', "The Lab's table holds no segments."));
}
