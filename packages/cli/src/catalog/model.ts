import type { DialectName } from '@snowlease/core/inspect';

/** What `plan` and `doctor` know of a schema, in the same terms for every server. */
export interface Catalog {
  readonly dialect: DialectName;
  readonly isMariadb: boolean;
  readonly tables: readonly Table[];
  /** Views and materialized views, for the types of their columns. */
  readonly views: readonly Table[];
  readonly routines: readonly Routine[];
}

export interface Table {
  readonly schema: string;
  readonly name: string;
  /** Whether the name finds this table without its schema. */
  readonly isVisible: boolean;
  /** PostgreSQL: another server has its rows. */
  readonly isForeign?: boolean;
  /** With its indexes. On MySQL it is the server's estimate. */
  readonly bytes: number;
  readonly columns: Column[];
  /** The foreign keys that this table declares. */
  readonly foreignKeys: ForeignKey[];
}

export interface Column {
  readonly table: Table;
  readonly name: string;
  /** As the server prints it. */
  readonly type: string;
  /** `narrow` is any integer type below 64 bits. A domain or an array counts as the type that it holds. */
  readonly width: 'narrow' | 'bigint' | 'other';
  readonly isNullable: boolean;
  readonly isPrimary: boolean;
  readonly default: string | undefined;
  /** What numbers a row whose writer omits the column. `sequence` is a default that calls `nextval`. */
  readonly counter: 'sequence' | 'identity' | 'auto_increment' | undefined;
  /** PostgreSQL: the counter's sequence, as a qualified and quoted name. */
  readonly sequence: string | undefined;
  /** Whether the database gives the column a Snowflake ID when a writer omits it. */
  readonly isMinted: boolean;
  /** MySQL's `ON UPDATE CURRENT_TIMESTAMP`. */
  readonly changesOnUpdate: boolean;
  /** Whether its value chooses among partitions by range or by list. */
  readonly choosesPartition: boolean;
  /** Why the server would refuse to change its type, as the end of a sentence about the column. */
  readonly obstacle: string | undefined;
  /** The same column in the tables that this one inherits from, or is a partition of. */
  readonly inheritsFrom: Column[];
}

export interface ForeignKey {
  readonly name: string;
  readonly table: Table;
  readonly columns: Column[];
  /** In the order of `columns`. */
  readonly referenced: Column[];
}

/** Stored code that the server has parsed, and prints in a form of its own. `default` includes generated columns. */
export const EXPRESSION_KINDS = ['view', 'rule', 'check', 'policy', 'index', 'default'] as const;
type ExpressionKind = (typeof EXPRESSION_KINDS)[number];

/** Code that is stored in the database. The catalog holds its text, and cannot say what it does. */
export interface Routine {
  readonly kind: 'function' | 'procedure' | 'trigger' | 'event' | ExpressionKind;
  readonly name: string;
  /** The table that it is on, unless it is a function, a procedure, an event or a view. */
  readonly table: Table | undefined;
  /** Whether an update of that table runs it. */
  readonly runsOnUpdate: boolean;
  /** The arguments and the result of a function or a procedure. */
  readonly signature: string;
  readonly source: string;
}

/** Matches the text of MySQL's stored code that mints. */
export const MINTS = /snowlease_next_(?:shard_)?id/;

/** A table's name for a person to read. */
export function tableLabel({
  schema,
  name,
  isVisible,
}: Pick<Table, 'schema' | 'name' | 'isVisible'>): string {
  return (isVisible ? [name] : [schema, name]).map(labelPart).join('.');
}

/** A column's name for a person to read, in the form that `--column` takes. */
export function columnLabel({ table, name }: Column): string {
  return `${tableLabel(table)}.${labelPart(name)}`;
}

function labelPart(name: string): string {
  return /^[\p{L}\p{N}_$]+$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}
