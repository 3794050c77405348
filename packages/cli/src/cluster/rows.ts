// Reads what is needed to know of rows: their keys, where they belong, and a hash of their contents.
import { createHash } from 'node:crypto';
import { groupBy } from '../catalog/model.js';
import type { Row } from '../database/drivers.js';
import type { Cluster, Part } from './cluster.js';
import { fieldOf, isRequired, type Link } from './design.js';
import type { Value } from './dialects/dialect.js';
import {
  aliased,
  allSet,
  looseLinks,
  ownerSql,
  parentOwnerSql,
  parentRowSql,
  type RowSql,
} from './placing.js';

export const PAGE = 1000;

/** A key's values, as the dialect's text. */
export type Key = readonly string[];

/** The rows with one key. That is one row, unless the table has no unique key. */
export interface Entry {
  readonly key: Key;
  readonly rows: number;
  /** With `homes`: the shard that it belongs on. Undefined if nothing places it. */
  readonly home: number | undefined;
  /** With `ties`: the homes of the rows that it must stay with, each with the foreign key between them. */
  readonly ties: readonly { readonly link: Link | undefined; readonly home: number | undefined }[];
  /** With `orphans`: a foreign key whose other end is not on this shard. */
  readonly broken: Link | undefined;
  /** With `contents`. */
  readonly digest: string;
  readonly bytes: number;
}

export type Wanted = readonly ('homes' | 'ties' | 'orphans' | 'contents')[];

export const keyId = (key: Key) => JSON.stringify(key);

export function valuesOf({ table }: Part, columns: readonly string[], row: RowSql): Value[] {
  return columns.map((name) => ({ field: fieldOf(table, name), sql: row(name) }));
}

/** A condition for these keys. `alias` is the table's in the statement. */
export function keyIn(part: Part, keys: readonly Key[], alias = 't'): string {
  return part.site.dialect.keyIn(valuesOf(part, part.table.key, aliased(part, alias)), keys);
}

/** For a person: `7`, or `(7, INBOX)`. */
export function showKey({ table, site }: Part, key: Key): string {
  const values = table.key.map((name, at) => site.dialect.showKey(fieldOf(table, name), key[at]!));
  return values.length === 1 ? values[0]! : `(${values.join(', ')})`;
}

export function rowLabel(part: Part, key: Key): string {
  return `${part.table.label} ${showKey(part, key)}`;
}

/** The rows that `pagesOf` leaves out. They have no owner, and stay where they are. */
export async function countKeyless(part: Part): Promise<number> {
  const { key } = part.table;
  return isRequired(part.table, key) ? 0 : countRows(part, `NOT (${allSet(key, aliased(part, 't'))})`);
}

/** `condition` calls the table `t`. */
export async function countRows({ site, from }: Part, condition = 'TRUE'): Promise<number> {
  const sql = `SELECT COUNT(*) AS total FROM ${from} t WHERE ${condition}`;
  return Number((await site.read(() => site.database.run(sql)))[0]!.total);
}

export async function findRows(cluster: Cluster, part: Part, keys: readonly Key[], wanted: Wanted) {
  return keys.length === 0 ? [] : readRows(cluster, part, keyIn(part, keys), wanted);
}

/** Every row that has a key, in order, a page at a time. No page is empty. Outside a snapshot, no lock is held between pages. */
export async function* pagesOf(
  cluster: Cluster,
  part: Part,
  wanted: Wanted,
  limit = PAGE,
): AsyncGenerator<Entry[], undefined> {
  const { key, isKeyUnique } = part.table;
  const row = aliased(part, 't');
  const order = `ORDER BY ${key.map(row).join(', ')} LIMIT ${limit}`;
  for (let condition = allSet(key, row); ;) {
    const page = await readRows(cluster, part, `${condition} ${order}`, wanted);
    const last = page.at(-1)?.key;
    if (!last) return;
    // The limit may have cut through the rows that share the last key.
    if (!isKeyUnique) page.splice(-1, 1, ...(await findRows(cluster, part, [last], wanted)));
    if (page.length > 0) yield page;
    condition = `${allSet(key, row)} AND ${part.site.dialect.keyAfter(valuesOf(part, key, row), last)}`;
  }
}

/** `condition` calls the table `t`. */
export async function readRows(
  cluster: Cluster,
  part: Part,
  condition: string,
  wanted: Wanted,
): Promise<Entry[]> {
  const { table, site } = part;
  const row = aliased(part, 't');
  const loose = wanted.includes('ties') ? looseLinks(part) : [];
  const checked = wanted.includes('orphans') ? table.links : [];
  const stored = table.columns.filter(({ isGenerated }) => !isGenerated);
  const contents = stored.map((field) => ({ field, sql: row(field.name) }));
  // CONCAT gives text on every server, which no driver rounds.
  const text = (integer: string) => `CONCAT(COALESCE(${integer}, -1))`;

  const columns = [
    ...valuesOf(part, table.key, row).map((value, at) => `${site.dialect.keyText(value)} AS k${at}`),
    ...(wanted.includes('homes') && table.placement ? [`${text(ownerSql(part, row))} AS placing`] : []),
    ...loose.map(
      (link, at) =>
        `CASE WHEN ${allSet(link.columns, row)} THEN ${text(parentOwnerSql(part, link, row))} END AS tie${at}`,
    ),
    ...checked.map(
      (link, at) =>
        `CASE WHEN ${allSet(link.columns, row)} AND (SELECT 1 FROM ${parentRowSql(part, link, row, 'p')} LIMIT 1) IS NULL THEN 1 END AS lost${at}`,
    ),
    ...(wanted.includes('contents')
      ? [`${site.dialect.digest(contents)} AS digest`, `${site.dialect.size(contents)} AS bytes`]
      : []),
  ];
  const found = await site.read(() =>
    site.database.run(`SELECT ${columns.join(', ')} FROM ${part.from} t WHERE ${condition}`),
  );

  const keyOf = (each: Row) => table.key.map((_, at) => each[`k${at}`] as string);
  const homeOf = (value: unknown) => (typeof value === 'string' ? cluster.homeOf(BigInt(value)) : undefined);
  const groups = table.isKeyUnique
    ? found.map((each) => [each])
    : groupBy(found, (each) => keyId(keyOf(each))).values();
  return Array.from(groups, (rows) => ({
    key: keyOf(rows[0]!),
    rows: rows.length,
    home: homeOf(rows[0]!.placing),
    ties: rows.flatMap((each, place) => [
      ...(place > 0 ? [{ link: undefined, home: homeOf(each.placing) }] : []),
      ...loose.flatMap((link, at) =>
        each[`tie${at}`] === null ? [] : { link, home: homeOf(each[`tie${at}`]) },
      ),
    ]),
    broken: checked.find((_, at) => rows.some((each) => each[`lost${at}`] !== null)),
    digest: digestOf(rows.map(({ digest }) => (digest as string | undefined) ?? '')),
    bytes: rows.reduce((sum, { bytes }) => sum + Number(bytes ?? 0), 0),
  }));
}

function digestOf(digests: string[]): string {
  return digests.length === 1
    ? digests[0]!
    : createHash('sha256').update(digests.sort().join()).digest('hex');
}

export const keysOf = (entries: readonly Entry[]) => entries.map(({ key }) => key);
export const rowsIn = (entries: readonly Entry[]) => entries.reduce((sum, { rows }) => sum + rows, 0);

/** Looks entries up by key. */
export function byKey(entries: readonly Entry[]): (entry: Entry) => Entry | undefined {
  const known = new Map(entries.map((entry) => [keyId(entry.key), entry]));
  return ({ key }) => known.get(keyId(key));
}
