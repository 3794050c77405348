import type { Table, Tables } from './tables.js';

/** A table or a column in a query. A subquery or raw SQL has no `name`. */
export interface Named {
  readonly name: string | undefined;
  readonly alias?: string | undefined;
}

/** Reads `'orders'` and `'orders as o'`. */
export function parseNamed(text: string): Named {
  if (!text.includes(' ')) return { name: text, alias: undefined };
  const [name, alias] = text.split(/ as /i);
  return { name, alias };
}

/** What the column names of one query, or subquery, refer to. */
export class Scope {
  readonly tables: Tables;
  /** The listed table that the query writes to, or first reads from. */
  readonly target: Table | undefined;
  /** Normalised names of the result's columns that hold IDs. */
  readonly idResults = new Set<string>();
  readonly #outer: Scope | undefined;
  readonly #sources: { alias: string | undefined; table: Table | undefined }[];
  /** The `idResults` of subqueries. Absent unless the query can select from one. */
  readonly #derived: Set<string> | undefined;

  constructor(tables: Tables, sources: readonly Named[], combinesQueries: boolean, outer?: Scope) {
    this.tables = tables;
    this.#outer = outer;
    this.#sources = sources.map(({ name, alias }) => {
      const [table, schema] = name === undefined ? [] : tables.split(name);
      return {
        alias: alias === undefined ? table : tables.normalise(alias),
        table: table === undefined ? undefined : tables.find(table, schema),
      };
    });
    this.target = this.#sources[0]?.table;
    if (combinesQueries || sources.some(({ name }) => name === undefined)) this.#derived = new Set();
  }

  /** `'orders.customer_id'` if `column` is a listed ID column. */
  idColumn(column: string): string | undefined {
    const [name, qualifier] = this.tables.split(column);
    const table = this.#tablesOf(qualifier).find(({ idColumns }) => idColumns.has(name));
    return table && `${table.name}.${name}`;
  }

  /** Notes a column that the query returns. */
  select({ name: column, alias }: Named): void {
    if (column === undefined) return;
    const [name, qualifier] = this.tables.split(column);
    if (name === '*') {
      for (const { idColumns } of this.#tablesOf(qualifier))
        for (const id of idColumns) this.idResults.add(id);
      for (const id of this.#derived ?? []) this.idResults.add(id);
    } else if (this.idColumn(column) || this.#derived?.has(name)) {
      this.idResults.add(alias === undefined ? name : this.tables.normalise(alias));
    }
  }

  /** Tells the outer query what this one returns. With an `alias` it may be a column there. */
  close(alias: string | undefined): void {
    if (!this.#outer || this.idResults.size === 0) return;
    for (const id of this.idResults) this.#outer.#derived?.add(id);
    if (alias) this.#outer.idResults.add(this.tables.normalise(alias));
  }

  #tablesOf(qualifier: string | undefined): Table[] {
    const sources = this.#sources.filter(({ alias }) => qualifier === undefined || alias === qualifier);
    // A group of conditions has no tables of its own, and a subquery may name an outer one.
    if (sources.length === 0 && this.#outer) return this.#outer.#tablesOf(qualifier);
    return sources.map(({ table }) => table).filter((table) => table !== undefined);
  }
}
