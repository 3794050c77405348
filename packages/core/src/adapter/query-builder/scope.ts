import { parseIdFor } from '../../id/parse.js';
import { eachId, idTextFor, isRoundedId } from '../values.js';
import type { Content, ListedTable, ListedTables, Results } from './tables.js';

/** A table or a column in a query. A subquery or raw SQL has no `name`. */
export interface Named {
  readonly name: string | undefined;
  readonly alias?: string | undefined;
}

interface Source {
  /** Normalised. Undefined for raw SQL, whose alias cannot be seen. */
  readonly alias: string | undefined;
  readonly columns: Results | undefined;
  /** A subquery or a common table. */
  readonly isDerived: boolean;
}

const ID_LIKE_NAME = /(?:^|[._])(?:ids?|IDS?)$|[a-z\d]I[dD]s?$/;

/** What the column names of one query, or subquery, refer to, and what its results hold. Build it in SQL's order. */
export class QueryScope {
  readonly tables: ListedTables;
  readonly results = new Map<string, Content>();
  /** The listed table that the query writes to, or first reads from. */
  target: ListedTable | undefined;
  /** Set this at HAVING, from where on a name may be that of a result. */
  seesResults = false;
  readonly #outer: QueryScope | undefined;
  readonly #sources: Source[] = [];
  #commonTables: Map<string, Results> | undefined;

  constructor(tables: ListedTables, outer?: QueryScope) {
    this.tables = tables;
    this.#outer = outer;
  }

  /** Give no `results` for one that renames its columns, which cannot be traced. */
  addCommonTable(name: string, results: Results | false | undefined): void {
    (this.#commonTables ??= new Map()).set(this.tables.normalise(name), results || new Map());
  }

  /** Runs `compile` for a common table's own query, in which the name of a listed table still means that table. */
  inCommonTable<Result>(name: string, compile: () => Result): Result {
    const [all, key] = [this.#commonTables, this.tables.normalise(name)];
    if (this.tables.find(key)) (this.#commonTables = new Map(all)).delete(key);
    const result = compile();
    this.#commonTables = all;
    return result;
  }

  /** `results` are those of a subquery. */
  addSource({ name, alias }: Named, results?: Results): void {
    const path = name === undefined ? undefined : this.tables.split(name);
    // A common table hides the stored table of the same name.
    const derived = results ?? (path?.length === 1 ? this.#commonTable(path[0]) : undefined);
    const table = path && this.tables.find(path[0], path[1]);
    if (this.#sources.length === 0) this.target = table;
    this.#sources.push({
      alias: alias === undefined ? path?.[0] : this.tables.normalise(alias),
      columns: derived ?? table?.idColumns,
      isDerived: derived !== undefined,
    });
  }

  /** Notes a column, or a `*`, that the query returns. */
  select(column: string, alias = column): void {
    const [name, qualifier] = this.tables.split(column);
    if (name !== '*') return this.selectExpression(alias, this.contentOf(column));
    for (const { columns } of this.#sourcesOf(qualifier)) {
      for (const [each, content] of columns ?? []) this.results.set(each, content);
    }
  }

  /** Of an ID column, only `min` and `max` are IDs. */
  selectAggregate(aggregate: string, column: string, alias: string | undefined): void {
    const content = this.contentOf(column);
    const result = alias ?? this.tables.dialect.aggregateName(aggregate, this.tables.normalise(column));
    if (aggregate === 'min' || aggregate === 'max') this.selectExpression(result, content);
    else this.selectExpression(result, content && aggregate === 'sum' ? { kind: 'integer' } : undefined);
  }

  selectExpression(alias: string, content: Content | undefined): void {
    const name = this.tables.normalise(alias);
    // Of two columns with one name, a row holds the last.
    if (content) this.results.set(name, content);
    else this.results.delete(name);
  }

  /** Takes in the results of another member of a union. Where only one has IDs, the column may hold anything. */
  unite(other: Results = new Map()): void {
    for (const [name, content] of [...other, ...this.results]) {
      const isMixed = content.kind === 'id' && !(other.has(name) && this.results.has(name));
      this.results.set(name, isMixed ? { kind: 'id' } : content);
    }
  }

  /** Undefined for a column that has nothing to do with IDs. */
  contentOf(column: string): Content | undefined {
    const [name, qualifier] = this.tables.split(column);
    // A group of conditions has no tables of its own.
    if (this.#sources.length === 0 && this.#outer) return this.#outer.contentOf(column);
    if (this.seesResults && qualifier === undefined && this.results.has(name)) return this.results.get(name);
    for (const { columns } of this.#sourcesOf(qualifier)) if (columns?.has(name)) return columns.get(name);
    return undefined;
  }

  /** After `table.*`: unless that table's columns are known, any of them may have taken the place of an earlier ID. */
  allowForUnknownColumns(table: string): void {
    if (this.#sourcesOf(this.tables.normalise(table)).some(({ columns }) => columns)) return;
    for (const [name, { kind }] of this.results) if (kind === 'id') this.results.delete(name);
  }

  /** Whether a subquery or a common table goes by this normalised name. */
  derives(name: string): boolean {
    const isSource = this.#sources.some(({ alias, isDerived }) => isDerived && alias === name);
    return isSource || this.#commonTable(name) !== undefined;
  }

  /** The function that checks a value to be stored in `column`. Undefined if any value will do. */
  checkerFor(column: string): ((value: unknown) => unknown) | undefined {
    const content = this.contentOf(column);
    if (content?.kind !== 'id' || !content.label) return guardFor(column);
    const { label, mayBeArray } = content;
    const { isSql } = this.tables;
    const check = (value: unknown) => (value == null || isSql(value) ? value : idTextFor(label, value));
    return mayBeArray ? (value) => eachId(value, check) : check;
  }

  #commonTable(name: string): Results | undefined {
    return this.#commonTables?.get(name) ?? (this.#outer && this.#outer.#commonTable(name));
  }

  #sourcesOf(qualifier: string | undefined): Source[] {
    if (qualifier === undefined) return this.#sources;
    const named = this.#sources.filter(({ alias }) => alias === qualifier);
    // A subquery may name a table of an outer query.
    const found = named.length === 0 && this.#outer ? this.#outer.#sourcesOf(qualifier) : named;
    return found.length > 0 ? found : this.#sources.filter(({ alias }) => alias === undefined);
  }
}

/** A column that is named like an ID may be one that is not listed. It takes anything but a number that has lost digits. */
export function guardFor(column: string): ((value: unknown) => unknown) | undefined {
  if (!ID_LIKE_NAME.test(column)) return undefined;
  return (value) => eachId(value, (each) => (isRoundedId(each) ? parseIdFor(column, each) : each));
}
