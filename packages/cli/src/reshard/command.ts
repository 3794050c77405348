// The steps of `snowlease reshard`. docs/sharding.md has the procedure that they are part of.
import { Argument, type Command } from 'commander';
import { setAction, type WithJson } from '../action.js';
import { addShardOptions, targetsOf } from '../cluster/options.js';
import { Site } from '../cluster/site.js';
import { withDatabases } from '../database/database.js';
import { EXIT } from '../exit.js';
import { each, wholeNumber } from '../input/values.js';
import { note, printJson, printTable } from '../output.js';
import { withLocks } from './lock.js';
import { Refusal } from './move.js';
import { openMove, type Sessions } from './open.js';
import type { Options, Outcome } from './options.js';
import { Progress } from './progress.js';
import { refuseStops } from './review/finding.js';
import { reviewAll } from './review/index.js';
import { abort } from './steps/abort.js';
import { copy } from './steps/copy.js';
import { deleteCopies } from './steps/delete.js';
import { plan } from './steps/plan.js';
import { status } from './steps/status.js';
import { checkAnnouncement, switchOver } from './steps/switch.js';

const STATEMENT_TIMEOUT_MS = 3_600_000;

const STEPS = { plan, copy, switch: switchOver, delete: deleteCopies, abort };
type Step = keyof typeof STEPS | 'status';

export function addReshard(program: Command): void {
  const command = program
    .command('reshard')
    .summary('move rows to new shards while the service takes writes')
    .description(
      'Add databases to a sharded system. "plan" shows where each table\'s rows go, and all that would stop the move. ' +
        '"copy" makes the same checks, logs changes with triggers, and copies the rows that move. It stores the plan, so ' +
        'the later steps need only the URLs. "switch" compares the copies by content, refuses writes to those rows, and ' +
        'applies the last changes. "delete" removes the old copies that were handed over. "abort" undoes a move before ' +
        'its switch, and "status" shows where it stands. Each step can be run again.',
    )
    .addArgument(new Argument('<step>').choices([...Object.keys(STEPS), 'status']));
  addShardOptions(command)
    .option('--new-url <url>', 'a database to add, with empty tables; can be repeated', each(String))
    .option('--lease-url <url>', 'for "copy": the database with the lease table, if it is not the first')
    .option(
      '--accept <name>',
      'go on despite a unique key or a consumer of changes that "plan" names; can be repeated',
      each((text) => text.trim()),
    )
    .option(
      '--announce <sql>',
      'for "switch": a statement for the first database that tells the application the new count',
    )
    .option(
      '--wait-ms <ms>',
      'the longest wait for a lock; rounded up to seconds on MySQL',
      wholeNumber('--wait-ms', 1, 3_600_000),
      5000,
    );
  setAction(command, reshard);
}

async function reshard(options: WithJson<Options>, [name]: string[]): Promise<void> {
  const step = name as Step;
  const targets = targetsOf(options, options.newUrl);
  const onlyReads = step === 'plan' || step === 'status';
  const progress = new Progress();
  try {
    const { figures, text } = await withDatabases(
      onlyReads ? targets : [...targets, ...targets],
      (databases) => {
        const sites = targets.map((target, at) => new Site(databases[at]!, target, at, options.waitMs));
        const locks = databases.slice(targets.length);
        return withLocks(locks, () => runStep({ sites, locks, progress }, step, options));
      },
      { timeoutMs: STATEMENT_TIMEOUT_MS },
    );
    if (options.json) return await printJson(figures);
    for (const block of text) await printTable(typeof block === 'string' ? [[block]] : block);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.exitCode = EXIT.found;
    await note(error.message);
  } finally {
    progress.stop();
  }
}

async function runStep(sessions: Sessions, step: Step, options: Options): Promise<Outcome> {
  if (step === 'status') return status(sessions.sites);
  let move = await openMove(sessions, step, options);
  const { isFormat1, state } = move.record;
  // The copies of format 1 may be misplaced and have no receipts, so one that has not switched is begun again.
  if (isFormat1 && (step === 'copy' || step === 'switch') && state !== 'switched' && state !== 'ending') {
    refuseStops((await reviewAll(move)).findings);
    await checkAnnouncement(move, options.announce);
    await abort(move);
    move = await openMove(sessions, 'copy', options);
    if (step === 'switch') await copy(move);
  }
  return STEPS[step](move, options);
}
