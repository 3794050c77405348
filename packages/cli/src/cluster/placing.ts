// SQL for the integer that places a row. Queries and the guards' triggers both use it, so they cannot disagree.
import { LAST_OLD_KEY } from '@snowlease/core/internal';
import type { Part } from './cluster.js';
import { isRequired, type Link } from './design.js';

/** Gives the SQL for one of a row's columns. */
export type RowSql = (column: string) => string;

export function aliased({ site }: Part, alias: string): RowSql {
  return (column) => `${alias}.${site.database.quote(column)}`;
}

/** NULL for a row that nothing places. `lock` ends each query that looks a parent up. */
export function ownerSql(part: Part, row: RowSql, lock = ''): string {
  const { id, placement } = part.table;
  const { by, owners, placesOldKeys } = placement!;
  const choices =
    by === undefined
      ? owners.map((link) => ({ columns: link.columns, sql: parentOwnerSql(part, link, row, lock) }))
      : [{ columns: [by], sql: row(by) }];
  const [first] = choices;
  if (!first) return row(id!);
  if (isRequired(part.table, first.columns)) return first.sql;

  const cases = choices.map(({ columns, sql }) => `WHEN ${allSet(columns, row)} THEN ${sql}`);
  if (id !== undefined) cases.push(`WHEN ${row(id)} > ${placesOldKeys ? -1 : LAST_OLD_KEY} THEN ${row(id)}`);
  return `CASE ${cases.join(' ')} END`;
}

/** The same for the row that `link` refers to. It looks that row up only if the link's own columns do not tell. */
export function parentOwnerSql(part: Part, link: Link, row: RowSql, lock = ''): string {
  const parent = part.sibling(link.parent);
  let isKnown = true;
  const direct = ownerSql(
    parent,
    (column) => {
      const own = link.columns[link.referenced.indexOf(column)];
      isKnown &&= own !== undefined;
      return own === undefined ? 'NULL' : row(own);
    },
    lock,
  );
  if (isKnown) return direct;
  // Owners form no circle, so a table's number is a safe alias at any depth.
  const alias = `p${link.parent}`;
  const owner = ownerSql(parent, aliased(parent, alias), lock);
  return `(SELECT ${owner} FROM ${parentRowSql(part, link, row, alias)} LIMIT 1${lock})`;
}

/** What follows FROM in a query for the row that `link` refers to. */
export function parentRowSql(part: Part, link: Link, row: RowSql, alias: string): string {
  const parent = part.sibling(link.parent);
  const equal = link.columns.map(
    (column, at) => `${aliased(parent, alias)(link.referenced[at]!)} = ${row(column)}`,
  );
  return `${parent.from} ${alias} WHERE ${equal.join(' AND ')}`;
}

export function allSet(columns: readonly string[], row: RowSql): string {
  return columns.map((column) => `${row(column)} IS NOT NULL`).join(' AND ');
}

/** The foreign keys whose two ends can have different owners. */
export function looseLinks(part: Part): Link[] {
  const { links, placement } = part.table;
  if (!placement) return [];
  const row = aliased(part, 't');
  return links.filter(
    (link) =>
      part.sibling(link.parent).table.placement &&
      link.name !== placement.owners[0]?.name &&
      parentOwnerSql(part, link, row) !== ownerSql(part, row),
  );
}

/** The column that holds the placing integer itself, if one does. */
export function placingColumn(part: Part): string | undefined {
  const row = aliased(part, 't');
  const owner = ownerSql(part, row);
  return part.table.columns.find(({ name }) => row(name) === owner)?.name;
}
