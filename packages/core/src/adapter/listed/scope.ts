import { parseIdFor } from '../../id/parse.js';
import type { Row } from '../objects.js';
import { idTextFor } from '../values.js';
import type { ListedTable, ListedTables } from './tables.js';

/** A table or a column in a query. A subquery or raw SQL has no `name`. */
export interface Named {
  readonly name: string | undefined;
  readonly alias?: string | undefined;
}

/** Where a subquery stands in its outer query. A `derived` one is a table or a column there. */
export type SubqueryRole = 'derived' | 'condition' | 'union';

interface Source {
  /** Normalised, as is the alias. A name with a schema is left out, since it cannot be a common table's. */
  readonly bareName: string | undefined;
  readonly alias: string | undefined;
  readonly table: ListedTable | undefined;
  readonly isSubquery: boolean;
}

const ID_LIKE_NAME = /(?:^|[._])(?:id|ID)$|[a-z\d]I[dD]$/;

/**
 * What the column names of one query, or subquery, refer to, and which of its results hold IDs.
 *
 * @example
 * const tables = new ListedTables(['orders'], { dialect: dialects.mysql, storedName: String, isSql: () => false });
 * new QueryScope(tables, [{ name: 'orders', alias: 'o' }]).idColumn('o.id'); // 'orders.id'
 */
export class QueryScope {
  readonly tables: ListedTables;
  /** The listed table that the query writes to, or first reads from. */
  readonly target: ListedTable | undefined;
  /** Normalised names of the result's columns that hold IDs. */
  readonly idResults = new Set<string>();
  readonly #outer: QueryScope | undefined;
  readonly #sources: Source[];
  #role: SubqueryRole = 'derived';
  /** The `idResults` of subqueries. */
  #commonTables: Map<string, ReadonlySet<string>> | undefined;
  #derived: { alias: string | undefined; ids: ReadonlySet<string> }[] | undefined;
  #unionIds: string[] | undefined;

  constructor(tables: ListedTables, sources: readonly Named[], outer?: QueryScope) {
    this.tables = tables;
    this.#outer = outer;
    this.#sources = sources.map(({ name, alias }) => {
      const path = name === undefined ? undefined : tables.split(name);
      return {
        bareName: path?.length === 1 ? path[0] : undefined,
        alias: alias === undefined ? path?.[0] : tables.normalise(alias),
        table: path && tables.find(path[0], path[1]),
        isSubquery: !path,
      };
    });
    this.target = this.#sources[0]?.table;
  }

  /** `'orders.customer_id'` if `column` is a listed ID column. */
  idColumn(column: string): string | undefined {
    const [name, qualifier] = this.tables.split(column);
    for (const source of this.#sourcesOf(qualifier)) {
      const label = source.table?.idColumns.get(name);
      // A common table hides the stored table of the same name.
      if (label && (this.#commonTable(source)?.has(name) ?? true)) return label;
    }
    return undefined;
  }

  /** The function that checks values for `column`, by `check` if it is an ID column. Undefined if any value will do. */
  checkerFor(
    column: string,
    check: (column: string, value: unknown) => unknown,
  ): ((value: unknown) => unknown) | undefined {
    const { isSql } = this.tables;
    const label = this.idColumn(column);
    if (label) return (value) => (value == null || isSql(value) ? value : check(label, value));
    if (!ID_LIKE_NAME.test(column)) return undefined;
    // Perhaps a foreign key that is not listed. It may hold anything but a number that has lost digits.
    return (value) =>
      typeof value === 'number' && value > Number.MAX_SAFE_INTEGER ? parseIdFor(column, value) : value;
  }

  /** A copy of an update's assignments, with each ID checked. */
  checkAssignments(assignments: Row): Row {
    const checked = { ...assignments };
    for (const column of Object.keys(checked)) {
      const check = this.checkerFor(column, idTextFor);
      if (check) checked[column] = check(checked[column]);
    }
    return checked;
  }

  /** Runs `compile`, giving this role to the subqueries that close meanwhile. */
  within<Result>(role: SubqueryRole, compile: () => Result): Result {
    const before = this.#role;
    this.#role = role;
    const result = compile();
    this.#role = before;
    return result;
  }

  /** Runs `compile` for a common table. With `renames`, it lists column names of its own, which cannot be traced. */
  defineCommonTable<Result>(name: string, renames: boolean, compile: () => Result): Result {
    const derived = this.#derived;
    this.#derived = [];
    const result = this.within('derived', compile);
    const ids = renames ? undefined : this.#derived.at(-1)?.ids;
    (this.#commonTables ??= new Map()).set(this.tables.normalise(name), ids ?? new Set());
    this.#derived = derived;
    return result;
  }

  /** Notes a column that the query returns. Call it once the query's subqueries have closed. */
  select({ name: column, alias }: Named): void {
    if (column === undefined) {
      // An expression, which may be a subquery under an alias of its own.
      for (const { alias: own, ids } of this.#derived ?? []) {
        if (own && ids.size > 0 && !this.#sources.some((each) => each.alias === own)) this.idResults.add(own);
      }
      return;
    }
    const [name, qualifier] = this.tables.split(column);
    const ids = this.#idsReachedBy(qualifier);
    const result = alias === undefined ? name : this.tables.normalise(alias);
    if (name === '*') for (const id of ids) this.idResults.add(id);
    else if (ids.includes(name)) this.idResults.add(result);
    // Of two columns with one name, a row holds the last.
    else this.idResults.delete(result);
  }

  /** Notes an aggregate that the query returns. Of an ID column, only `min` and `max` are IDs. */
  selectAggregate(aggregate: string, column: Named, quote: (column: string) => string): void {
    if (aggregate !== 'min' && aggregate !== 'max') return;
    if (column.alias !== undefined) return this.select(column);
    if (!column.name || !this.idColumn(column.name)) return;
    const { dialect } = this.tables;
    this.idResults.add(dialect.foldName(dialect.aggregateName(aggregate, quote(column.name))));
  }

  /** Completes `idResults`, and tells the outer query what this one returns. */
  close(alias: string | undefined): void {
    for (const id of this.#unionIds ?? []) this.idResults.add(id);
    const outer = this.#outer;
    if (!outer) return;
    if (outer.#role === 'union') (outer.#unionIds ??= []).push(...this.idResults);
    if (outer.#role !== 'derived') return;
    (outer.#derived ??= []).push({ alias: alias && this.tables.normalise(alias), ids: this.idResults });
  }

  #commonTable(source: Source): ReadonlySet<string> | undefined {
    if (source.bareName === undefined) return undefined;
    return this.#commonTables?.get(source.bareName) ?? (this.#outer && this.#outer.#commonTable(source));
  }

  #sourcesOf(qualifier: string | undefined): Source[] {
    const sources = this.#sources.filter(({ alias }) => qualifier === undefined || alias === qualifier);
    // A group of conditions has no tables of its own, and a subquery may name an outer one.
    return sources.length === 0 && this.#outer ? this.#outer.#sourcesOf(qualifier) : sources;
  }

  /** The names of the ID columns in the tables, common tables and subqueries that a qualifier may stand for. */
  #idsReachedBy(qualifier: string | undefined): string[] {
    let sources = this.#sourcesOf(qualifier);
    // The alias of a subquery in a callback or in raw SQL is not known beforehand.
    if (sources.length === 0) sources = this.#sources.filter(({ alias }) => alias === undefined);
    return sources.flatMap((source) => {
      if (!source.isSubquery) return [...(this.#commonTable(source) ?? source.table?.idColumns.keys() ?? [])];
      const alias = source.alias ?? qualifier;
      const all = this.#derived ?? [];
      const named = all.filter((each) => alias === undefined || each.alias === alias);
      return (named.length > 0 ? named : all.filter((each) => !each.alias)).flatMap(({ ids }) => [...ids]);
    });
  }
}
