// Gives listed IDs as strings even where they fit a number, as those of a table's old rows do.
import type { Tables } from './tables.js';
import type { Row } from './values.js';

export interface ResultColumn {
  readonly name: string;
  /** Where the value is in a row: `row[key]`, or `row[group][key]`. */
  readonly key: string | number;
  readonly group?: string | undefined;
  /** JSON that the statement computes, as against a stored document. */
  readonly computedJson: boolean;
  /** The driver gives the value as a string only for speed. Unless it is an ID, it is a number if it fits. */
  readonly digits?: boolean;
  /** The driver gives a string however small the value is. */
  readonly alwaysText?: boolean;
  /** The stored column behind it, which only MySQL tells. */
  readonly origin?: { schema: string; table: string; column: string };
}

/** Gives the function that converts, in place, each row of a result with these columns. */
export type Reader = (columns: readonly ResultColumn[]) => (row: Row) => void;

const BUILDS_JSON = /\b(?:jsonb?_(?:agg|build|object|array)|(?:row_|array_)?to_json)/i;

/** `idResults` are the result's ID columns, as far as the query builder shows them. */
export function readerFor(tables: Tables, sql: string, idResults: ReadonlySet<string> | undefined): Reader {
  const isId = ({ name, origin }: ResultColumn) => {
    if (idResults?.has(tables.fold(name))) return true;
    if (!origin) return false;
    const table = tables.find(tables.fold(origin.table), tables.fold(origin.schema));
    return table?.idColumns.has(tables.fold(origin.column));
  };

  return (all) => {
    // Of two columns with one name, a row holds the last.
    const columns = [...new Map(all.map((column) => [`${column.group}.${column.key}`, column])).values()];
    const ids = columns.filter(isId);
    const smallIds = ids.filter((column) => !column.digits && !column.alwaysText);
    const numbers = columns.filter((column) => column.digits && !ids.includes(column));
    const computed = columns.filter(({ computedJson }) => computedJson);
    const documents = computed.length > 0 && BUILDS_JSON.test(sql) ? computed : [];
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
    return (row) => {
      for (const column of smallIds) convert(holderOf(row, column), column.key);
      for (const column of documents) convertDocument(holderOf(row, column)[column.key]);
      for (const column of numbers) {
        const holder = holderOf(row, column);
        const value = holder[column.key];
        if (typeof value === 'string' && Number.isSafeInteger(+value)) holder[column.key] = +value;
      }
    };
  };
}

function holderOf(row: Row, { group }: ResultColumn): Row {
  return group === undefined ? row : (row[group] as Row);
}

function convert(holder: Row, key: string | number): void {
  const value = holder[key];
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) holder[key] = String(value);
}
