// A model can round an ID that the driver read exactly: it only has to declare a number over a BIGINT column.
import { FIRST_UNSAFE_INTEGER } from '../drivers/integers.js';
import { SnowleaseError } from '../error.js';
import { warn } from '../source/system.js';
import type { AdapterDialect, RunSql } from './dialect.js';

/** A column as an ORM's model declares it. */
interface ModelColumn {
  /** `Model.property`, for messages. */
  readonly label: string;
  /** On MySQL, the database. Without one, the table is found as the connection would find it. */
  readonly schema: string | null | undefined;
  readonly table: string;
  readonly column: string;
  readonly holdsIds: boolean;
  /** What the ORM makes of a stored value. Needed only where that may be a number. */
  readonly read: ((digits: string) => unknown) | undefined;
}

export interface ModelCheck {
  readonly columns: readonly ModelColumn[];
  /** How to declare a column so that it stays exact. */
  readonly remedy: string;
}

/**
 * Looks for a column that the database's foreign keys lead to a marked one, and that the model reads as a number.
 * Gives the error for one that holds a large ID already. Another has done no harm yet, so it gets a warning if
 * `idsAreLarge`.
 */
export async function checkModel(
  dialect: AdapterDialect,
  run: RunSql,
  { columns, remedy }: ModelCheck,
  idsAreLarge: boolean,
): Promise<SnowleaseError | undefined> {
  if (!columns.some(({ read }) => read)) return undefined;
  // Some proxies have no catalog, and a table may not exist yet. Neither is a reason not to start.
  const select = (sql: string) => Promise.resolve(run(sql, [])).catch(() => []);
  const pathOf = (schema: unknown, table: unknown, column: unknown) =>
    JSON.stringify([schema, table, dialect.foldName(String(column))]);
  const modelPath = ({ schema, table, column }: ModelColumn) => pathOf(schema ?? null, table, column);

  const links = (await select(dialect.foreignKeysQuery)).flatMap((row) => {
    const pathsOf = (end: 'from' | 'to') => {
      const path = (schema: unknown) => pathOf(schema, row[`${end}_table`], row[`${end}_column`]);
      const qualified = path(row[`${end}_schema`]);
      return Number(row[`${end}_visible`]) ? [qualified, path(null)] : [qualified];
    };
    return pathsOf('from').flatMap((source) => pathsOf('to').map((target) => [source, target] as const));
  });
  const holders = findIdColumns(columns.filter(({ holdsIds }) => holdsIds).map(modelPath), links);

  for (const found of columns.filter((each) => holders.has(modelPath(each)) && readsAsNumber(each))) {
    const table = dialect.quote(found.schema || undefined, found.table);
    const large = `SELECT 1 AS found FROM ${table} WHERE ${dialect.quote(found.column)} > ${Number.MAX_SAFE_INTEGER} LIMIT 1`;
    if ((await select(large)).length > 0) return roundingModel(found.label, remedy);
    if (!idsAreLarge) continue;
    warn(
      `${found.label} refers to a Snowflake key, and the model reads it as a JavaScript number, which would round ` +
        `a new ID. Once it holds one, this client will refuse to start. ${remedy}.`,
      'modelRounds',
    );
  }
  return undefined;
}

/**
 * The columns that hold IDs: the marked ones, and each that leads to one through any number of foreign keys.
 * `foreignKeys` pairs a column with the column that it refers to.
 */
export function findIdColumns<Column>(
  marked: Iterable<Column>,
  foreignKeys: Iterable<readonly [Column, Column | undefined]>,
): Set<Column> {
  const referrers = new Map<Column | undefined, Column[]>();
  for (const [column, target] of foreignKeys) {
    if (!referrers.get(target)?.push(column)) referrers.set(target, [column]);
  }
  const found = new Set(marked);
  // A Set's iterator also visits what is added meanwhile, and each member once.
  for (const column of found) for (const referrer of referrers.get(column) ?? []) found.add(referrer);
  return found;
}

function readsAsNumber({ read }: ModelColumn): boolean {
  try {
    return typeof read?.(FIRST_UNSAFE_INTEGER) === 'number';
  } catch {
    // The application's own conversion refuses what it would round.
    return false;
  }
}

/** Whether an ORM changed a 64-bit integer, which the driver gave exactly, by making a number of it. */
export function wasRounded(stored: unknown, read: unknown): boolean {
  if (typeof read !== 'number' || read <= Number.MAX_SAFE_INTEGER) return false;
  return /^\d{16,20}$/.test(String(stored)) && String(stored) !== String(read);
}

/** The error for a model that makes a number of an ID. */
export function roundingModel(label: string, remedy: string): SnowleaseError {
  return new SnowleaseError(
    'INVALID_OPTION',
    `The model reads ${label} as a JavaScript number, which would round the 64-bit values that it holds. ${remedy}.`,
  );
}
