// The table in which an old database's guards note the keys of the rows that are written.
import { groupBy } from '../catalog/model.js';
import type { Part } from '../cluster/cluster.js';
import { keyId, PAGE, type Key } from '../cluster/rows.js';
import type { Site } from '../cluster/site.js';
import { moveObject } from '../move-state.js';
import type { MoveDialect } from './dialects/dialect.js';
import type { Move } from './move.js';
import { withSpare } from './spare.js';

/** Each kind needs the work of those before it, and more. */
export const CHANGE = {
  /** The row may need copying. */
  inserted: 0,
  /** Its copy may be stale. */
  updated: 1,
  /** It was deleted, or its owner or a column that others refer to changed, so the rows below it may be affected. */
  relinked: 2,
} as const;

export const logOf = ({ database }: Site) => moveObject(database, '_changes');

export function logTable(site: Site, { syntax }: MoveDialect): string {
  return `CREATE TABLE IF NOT EXISTS ${logOf(site)} (seq ${syntax.counterType} PRIMARY KEY, part INTEGER NOT NULL,
    shard INTEGER NOT NULL, kind SMALLINT NOT NULL, row_key ${syntax.textType} NOT NULL) ${syntax.tableOptions}`;
}

/** Each of `changes` is SQL for a kind, and for a key as a JSON array. */
export function logSql(
  { site, number, shard }: Part,
  changes: readonly (readonly [number, string])[],
): string {
  const rows = changes.map(([kind, key]) => `(${number}, ${shard}, ${kind}, ${key})`);
  return `INSERT INTO ${logOf(site)} (part, shard, kind, row_key) VALUES ${rows.join(', ')}`;
}

/** The keys that the snapshots show with at least this kind of change, a page at a time, by the part that gives them. */
export async function* loggedKeys(move: Move, leastKind: number): AsyncGenerator<[Part, Key[]]> {
  for (const site of move.old) {
    for await (const page of pagesOfLog(site, leastKind)) {
      const sourceOf = ({ part, shard }: (typeof page)[number]) =>
        move.parts[part]![move.design[part]!.placement ? shard : 0]!;
      for (const [source, changes] of groupBy(page, sourceOf)) {
        const keys = [...new Set(changes.map(({ row_key: key }) => key))].map(
          (key) => JSON.parse(key) as (string | null)[],
        );
        // A row with no key has no owner either, and stays.
        const whole = keys.filter((key): key is string[] => !key.includes(null));
        if (whole.length > 0) yield [source, whole];
      }
    }
  }
}

/** Deletes what the snapshot shows. That is done by number, since a later commit may have a lower one. */
export async function clearLog(site: Site): Promise<void> {
  const pages = pagesOfLog(site, CHANGE.inserted);
  let page = await pages.next();
  if (page.done) return;
  await withSpare(site, async (spare) => {
    for (; !page.done; page = await pages.next()) {
      const numbers = page.value.map(({ number }) => number);
      await spare.read(() =>
        spare.database.run(`DELETE FROM ${logOf(site)} WHERE seq IN (${numbers.join(', ')})`),
      );
    }
  });
}

/** Has the next pass copy these rows again. */
export function logAgain(source: Part, keys: readonly Key[]): Promise<unknown> {
  const { literal } = source.site.database.sql;
  const sql = logSql(
    source,
    keys.map((key) => [CHANGE.relinked, literal(keyId(key))]),
  );
  return withSpare(source.site, (spare) => spare.read(() => spare.database.run(sql)));
}

async function* pagesOfLog(site: Site, leastKind: number) {
  for (let after = '0'; ;) {
    const page = (await site.database.run(
      `SELECT CONCAT(seq) AS number, part, shard, row_key FROM ${logOf(site)}
       WHERE seq > ${after} AND kind >= ${leastKind} ORDER BY seq LIMIT ${PAGE}`,
    )) as { number: string; part: number; shard: number; row_key: string }[];
    if (page.length > 0) yield page;
    if (page.length < PAGE) return;
    after = page.at(-1)!.number;
  }
}
