// The only code that writes the application's tables. Its callers have a `write` transaction open on the site written.
import type { Part } from '../cluster/cluster.js';
import { Receipts } from '../cluster/receipts.js';
import { byKey, findRows, keyIn, keysOf, rowLabel, rowsIn, type Entry } from '../cluster/rows.js';
import { describeError } from '../exit.js';
import { Refusal, type Move } from './move.js';

/** Of the rows that are in memory at once. A larger row travels alone. */
const BATCH_BYTES = 2 ** 20;

/** Makes the target hold exactly these entries of the source, which were read with their contents. Gives the rows copied. */
export async function carry(
  move: Move,
  source: Part,
  target: Part,
  entries: readonly Entry[],
): Promise<number> {
  const receipts = new Receipts(source, target);
  const wanted = byKey(entries);
  const present = await findRows(move, target, keysOf(entries), ['contents']);
  const isCurrent = (entry: Entry) => wanted(entry)?.digest === entry.digest;
  const covered = await receipts.covered(present);
  // A migration may have put the same rows in a reference table.
  const adopted = present.filter((entry) => !covered.has(entry));
  const stranger = adopted.find((entry) => source.table.placement || !isCurrent(entry));
  if (stranger) {
    throw new Refusal(
      `The new shard ${target.shard} has a row of ${rowLabel(target, stranger.key)} that is no copy from shard ${source.shard}. ` +
        'Either two old shards have that key, or something else has written it. Change the key, or delete that row there.',
    );
  }
  await receipts.add(adopted);
  await withdraw(
    source,
    target,
    present.filter((entry) => !isCurrent(entry)),
  );

  const kept = byKey(present.filter(isCurrent));
  const missing = entries.filter((entry) => !kept(entry));
  for (const batch of inBatches(missing)) await insert(move, source, target, batch);
  const arrived = byKey(await findRows(move, target, keysOf(missing), ['contents']));
  const changed = missing.find((entry) => arrived(entry)?.digest !== entry.digest);
  if (changed)
    throw new Refusal(
      `The new shard ${target.shard} did not store ${rowLabel(source, changed.key)} as it was given. Its columns must have the same character sets.`,
    );
  await receipts.add(missing);
  return rowsIn(missing);
}

/** Takes copies that have receipts back from a new shard. */
export async function withdraw(source: Part, target: Part, copies: readonly Entry[]): Promise<void> {
  if (copies.length === 0) return;
  await deleteRows(target, copies);
  await new Receipts(source, target).remove(copies);
}

export async function deleteRows(part: Part, entries: readonly Entry[]): Promise<void> {
  // MariaDB takes no alias here.
  if (entries.length > 0)
    await part.site.database.run(`DELETE FROM ${part.from} WHERE ${keyIn(part, keysOf(entries), part.name)}`);
}

async function insert(move: Move, source: Part, target: Part, entries: readonly Entry[]): Promise<void> {
  try {
    await move.dialect.copy(source, target, keyIn(source, keysOf(entries)));
  } catch (error) {
    if (target.site.database.sql.classify(error) !== 'duplicate') throw error;
    throw new Refusal(
      `Two rows of ${target.table.label} that go to shard ${target.shard} break a unique key there (${describeError(error)}). ` +
        'Change one of them on its old shard.',
    );
  }
}

function* inBatches(entries: readonly Entry[]): Generator<Entry[]> {
  let [batch, bytes] = [[] as Entry[], 0];
  for (const entry of entries) {
    if (batch.length > 0 && bytes + entry.bytes > BATCH_BYTES) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(entry);
    bytes += entry.bytes;
  }
  if (batch.length > 0) yield batch;
}
