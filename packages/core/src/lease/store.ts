import type { TableLife } from './life.js';
import type { NodeRange } from './nodes.js';

/** A row of `snowlease_worker`. */
export interface WorkerRow {
  readonly node: number;
  readonly token: string;
  readonly reservedUntil: number;
  /** Null once released. */
  readonly holder: string | null;
  readonly clockSkew: number;
}

/** What `snowlease_namespace` pins, in the form in which it is stored. */
export interface NamespaceDefinition {
  readonly layout: string;
  readonly epoch: number;
  readonly tickMs: number;
  readonly excludedNodes: string;
  readonly backfillNodes: string;
}

export interface PinnedNamespace extends NamespaceDefinition {
  /** The same for everyone who reaches this row, by whatever address, and for no one else. */
  readonly identity: string;
  /** Tells the row from a copy of it on another server, until either restarts. Undefined if a replica answered. */
  readonly life?: string | undefined;
}

/** A row of `snowlease_segment`. */
export interface SegmentRow {
  readonly token: string;
  /** The lowest number that no one has taken. */
  readonly nextId: bigint;
}

/** What every read brings besides its rows, in the same statement. */
export interface Reading {
  readonly databaseTime: number;
  /** Of the table that was read. Undefined if a replica answered. */
  readonly life: TableLife | undefined;
}

export interface Snapshot extends Reading {
  readonly rows: readonly WorkerRow[];
  /** The namespace's row for `LIFE_NODE`, which is never among `rows`. */
  readonly lifeRow: WorkerRow | undefined;
}

/** Three reads in one statement. `rows` are those of `readLatest`. */
export interface Survey extends Snapshot {
  /** The rows of a run of nodes. */
  readonly window: readonly WorkerRow[];
  /** Undefined while the namespace has pinned nothing. */
  readonly pinned: PinnedNamespace | undefined;
}

/** Hears the table's life at a write that won, or after it, from a store that saw it without being asked to read. */
export type LifeListener = (life: TableLife) => void;

export interface SegmentSnapshot extends Reading {
  readonly row: SegmentRow | undefined;
}

/** The nodes that leave `remainder` when divided by `every`. */
export interface Stride {
  readonly every: number;
  readonly remainder: number;
}

/**
 * Where leases are kept. Get one from `postgresStore` or `mysqlStore`; its methods are not public API.
 *
 * A write resolves to false when it lost, or can never count. When it rejects, it may have been applied, or may be later.
 */
export interface LeaseStore {
  /** Whether it must be used only while a caller waits, and never in the background. */
  readonly isOnDemand?: boolean | undefined;
  /** What a newcomer needs to know. */
  survey(namespace: string, window: NodeRange, latestCount: number): Promise<Survey>;
  /** Stores the definition unless the namespace has one, and returns the one that stands. */
  pin(namespace: string, definition: NamespaceDefinition): Promise<PinnedNamespace>;
  /** The rows of nodes `first` to `last`, inclusive. */
  read(namespace: string, first: number, last: number, stride?: Stride): Promise<Snapshot>;
  /** The unreleased rows whose reservations end last. */
  readLatest(namespace: string, count: number): Promise<Snapshot>;
  insert(namespace: string, row: WorkerRow, onLife?: LifeListener): Promise<boolean>;
  swap(namespace: string, expectedToken: string, row: WorkerRow, onLife?: LifeListener): Promise<boolean>;
  readSegment(name: string): Promise<SegmentSnapshot>;
  /** With no expected token, an insert. */
  writeSegment(name: string, expectedToken: string | undefined, row: SegmentRow): Promise<boolean>;
  /**
   * Replaces a connection that is older than `maxAgeMs`, since its address may lead to a new primary by now.
   * If the server refuses the new login, the old connection is kept. After `STORE_UNAVAILABLE` it is gone.
   */
  reconnect?(maxAgeMs: number): Promise<void>;
  /** Closes the store's connection. A later call opens another. */
  close(): Promise<void>;
}
