import { defineLayout, type Layout } from '@snowlease/core';
import type { Command } from 'commander';
import { usageError } from '../exit.js';
import { addLayoutOptions, chooseLayout, parseFields, type LayoutOptions } from '../input/layout.js';
import { namespaceName, parseNodes, type NodeRange } from '../input/values.js';
import { withDatabase, type Database } from './database.js';
import { addDatabaseOptions, requireTarget, type DatabaseOptions } from './target.js';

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

export function addLayoutSourceOptions(command: Command): Command {
  command.option('--namespace <name>', "take this namespace's layout from the database", namespaceName);
  return addDatabaseOptions(addLayoutOptions(command));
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
