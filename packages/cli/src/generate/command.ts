import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { openSnowflake, type Snowflake } from '@snowlease/core';
import type { Command } from 'commander';
import { openStore, withDatabase } from '../database/database.js';
import { addDatabaseOptions, requireTarget, type DatabaseOptions } from '../database/target.js';
import { interruption } from '../exit.js';
import { addLayoutOptions, chooseLayout, describeLayout, type LayoutOptions } from '../input/layout.js';
import { addNodeOptions, chooseNodes, type NodeOptions } from '../input/nodes.js';
import { namespaceName, shardKey, wholeNumber } from '../input/values.js';
import { note, print } from '../output.js';
import { setAction, type WithJson } from '../action.js';

interface Options extends LayoutOptions, DatabaseOptions, NodeOptions {
  count: number;
  namespace: string;
  shardKey?: bigint;
  waitMs?: number;
  createTables: boolean;
}

const BATCH = 4096;

export function addGenerate(program: Command): void {
  const command = program
    .command('generate')
    .summary('mint IDs under a lease')
    .description(
      'Lease a node, print new IDs one a line, and release it. The layout and the nodes set aside are those ' +
        'that the namespace has pinned. A new namespace is pinned, for good, with the options given here.',
    )
    .option('-n, --count <count>', 'how many', wholeNumber('--count', 0, Number.MAX_SAFE_INTEGER), 1)
    .option('--namespace <name>', 'the namespace to mint in', namespaceName, 'default')
    .option('--shard-key <id>', 'the ID whose shard the new IDs share', shardKey)
    .option(
      '--wait-ms <ms>',
      'the wait while every node is held (default: 35000)',
      wholeNumber('--wait-ms', 0, 86_400_000),
    )
    .option('--no-create-tables', 'fail if the lease tables are missing');
  setAction(addDatabaseOptions(addLayoutOptions(addNodeOptions(command))), generate);
}

async function generate(options: WithJson<Options>): Promise<void> {
  const ids = await lease(options);
  const signal = await Promise.race([mint(ids, options), interruption()]).finally(() => ids.close());
  // With no flush, which would wait for ever on a reader that has stopped reading.
  if (signal) process.exit(128 + constants.signals[signal]);
}

async function lease(options: Options): Promise<Snowflake> {
  const { namespace, createTables } = options;
  const target = requireTarget(options);
  const pinned = await withDatabase(target, ({ inspector }) => inspector.namespace(namespace));
  const ids = await openSnowflake({
    store: await openStore(target, { createTables }),
    namespace,
    layout: chooseLayout(options, pinned?.layout),
    ...chooseNodes(options, pinned),
    acquireTimeoutMs: options.waitMs,
    onEvent: ({ alert, message }) => void (alert && note(message)),
  });
  if (!pinned)
    await note(`Namespace "${namespace}" was new, and is now pinned to ${describeLayout(ids.layout)}.`);
  return ids;
}

async function mint(ids: Snowflake, { count, shardKey, json }: WithJson<Options>): Promise<void> {
  for (let left = count; left > 0; left -= BATCH) {
    const batch = await ids.take(Math.min(left, BATCH), { shardKey });
    await print(batch.map((id) => (json ? `{"id":"${id}"}` : String(id))));
    // Writes to a file never yield to the event loop, where renewals and signals wait.
    await setImmediate();
  }
}
