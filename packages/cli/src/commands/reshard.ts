import { Argument, type Command } from 'commander';
import { withDatabases } from '../database/database.js';
import { EXIT } from '../exit.js';
import { each, wholeNumber } from '../input/values.js';
import { print, printJson } from '../output.js';
import { Move } from '../shards/move/move.js';
import { addShardOptions, targetsOf, type ShardOptions } from '../shards/options.js';
import { setAction, type WithJson } from './action.js';

interface Options extends ShardOptions {
  newUrl: string[];
  waitMs: number;
  announce?: string;
  all?: boolean;
}

const STATEMENT_TIMEOUT_MS = 3_600_000;

/** Each gives its figures, and a sentence with them. */
const STEPS: Record<string, (move: Move, options: Options) => Promise<[object, string]>> = {
  async copy(move) {
    const result = await move.copy();
    return [
      result,
      `Copied ${result.copied} rows, and caught up. The old shards still take every write. Next: "switch".`,
    ];
  },
  async switch(move, { announce }) {
    const result = await move.switch(announce);
    const ending =
      announce === undefined
        ? `Their writes are refused until the application uses ${move.shards} shards. `
        : '';
    return [
      result,
      `Switched. The rows that move were paused for ${result.pauseMs} ms. ${ending}Next: "snowlease shards --allow-copies".`,
    ];
  },
  async delete(move, { all = false }) {
    const result = await move.delete(all);
    if (result.kept === 0) return [result, `Deleted ${result.deleted} old copies. The move is finished.`];
    process.exitCode = EXIT.found;
    const kept = `Kept ${result.kept} that their new shards lack. If the application has deleted those since the switch, add --all.`;
    return [result, `Deleted ${result.deleted} old copies. ${kept}`];
  },
  async abort(move) {
    await move.abort();
    return [{}, 'The move is undone. The old shards have every row, and the new ones are empty.'];
  },
};

export function addReshard(program: Command): void {
  const command = program
    .command('reshard')
    .summary('move rows to new shards while the service takes writes')
    .description(
      'Add databases to a sharded system, in three steps with the same options. "copy" logs changes with triggers, and ' +
        'copies the rows that move. "switch" refuses writes to those rows, and applies the last changes. "delete" removes ' +
        'the old copies. "abort" undoes a move before its switch. Each step can be run again.',
    )
    .addArgument(new Argument('<step>').choices(Object.keys(STEPS)));
  addShardOptions(command)
    .requiredOption('--new-url <url>', 'a database to add, with empty tables; can be repeated', each(String))
    .option(
      '--announce <sql>',
      'for "switch": a statement for the first database that tells the application the new count',
    )
    .option('--all', 'for "delete": also delete the old copies of rows that their new shards lack')
    .option(
      '--wait-ms <ms>',
      'the longest wait for a lock; rounded up to seconds',
      wholeNumber('--wait-ms', 1, 3_600_000),
      5000,
    );
  setAction(command, reshard);
}

async function reshard(options: WithJson<Options>, [step]: string[]): Promise<void> {
  const targets = targetsOf(options, options.newUrl);
  const count = options.url.length;
  const [figures, sentence] = await withDatabases(
    [...targets.slice(0, count), ...targets],
    async (all) => {
      const sessions = {
        outside: all.slice(0, count),
        old: all.slice(count, 2 * count),
        added: all.slice(2 * count),
      };
      return STEPS[step!]!(await Move.open(sessions, options), options);
    },
    { timeoutMs: STATEMENT_TIMEOUT_MS },
  );
  return options.json ? printJson(figures) : print([sentence]);
}
