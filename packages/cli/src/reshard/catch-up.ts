// Applies the log. A pass reads each old database in one snapshot and writes each new one in one transaction, so the new
// shards go from one consistent state to the next, and no order of commits can hide a change. It can be run again.
import type { Part } from '../cluster/cluster.js';
import { Receipts } from '../cluster/receipts.js';
import { byKey, findRows, rowLabel, type Entry, type Key } from '../cluster/rows.js';
import { carry, withdraw } from './carry.js';
import { CHANGE, clearLog, loggedKeys } from './change-log.js';
import { findDependents } from './dependents.js';
import { goesTo, onAll, partedFrom, Refusal, targetsOf, type Move } from './move.js';
import { differenceAt } from './references.js';

/** The pause is about as long as the last pass, so passes are repeated until one is this short, or they stop shrinking. */
const SHORT_PASS_MS = 250;
const SHRINKING = 0.8;

/** `then` sees the old databases exactly as the pass left the new ones, for the rows that those have. */
export function pass<Result>(move: Move, then: () => Promise<Result>): Promise<Result> {
  return onAll(move.old, 'snapshot', async () => {
    await applyLog(move);
    for (const site of move.old) await clearLog(site);
    return then();
  });
}

/** For the pause, after which nobody reads the log. If the switch is given up, applying it again does no harm. */
export function lastPass(move: Move): Promise<void> {
  return onAll(move.old, 'snapshot', () => applyLog(move));
}

/** Gives the milliseconds of its last pass. */
export async function catchUp(move: Move): Promise<number> {
  for (let beforeMs = Infinity; ;) {
    const start = performance.now();
    await pass(move, async () => {});
    const tookMs = performance.now() - start;
    if (tookMs <= SHORT_PASS_MS || tookMs > beforeMs * SHRINKING) return tookMs;
    beforeMs = tookMs;
  }
}

/** `entries` were read with their homes and ties. */
export function refuseParting(move: Move, source: Part, entries: readonly Entry[]): void {
  for (const entry of entries) {
    const other = partedFrom(move, entry);
    if (other === undefined) continue;
    throw new Refusal(
      `The move would part ${rowLabel(source, entry.key)} on shard ${source.shard} from ${other}. Give both one owner, or abort.`,
    );
  }
}

function applyLog(move: Move): Promise<void> {
  move.progress.start('Catching up');
  return onAll(move.added, 'write', async () => {
    const dependents = await findDependents(move);
    async function* changed(leastKind: number) {
      yield* loggedKeys(move, leastKind);
      yield* dependents;
    }
    // All removals come first, so that a value which has passed from one row to another breaks no unique key.
    for await (const [source, keys] of changed(CHANGE.updated)) await removeStale(move, source, keys);
    for await (const [source, keys] of changed(CHANGE.inserted)) await addCurrent(move, source, keys);
    await move.record.checkLocks();
  });
}

async function removeStale(move: Move, source: Part, keys: readonly Key[]): Promise<void> {
  const current = byKey(await findRows(move, source, keys, ['homes', 'contents']));
  for (const target of targetsOf(move, source)) {
    const stale = (await findRows(move, target, keys, ['contents'])).filter((copy) => {
      const entry = current(copy);
      return entry?.digest !== copy.digest || !goesTo(target, entry);
    });
    // A row with no receipt from this source is another's.
    await withdraw(source, target, [...(await new Receipts(source, target).covered(stale))]);
  }
}

async function addCurrent(move: Move, source: Part, keys: readonly Key[]): Promise<void> {
  const entries = await findRows(move, source, keys, ['homes', 'ties', 'contents']);
  refuseParting(move, source, entries);
  const difference = source.table.placement ? undefined : await differenceAt(move, source, keys, entries);
  if (difference !== undefined) throw new Refusal(difference);
  for (const target of targetsOf(move, source)) {
    await carry(
      move,
      source,
      target,
      entries.filter((entry) => goesTo(target, entry)),
    );
  }
  move.progress.add(keys.length);
}
