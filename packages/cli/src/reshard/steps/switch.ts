import { describeError, usageError } from '../../exit.js';
import { catchUp, pass } from '../catch-up.js';
import { addGuards, unguarded } from '../guards.js';
import { Refusal, type Move } from '../move.js';
import type { Options, Outcome } from '../options.js';
import { liftPause, pauseAndSwitch } from '../pause.js';
import { refuseStops } from '../review/finding.js';
import { reviewSchema } from '../review/index.js';
import { compareRows } from '../sweep.js';

/** Proves the copies, and hands the rows over. After that it only runs an announcement that has not been made. */
export async function switchOver(move: Move, { announce, waitMs }: Options): Promise<Outcome> {
  const { record, old } = move;
  record.require('switch', ['copied', 'paused', 'switched']);
  // A switch that was killed must not keep writers waiting through the comparison.
  if (record.state !== 'switched') await liftPause(move);
  await checkAnnouncement(move, announce);

  let [figures, done] = [{ compared: 0, pauseMs: 0 }, 'The move had been switched already.'];
  if (record.state === 'switched') {
    await old[0]!.database.transaction({ lockWaitMs: waitMs }, () => runAnnouncement(move, announce));
  } else {
    const compared = await prove(move, waitMs);
    figures = { compared, ...(await pauseAndSwitch(move, () => runAnnouncement(move, announce))) };
    done = `Switched. ${compared} rows were compared by content, and the rows that move were paused for ${figures.pauseMs} ms.`;
  }
  await record.changeEach(old, ['paused'], 'switched');
  const isAnnounced = (announce ?? move.plan.announced) !== undefined;
  const ending = isAnnounced
    ? ''
    : ` Their writes are refused until the application uses ${move.shards} shards.`;
  return { figures, text: [`${done}${ending} Next, once every instance uses the new number: "delete".`] };
}

/** Gives the number of rows compared. Each row that is copied after this is read back and compared too. */
async function prove(move: Move, waitMs: number): Promise<number> {
  refuseStops(await reviewSchema(move));
  await addGuards(move);
  const { compared, differences } = await pass(move, () => compareRows(move));
  if (differences.count > 0) {
    throw new Refusal(
      `Nothing was switched, since the copies differ: ${differences.examples}. Something has written past the guards, or to a ` +
        'new shard. Stop it, delete any row that it wrote on a new shard, and run "switch" again, which copies those rows anew.',
    );
  }
  const [bare] = await unguarded(move);
  if (bare)
    throw new Refusal(
      `Nothing was switched, since the guard of ${bare.table.label} on shard ${bare.shard} has been turned off.`,
    );
  if ((await catchUp(move)) > waitMs)
    throw new Error(
      'Catching up takes longer than --wait-ms, and so would the pause. Switch when there are fewer writes.',
    );
  return compared;
}

/** Before the pause, so that a mistake in it stops nobody. */
export async function checkAnnouncement({ old }: Move, sql: string | undefined): Promise<void> {
  if (sql === undefined) return;
  await old[0]!.database.execute(`EXPLAIN ${sql}`).catch((error: unknown) => {
    throw usageError(
      `--announce cannot be run (${describeError(error)}). It must be one INSERT, UPDATE or SELECT.`,
    );
  });
}

/** In a transaction on the first database. */
async function runAnnouncement({ old, plan, record }: Move, sql: string | undefined): Promise<void> {
  const isDue = sql !== undefined && sql !== plan.announced;
  if (isDue && (await old[0]!.database.execute(sql)) === 0)
    throw usageError('--announce matched no row, so it would tell the application nothing');
  await record.store({ ...plan, announced: sql ?? plan.announced });
}
