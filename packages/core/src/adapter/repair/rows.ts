// Gives listed IDs as strings even where they fit a number, as those of a table's old rows do.
import type { Row } from '../objects.js';
import type { ListedTables } from '../listed/tables.js';
import { buildsJson, numberIfSafe } from './long-integers.js';

export interface ResultColumn {
  readonly name: string;
  /** Where the value is in a row: `row[key]`, or `row[group][key]`. */
  readonly key: string | number;
  readonly group?: string | undefined;
  readonly isBigint: boolean;
  /** JSON that the statement computes, as against a stored document. */
  readonly computedJson: boolean;
  /** The driver gives the value as a string only for speed. Unless it is an ID, it is a number if it fits. */
  readonly digits?: boolean;
  /** The driver gives a string however small the value is. */
  readonly alwaysText?: boolean;
  /** The stored column behind it, which PostgreSQL does not tell. */
  readonly origin?: { schema: string; table: string; column: string };
}

/** Gives the function that converts, in place, each row of a result with these columns, if they need one. */
export type RowRepair = (columns: readonly ResultColumn[]) => ((row: Row) => void) | undefined;

const COMMON_TABLE = /(?:\bwith|\brecursive|,)\s*`?([^\s`(),]+)`?\s*(?:\([^()]*\)\s*)?as\s*\(/gi;
const ALIAS_AFTER_PARENTHESIS = /\)\s*(?:as\s+)?`?([^\s`(),]+)/gi;
const STORED_TABLE = /\b(?:from|join)\s+(?:[^\s(),.]+\.)?`?([^\s`(),]+)/gi;

/**
 * How to repair the rows of one statement. `idResults` are its ID columns, as far as the query builder shows them.
 *
 * @example
 * const tables = new ListedTables(['orders'], { dialect: dialects.postgres, storedName: String, isSql: () => false });
 * const repair = rowRepairFor(tables, 'select id from orders', new Set(['id']));
 */
export function rowRepairFor(
  tables: ListedTables,
  sql: string,
  idResults: ReadonlySet<string> | undefined,
): RowRepair {
  let hidden: Set<string> | undefined;
  const isHidden = (table: string) => (hidden ??= hiddenTables(sql)).has(table.toLowerCase());
  return (all) => {
    const fold = (name: string) => tables.dialect.foldName(name);
    const isId = (column: ResultColumn) => {
      const { name, origin, isBigint } = column;
      const table = origin && tables.find(fold(origin.table), fold(origin.schema));
      if (table?.idColumns.has(fold(origin!.column)) && !isHidden(origin!.table)) return true;
      if (!idResults?.has(fold(name))) return false;
      // `select *` over a join can give several columns of one name, and the name does not say which is the ID.
      const isRepeated = all.some((other) => other !== column && other.name === name);
      return !isRepeated || (isBigint && !origin?.schema);
    };
    // Of two columns with one name, a row holds the last.
    const columns = [...new Map(all.map((column) => [`${column.group}.${column.key}`, column])).values()];
    const ids = columns.filter(isId);
    const smallIds = ids.filter((column) => !column.digits && !column.alwaysText);
    const numbers = columns.filter((column) => column.digits && !ids.includes(column));
    const computed = columns.filter(({ computedJson }) => computedJson);
    const documents = computed.length > 0 && buildsJson(sql) ? computed : [];
    const idKeys = documents.length > 0 ? tables.idColumnsIn(sql) : undefined;

    const convertDocument = (value: unknown): void => {
      if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
      if (Array.isArray(value)) return value.forEach(convertDocument);
      for (const key of Object.keys(value)) {
        const member = (value as Row)[key];
        if (typeof member === 'object') convertDocument(member);
        else if (typeof member === 'number' && idKeys?.has(tables.normalise(key))) convert(value as Row, key);
      }
    };
    if (smallIds.length + documents.length + numbers.length === 0) return undefined;
    return (row) => {
      for (const column of smallIds) convert(holderOf(row, column), column.key);
      for (const column of documents) convertDocument(holderOf(row, column)[column.key]);
      for (const column of numbers) {
        const holder = holderOf(row, column);
        holder[column.key] = numberIfSafe(holder[column.key]);
      }
    };
  };
}

/** MariaDB gives a common table or a subquery as the origin of its columns, in the same way as a stored table. */
function hiddenTables(sql: string): Set<string> {
  const namesBy = (pattern: RegExp) => [...sql.matchAll(pattern)].map((match) => match[1]!.toLowerCase());
  const stored = namesBy(STORED_TABLE);
  const subqueries = namesBy(ALIAS_AFTER_PARENTHESIS).filter((name) => !stored.includes(name));
  return new Set([...(/\bwith\s/i.test(sql) ? namesBy(COMMON_TABLE) : []), ...subqueries]);
}

function holderOf(row: Row, { group }: ResultColumn): Row {
  return group === undefined ? row : (row[group] as Row);
}

function convert(holder: Row, key: string | number): void {
  const value = holder[key];
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) holder[key] = String(value);
}
