import { defineLayout, type Layout } from '@snowlease/core';
import { usageError } from '../exit.js';
import { chooseLayout, parseFields, type LayoutOptions } from '../input/layout.js';
import { parseNodes, type NodeRange } from '../input/values.js';
import { withDatabase, type Database } from './database.js';
import { requireTarget, type DatabaseOptions } from './target.js';

export interface Pinned {
  readonly layout: Layout;
  readonly excludedNodes: readonly NodeRange[];
  readonly backfillNodes: readonly NodeRange[];
}

export async function readPinned(database: Database, namespace: string): Promise<Pinned | undefined> {
  const [row] = await database.selectIfExists(
    `SELECT layout, epoch, tick_ms, excluded_nodes, backfill_nodes
     FROM ${database.table('snowlease_namespace')} WHERE namespace = ?`,
    [namespace],
  );
  if (!row) return undefined;
  const fields = parseFields(String(row.layout));
  return {
    layout: defineLayout({ fields, epoch: Number(row.epoch), tickMs: Number(row.tick_ms) }),
    excludedNodes: parseNodes(String(row.excluded_nodes)),
    backfillNodes: parseNodes(String(row.backfill_nodes)),
  };
}

export interface LayoutSource extends LayoutOptions, DatabaseOptions {
  namespace?: string;
}

/** For commands that need no database: they use one only when asked, whatever DATABASE_URL holds. */
export async function layoutFrom(options: LayoutSource): Promise<Layout> {
  if (options.namespace === undefined && options.url === undefined) return chooseLayout(options);
  const { namespace = 'default' } = options;
  const pinned = await withDatabase(requireTarget(options), (database) => readPinned(database, namespace));
  if (!pinned)
    throw usageError(
      `The database has no namespace "${namespace}". Check the name, or give --layout in its place.`,
    );
  return chooseLayout(options, pinned.layout);
}
