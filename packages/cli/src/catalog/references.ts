import { groupBy, type Catalog, type Column } from './model.js';

/** Follows foreign keys and inheritance from a column, through chains and cycles. */
export class References {
  readonly #targets: Map<Column, Link[]>;
  readonly #sources: Map<Column, Link[]>;

  constructor({ tables }: Catalog) {
    const links = tables.flatMap(({ columns, foreignKeys }) => [
      ...foreignKeys.flatMap((key) => key.columns.map((from, at) => ({ from, to: key.referenced[at]! }))),
      ...columns.flatMap((from) => from.inheritsFrom.map((to) => ({ from, to, isInheritance: true }))),
    ]);
    this.#targets = groupBy(links, ({ from }) => from);
    this.#sources = groupBy(links, ({ to }) => to);
  }

  /** The column that this one's foreign key refers to. */
  targetOf(column: Column): Column | undefined {
    return this.#targets.get(column)?.find(({ isInheritance }) => !isInheritance)?.to;
  }

  /** The key that a chain of foreign keys from this column ends at, which may be the column itself. */
  sourceOf(column: Column): Column {
    const chain = reach([column], (each) => [this.targetOf(each) ?? each]);
    return [...chain].at(-1)!;
  }

  /** These columns, and all that can be given one of their values. */
  holdersOf(columns: readonly Column[]): Set<Column> {
    return reach(columns, (column) => this.#referrers(column));
  }

  /**
   * These columns, and all that must have the same type. That runs both ways: MySQL wants one type at both ends of
   * a foreign key, and PostgreSQL changes an inherited column only through its parent.
   */
  linkedTo(columns: readonly Column[]): Set<Column> {
    return reach(columns, (column) => [
      ...this.#referrers(column),
      ...(this.#targets.get(column) ?? []).map(({ to }) => to),
    ]);
  }

  /** This column, and the same one in every partition and child table below it. */
  heirsOf(column: Column): Set<Column> {
    return reach([column], (each) =>
      (this.#sources.get(each) ?? []).filter(({ isInheritance }) => isInheritance).map(({ from }) => from),
    );
  }

  #referrers(column: Column): Column[] {
    return (this.#sources.get(column) ?? []).map(({ from }) => from);
  }
}

interface Link {
  readonly from: Column;
  readonly to: Column;
  readonly isInheritance?: boolean;
}

function reach(start: readonly Column[], next: (column: Column) => Column[]): Set<Column> {
  const found = new Set(start);
  // A Set's iterator also visits what is added meanwhile.
  for (const column of found) for (const other of next(column)) found.add(other);
  return found;
}
