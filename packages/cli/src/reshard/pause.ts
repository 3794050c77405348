// The pause: the one time at which the application's writes are refused with nowhere else to go.
import { describeError, usageError } from '../exit.js';
import { lastPass } from './catch-up.js';
import { setShardCounts } from './minting.js';
import { Refusal, type Move } from './move.js';
import { withSpare } from './spare.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What the last pass may take beyond the wait for a lock, so that a new shard which goes silent cannot prolong the pause. */
const LAST_PASS_MS = 30_000;

/** Pauses, applies the last changes, and switches. `together` commits with the switch. Any failure before that lifts the pause. */
export async function pauseAndSwitch(
  move: Move,
  together: () => Promise<void>,
): Promise<{ pauseMs: number }> {
  const { record, old } = move;
  const stopping = new AbortController();
  const onSignal = (name: string) => stopping.abort(new Error(`got ${name}`));
  const stopped = new Promise<void>((resolve) => stopping.signal.addEventListener('abort', () => resolve()));
  let timer: NodeJS.Timeout | undefined;

  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    await setShardCounts(move, move.shards);
    const start = performance.now();
    for (const site of old) {
      stopping.signal.throwIfAborted();
      await record.changeEach([site], ['copied'], 'paused');
    }
    const limitMs = old[0]!.lockWaitMs! + LAST_PASS_MS;
    timer = setTimeout(() => stopping.abort(new Error(`the last changes took over ${limitMs} ms`)), limitMs);
    // A pass that is left behind changes no state, and is as valid as any other.
    await Promise.race([lastPass(move).then(() => move.dialect.advanceCounters(move)), stopped]);
    stopping.signal.throwIfAborted();
    const state = await record.change(old[0]!, ['paused'], 'switched', async () => {
      await together();
      stopping.signal.throwIfAborted();
    });
    if (state !== 'switched') throw new Error(`the move has become ${state}`);
    return { pauseMs: Math.round(performance.now() - start) };
  } catch (error) {
    throw await giveUp(move, error);
  } finally {
    clearTimeout(timer);
    for (const name of SIGNALS) process.off(name, onSignal);
  }
}

/** Lets the old shards take all writes again. It uses new sessions, since the step's own may be busy or lost. */
export async function liftPause(move: Move): Promise<void> {
  const failures: unknown[] = [];
  for (const site of move.old) {
    await withSpare(site, (spare) => move.record.change(spare, ['paused'], 'copied')).catch(
      (error: unknown) => {
        // The first database decides, and its commit may have succeeded unheard.
        if (site.number === 0) throw error;
        failures.push(error);
      },
    );
    if (move.record.state === 'switched') return;
  }
  if (failures.length > 0) throw failures[0];
}

async function giveUp(move: Move, cause: unknown): Promise<Error> {
  const reason = cause instanceof Error ? cause.message : describeError(cause);
  try {
    await liftPause(move);
  } catch (error) {
    return new Error(
      `The switch failed (${reason}), and the rows that move may still be paused (${describeError(error)}). Run "switch" again.`,
    );
  }
  if (move.record.state === 'switched')
    return new Error(
      `The switch was committed, but then failed (${reason}). Run "switch" again to finish it.`,
    );
  // Under the new count the old shards still mint their own IDs, so this is only for evenness.
  for (const site of move.old)
    await withSpare(site, (spare) => setShardCounts(move, move.firstNew, [spare])).catch(() => {});
  const message = `The switch was given up, and the old shards take all writes again (${reason}).`;
  if (cause instanceof Refusal) return new Refusal(message);
  return (cause as { code?: string }).code === 'INVALID_OPTION' ? usageError(message) : new Error(message);
}
