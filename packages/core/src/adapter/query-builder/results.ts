// Gives listed IDs as strings even where they fit a number, as those of a table's old rows do.
import { idFromDriver, quoteLongIntegers } from '../../drivers/integers.js';
import { rowConverter, type Converters, type ResultColumn } from '../../drivers/results.js';
import { isPlain, type Row } from '../../objects.js';
import { eachId } from '../values.js';
import type { QueryScope } from './scope.js';
import type { ListedTables, Results } from './tables.js';

/** An aggregate with no alias is named after its SQL, of which only the function and the column are kept. */
const AGGREGATE = /^(\w+)\((?:.*\.)?\W?(.*?)\W?\)$/;

/**
 * For the results of one statement. Raw SQL has no `scope`, so only the driver can tell which columns are IDs.
 * Unless the driver `isLossless`, JSON is exact only where the statement has cast it to text, which is then parsed here.
 */
export function convertersFor(tables: ListedTables, scope?: QueryScope, isLossless = true) {
  const { foldName, givesJsonAsText, tellsOrigins } = tables.dialect;
  if (!scope?.results.size && !tellsOrigins) return undefined;
  const isListed = ({ schema, table, column }: NonNullable<ResultColumn['origin']>) =>
    // MariaDB gives a common table or a subquery as the origin of its columns, in the same way as a stored table.
    tables.find(foldName(table), foldName(schema))?.idColumns.has(foldName(column)) &&
    !scope?.derives(foldName(table));

  function convertJson(json: unknown, fields: Results, isExact: boolean): unknown {
    if (typeof json === 'string' && /^[[{]/.test(json)) {
      const quoted = quoteLongIntegers(json, tables.idNames.has);
      if (!isExact && !givesJsonAsText) return convertJson(JSON.parse(quoted), fields, true);
      return fields.size > 0 ? JSON.stringify(convertJson(JSON.parse(quoted), fields, true)) : quoted;
    }
    if (Array.isArray(json)) return json.map((item) => convertJson(item, fields, isExact));
    if (!isPlain(json)) return json;
    for (const key in json) {
      const [content, value] = [fields.get(foldName(key)), json[key]];
      if (content?.kind === 'json') json[key] = convertJson(value, content.fields, isExact);
      // What `quoteLongIntegers` has left a number prints the right digits.
      else if (content?.kind === 'id') json[key] = eachId(value, isExact ? String : idFromDriver);
    }
    return json;
  }

  return (column: ResultColumn, all: readonly ResultColumn[]) => {
    const { name, origin, isBigint } = column;
    if (origin && isListed(origin)) return idFromDriver;
    const content = scope?.results.get(foldName(name.replace(AGGREGATE, '$1($2)')));
    if (content?.kind === 'json') return (json: unknown) => convertJson(json, content.fields, isLossless);
    if (content?.kind !== 'id') return undefined;
    // `select *` over a join can give several columns of one name, and the name does not say which is the ID.
    const isRepeated = all.some((other) => other !== column && other.name === name);
    return !isRepeated || (isBigint && !origin) ? idFromDriver : undefined;
  };
}

/** For a driver that does not describe a result's columns. The first row stands in for that. */
export function convertRows(rows: readonly Row[], converters: Converters): void {
  const columns = Object.keys(rows[0] ?? {}).map((name) => ({ name, key: name }));
  rowConverter(columns, converters)?.(rows);
}
