import { groupBy, tableLabel, type Column, type Table } from '../../../catalog/model.js';
import { inSnapshot } from '../../../catalog/postgres.js';
import { References } from '../../../catalog/references.js';
import type { Database } from '../../../database/database.js';
import { largestOver, type Plan } from '../../plan.js';
import { dependsOnColumnOrder, obstaclesSql, triggersSql } from './obstacles.js';
import { hasTwin } from './twin.js';

/** A large table is locked while the small ones are rewritten, so beside one, only this much is. */
const SMALL_BYTES = 16 * 2 ** 20;

export interface OnlineChoice {
  /** The integer columns that get twins. */
  readonly online: ReadonlyMap<Table, readonly Column[]>;
  /** The tables that would have been among those, and why they cannot be. */
  readonly obstacles: ReadonlyMap<Table, readonly string[]>;
  /** What is left for the lock is still over the limit. */
  readonly isStuck: boolean;
}

/** The columns whose change of type rewrites their table, with its partitions and child tables. */
export function rewritten({ narrow }: Plan): Column[] {
  return [...narrow.values()]
    .flat()
    .filter(({ width, inheritsFrom }) => width === 'narrow' && inheritsFrom.length === 0);
}

export async function chooseOnline(database: Database, plan: Plan): Promise<OnlineChoice> {
  const { maxRewriteBytes } = plan.settings;
  const references = new References(plan.catalog);
  const own = groupBy(rewritten(plan), ({ table }) => table);
  const columnsOf = (table: Table) => own.get(table) ?? [];
  const bytesOf = (tables: readonly Table[]) => {
    const heirs = tables.flatMap(columnsOf).flatMap((column) => [...references.heirsOf(column)]);
    return [...new Set(heirs.map(({ table }) => table))].reduce((sum, { bytes }) => sum + bytes, 0);
  };
  const tables = [...own.keys()];
  // What an earlier run has begun is finished, whatever the limit is now.
  const begun = tables.filter((table) => columnsOf(table).some(hasTwin));
  const obstacles = new Map<Table, string[]>();
  if (bytesOf(tables) <= maxRewriteBytes && begun.length === 0)
    return { online: new Map(), obstacles, isStuck: false };

  const maySkipTriggers = await maySet(database, { session_replication_role: 'replica' });
  for (const [table, columns] of own) {
    const queries = [
      obstaclesSql(columns, maxRewriteBytes),
      ...(maySkipTriggers ? [] : [triggersSql(columns)]),
    ];
    const rows = await inSnapshot(database, () =>
      database.select(`${queries.join('\n  UNION ')} ORDER BY 1`),
    );
    const reasons = [
      ...rows.map(({ obstacle }) => String(obstacle)),
      ...dependsOnColumnOrder(plan.catalog, table),
    ];
    if (reasons.length > 0) obstacles.set(table, reasons);
  }
  const room = maxRewriteBytes - bytesOf([...obstacles.keys()]);
  const free = tables.filter((table) => !obstacles.has(table));
  const chosen = new Set([...largestOver(free, Math.max(Math.min(room, SMALL_BYTES), 0)), ...begun]);
  return { online: new Map([...own].filter(([table]) => chosen.has(table))), obstacles, isStuck: room < 0 };
}

export function describeObstacles({ obstacles }: OnlineChoice): string[] {
  return [...obstacles].map(
    ([table, reasons]) => `${tableLabel(table)} cannot be widened online: ${reasons.join('; ')}.`,
  );
}

/** Hosted services allow this in ways of their own, so it is tried. */
function maySet(database: Database, settings: Record<string, string>): Promise<boolean> {
  return database
    .transaction({ settings }, () => Promise.resolve(true))
    .catch((error: unknown) => {
      if (database.errorCode(error) === 'STORE_DENIED') return false;
      throw error;
    });
}
