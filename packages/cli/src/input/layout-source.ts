import type { Layout } from '@snowlease/core';
import type { Command } from 'commander';
import { withDatabase, type Database } from '../database/database.js';
import { addDatabaseOptions, requireTarget, type DatabaseOptions } from '../database/target.js';
import { usageError } from '../exit.js';
import { note } from '../output.js';
import { addLayoutOptions, chooseLayout, describeLayout, type LayoutOptions } from './layout.js';
import { namespaceName } from './values.js';

export interface LayoutSource extends LayoutOptions, DatabaseOptions {
  namespace?: string;
}

export function addLayoutSourceOptions(command: Command): Command {
  command.option('--namespace <name>', "take this namespace's layout from the database", namespaceName);
  return addDatabaseOptions(addLayoutOptions(command));
}

/** For commands that need no database: they use one only when asked, whatever DATABASE_URL holds. */
export async function layoutFrom(options: LayoutSource): Promise<Layout> {
  if (options.namespace === undefined && options.url === undefined) {
    await noteAssumedLayout(options, '--namespace default');
    return chooseLayout(options);
  }
  const { namespace = 'default' } = options;
  const pinned = await withDatabase(requireTarget(options), ({ inspector }) =>
    inspector.namespace(namespace),
  );
  if (!pinned)
    throw usageError(
      `The database has no namespace "${namespace}". Check the name, or give --layout in its place.`,
    );
  return chooseLayout(options, pinned.layout);
}

/** For a command that places rows, where a wrong layout would do lasting harm. So it never assumes the default. */
export async function certainLayout({ inspector }: Database, options: LayoutSource): Promise<Layout> {
  const { namespace = 'default' } = options;
  const pinned = await inspector.namespace(namespace);
  if (!pinned && [options.layout, options.epoch].every((given) => given === undefined)) {
    throw usageError(
      `The database has no namespace "${namespace}" to take the layout from. Check --namespace, or give --layout.`,
    );
  }
  const layout = chooseLayout(options, pinned?.layout);
  if (!pinned || describeLayout(pinned.layout) === describeLayout(layout)) return layout;
  throw usageError(
    `"${namespace}" is pinned to ${describeLayout(pinned.layout)}, not to ${describeLayout(layout)}.`,
  );
}

/** For a command that leaves DATABASE_URL alone. `remedy` is the option that would make it connect. */
export async function noteAssumedLayout(options: LayoutOptions, remedy: string): Promise<void> {
  const isAssumed = [options.layout, options.epoch, options.tickMs].every((given) => given === undefined);
  if (!isAssumed || !process.env.DATABASE_URL?.trim()) return;
  await note(
    `Assuming ${describeLayout(chooseLayout(options))}. To use the layout that is pinned at DATABASE_URL, add ${remedy}.`,
  );
}
