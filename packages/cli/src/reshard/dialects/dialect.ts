import type { Part } from '../../cluster/cluster.js';
import type { Value } from '../../cluster/dialects/dialect.js';
import type { Schema } from '../../cluster/schema.js';
import type { Site } from '../../cluster/site.js';
import type { WriteEvent } from '../guard-body.js';
import type { Move } from '../move.js';
import type { Finding } from '../review/finding.js';

/** A trigger, or one of PostgreSQL's rules. */
export interface Trigger {
  readonly name: string;
  readonly schema: string;
  readonly table: string;
  readonly events: readonly WriteEvent[];
  /** Whether it would act on a write that a move makes. */
  readonly runsInMove: boolean;
}

export interface Syntax {
  readonly functionPrefix: string;
  readonly counterType: string;
  readonly textType: string;
  readonly receiptType: string;
  readonly tableOptions: string;
  readonly shareLock: string;
  /** Ends a query so that it sees a parent which is newer than the writer's snapshot, where a foreign key would. */
  readonly latestRead: string;
  /** The statement after which a transaction may write past the guards. */
  readonly passGuards: string;
  /** The statement that fails with `ROW_MOVED`. */
  readonly refuse: string;
  /** In a transaction: makes an update of the table wait its turn among the guards that read it. */
  lockTable(table: string): string[];
  assign(this: void, variable: string, value: string): string;
  jsonArray(texts: readonly string[]): string;
  /** Whether the values are the same byte for byte. */
  areSame(before: readonly Value[], after: readonly Value[]): string;
}

/** What a move does in its own way on each kind of server. */
export interface MoveDialect {
  readonly syntax: Syntax;
  /** Statements that make the place for the move's own tables. */
  prepareSchema(site: Site): Promise<string[]>;
  guard(part: Part, name: string, body: (event: WriteEvent) => string): string[];
  /** The triggers that `guard` creates. */
  triggerNames(name: string): string[];
  /** Each trigger or function that may be a guard, with the statement that removes it. */
  removals(site: Site, schema: Schema): Promise<{ name: string; drop: string }[]>;
  /** Copies the rows that match. `condition` calls the table `t`. */
  copy(from: Part, to: Part, condition: string): Promise<void>;
  /** Puts the new databases' counters past the keys that they were given. */
  advanceCounters(move: Move): Promise<void>;

  triggers(site: Site, schema: Schema): Promise<Trigger[]>;
  /** How to keep a trigger from acting on a move's writes. */
  readonly triggerAdvice: string;
  /** Whatever would see the deletes of old copies as the application's. */
  consumers(move: Move, site: Site): Promise<Finding[]>;
  /** Missing rights, and tables of a kind that cannot be moved. */
  obstacles(move: Move, site: Site): Promise<Finding[]>;
}
