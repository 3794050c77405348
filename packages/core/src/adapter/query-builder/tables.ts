import { IdNames } from '../../drivers/integers.js';
import { warn } from '../../source/system.js';
import type { AdapterDialect, RunSql } from '../dialect.js';
import { invalidTable, readTableOptions } from './table-options.js';

/** What a column or an expression holds, if that has to do with IDs. */
export type Content =
  | {
      /** An `integer` is worked out from IDs, as `id + 1` is. It is compared as they are, and read as the driver gives it. */
      readonly kind: 'id' | 'integer';
      /** `table.column`, for messages. Without one, other values may be mixed in, so an operand need not be an ID. */
      readonly label?: string | undefined;
      readonly mayBeArray?: boolean;
    }
  /** JSON that the statement builds: an object with these fields, or a list of them. */
  | { readonly kind: 'json'; readonly fields: Results };

/** By the normalised names of a table's or a result's columns. */
export type Results = ReadonlyMap<string, Content>;

export interface ListedTable {
  /** These three are as the application wrote them. */
  readonly name: string;
  readonly key: string | undefined;
  readonly shardFrom: string | undefined;
  /** The key is among them. */
  readonly idColumns: Results;
}

/** What the kit cannot know of a query builder. */
interface BuilderTraits {
  readonly dialect: AdapterDialect;
  /** An identifier of a query as the database receives it, without quotes. */
  readonly storedName: (name: string) => string;
  /** Whether a value is SQL, such as a subquery, and so cannot be checked. */
  readonly isSql: (value: unknown) => boolean;
}

type Path = [string, ...string[]];

const CACHED_NAMES = 10_000;

/**
 * The option `tables`, for a query builder that has no schema to mark. A table is found by any spelling that reaches it.
 */
export class ListedTables {
  readonly dialect: AdapterDialect;
  readonly storedName: BuilderTraits['storedName'];
  readonly isSql: BuilderTraits['isSql'];
  readonly idNames = new IdNames();
  /** Equal for equal lists. */
  readonly key: string;
  readonly #paths = new Map<string, Path>();
  readonly #byName = new Map<string, ListedTable>();

  constructor(listed: unknown, { dialect, storedName, isSql }: BuilderTraits) {
    this.dialect = dialect;
    this.storedName = storedName;
    this.isSql = isSql;
    for (const { name, key, idColumns, shardFrom } of readTableOptions(listed)) {
      if (shardFrom && (!key || this.normalise(key) === this.normalise(shardFrom))) {
        throw invalidTable(name, 'needs a key, other than the shardFrom column, to put the shard in');
      }
      const path = this.split(name).toReversed().join('.');
      if (this.#byName.has(path)) throw invalidTable(name, 'is listed twice');
      const columns = new Map<string, Content>();
      for (const given of key ? [...idColumns, key] : idColumns) {
        const column = this.normalise(given);
        const mayBeArray = dialect.hasArrays && given !== key;
        columns.set(column, { kind: 'id', label: `${name}.${column}`, mayBeArray });
        this.idNames.add(column);
      }
      this.#byName.set(path, { name, key, shardFrom, idColumns: columns });
    }
    this.key = JSON.stringify(listed);
  }

  /** The last part of a name in a query, in the form that is compared with the database's own folded names. */
  normalise(name: string): string {
    return this.split(name)[0];
  }

  /** The normalised parts of a dotted name, last first. */
  split(name: string): Path {
    let path = this.#paths.get(name);
    if (!path) {
      // Aliases can be made up at run time, without end.
      if (this.#paths.size === CACHED_NAMES) this.#paths.clear();
      const fold = (part: string) => (part === '*' ? part : this.dialect.foldName(this.storedName(part)));
      const [last = '', ...others] = name
        .trim()
        .split(/\s*\.\s*/)
        .map(fold)
        .reverse();
      this.#paths.set(name, (path = [last, ...others]));
    }
    return path;
  }

  /** By normalised names. */
  find(name: string, schema?: string): ListedTable | undefined {
    return (schema ? this.#byName.get(`${schema}.${name}`) : undefined) ?? this.#byName.get(name);
  }

  /** For `refuseUnlessMinted`: the key, if an ignoring insert into these columns would store 0 in it. */
  unfilledKey(schema: string | undefined, table: string, columns: string[]) {
    const { foldName, storesZeroForMissing } = this.dialect;
    const key = storesZeroForMissing && this.find(foldName(table), schema && foldName(schema))?.key;
    if (!key || columns.map(foldName).includes(this.normalise(key))) return undefined;
    return { schema, table, key: this.storedName(key) };
  }

  areNamedIn(sql: string): boolean {
    const words = new Set(sql.toLowerCase().split(/[^\p{L}\d_$-]+/u));
    return [...this.#byName.keys()].some((name) => words.has(name.toLowerCase().replace(/.*\./, '')));
  }

  /**
   * Warns of listed names that the database does not have, since a misspelt table would silently get no IDs. It is
   * no error, because the table may be made later. A catalog that cannot be read is passed over.
   */
  async warnOfMissing(run: RunSql): Promise<void> {
    const { dialect } = this;
    const tables = [...this.#byName.values()];
    const stored = tables.map(({ name }) => this.storedName(name.replace(/.*\./, '').trim()));
    const names = [...new Set([...stored, ...stored.map((name) => dialect.foldName(name))])];
    const sql = dialect.columnsQuery(names.map((_, index) => dialect.placeholder(index)).join(', '));
    const rows = await run(sql, names).then(undefined, () => undefined);
    if (!rows) return;

    const types = new Map<string, unknown>();
    for (const row of rows) {
      const path = dialect.foldName(`${String(row.schema)}.${String(row.table)}`);
      const column = dialect.foldName(String(row.column));
      for (const each of [path, path.replace(/.*\./, '')])
        types.set(each, '').set(`${each} ${column}`, row.type);
    }
    const missing: string[] = [];
    for (const [path, { name, idColumns }] of this.#byName) {
      if (!types.has(path)) missing.push(`the table ${name}`);
      for (const column of types.has(path) ? idColumns.keys() : []) {
        if (!types.has(`${path} ${column}`)) missing.push(`the column ${name}.${column}`);
        else if (/char|text/.test(String(types.get(`${path} ${column}`)))) warnOfText(`${name}.${column}`);
      }
    }
    if (missing.length === 0) return;
    warn(
      `The option \`tables\` lists ${missing.join(' and ')}, which the database does not show to this user. ` +
        'Check the spelling: only what is listed gets IDs and is checked.',
      'unknownTable',
    );
  }
}

function warnOfText(label: string): void {
  warn(
    `The option \`tables\` lists ${label}, which is text. MySQL compares text with an integer as a double, which ` +
      'cannot tell two IDs apart. Make the column a BIGINT, or take it off the list.',
    'textIdColumn',
  );
}
