import type { Part } from '../../cluster/cluster.js';
import { Receipts } from '../../cluster/receipts.js';
import { byKey, findRows, keyIn, keysOf, pagesOf, rowLabel, rowsIn, type Entry } from '../../cluster/rows.js';
import { deleteRows } from '../carry.js';
import { prepareDelete } from '../format-1/finish.js';
import { removeGuards } from '../guards.js';
import { goesTo, isNew, partedFrom, Refusal, sourcesOf, targetsOf, type Move } from '../move.js';
import type { Outcome } from '../options.js';
import { refuseStops, settle } from '../review/finding.js';
import { reviewWrites } from '../review/index.js';
import { Tally } from '../tally.js';

/** Deletes the old copies, if every one of them was handed over. The guards stay until the last is gone. */
export async function deleteCopies(move: Move): Promise<Outcome> {
  const { record, old } = move;
  record.require('delete', ['switched', 'ending']);
  let deleted = 0;
  if (record.state === 'switched') {
    for (const site of old) refuseStops(settle(await reviewWrites(move, site), move.plan.accepted));
    await record.changeEach(old, ['paused'], 'switched');
    const sources = sourcesOf(move).filter(({ table }) => table.placement);
    if (record.isFormat1) await prepareDelete(move);
    await prove(move, sources);
    // A row's home is found through its owners, so they go last.
    for (const source of sources.toReversed()) deleted += await deleteFrom(move, source);
    await record.changeEach(old.slice(0, 1), ['switched'], 'ending');
  }
  await removeGuards(move);
  await record.remove();
  return { figures: { deleted, kept: 0 }, text: [`Deleted ${deleted} old copies. The move is finished.`] };
}

async function prove(move: Move, sources: readonly Part[]): Promise<void> {
  const doubts = new Tally();
  for (const source of sources) {
    move.progress.start(`Proving ${source.table.label} of shard ${source.shard}`);
    for await (const page of pagesOf(move, source, ['homes', 'ties'])) {
      const moved = page.filter(({ home }) => isNew(move, home));
      const entries = await findRows(move, source, keysOf(moved), ['homes', 'contents']);
      for (const entry of await unproved(move, source, entries)) doubts.add(notHandedOver(source, entry));
      for (const entry of page) {
        const other = isNew(move, entry.home) ? undefined : partedFrom(move, entry);
        if (other !== undefined)
          doubts.add(`${rowLabel(source, entry.key)} on shard ${source.shard} would lose ${other}`);
      }
      move.progress.add(rowsIn(page));
    }
  }
  if (doubts.count === 0) return;
  throw new Refusal(
    `Nothing was deleted, and the guards stay: ${doubts.examples}. Copy each such row to its new shard, or delete it by hand ` +
      `after "${move.dialect.syntax.passGuards}". Then run "delete" again.`,
  );
}

async function deleteFrom(move: Move, source: Part): Promise<number> {
  const { site, table, shard, from } = source;
  move.progress.start(`Deleting the old copies of ${table.label} on shard ${shard}`);
  let deleted = 0;
  for await (const page of pagesOf(move, source, ['homes'])) {
    const keys = keysOf(page.filter(({ home }) => isNew(move, home)));
    if (keys.length === 0) continue;
    const rows = await site.write(async () => {
      // Proved again under a lock, so that what is deleted is what was proved.
      await site.database.run(`SELECT 1 FROM ${from} t WHERE ${keyIn(source, keys)} FOR UPDATE`);
      const entries = (await findRows(move, source, keys, ['homes', 'contents'])).filter(({ home }) =>
        isNew(move, home),
      );
      const [doubt] = await unproved(move, source, entries);
      if (doubt)
        throw new Refusal(`The delete stopped, and the guards stay: ${notHandedOver(source, doubt)}.`);
      await deleteRows(source, entries);
      return rowsIn(entries);
    });
    deleted += rows;
    move.progress.add(rows);
  }
  return deleted;
}

/** The entries whose new shard has neither a receipt for them nor the same row now. */
async function unproved(move: Move, source: Part, entries: readonly Entry[]): Promise<Entry[]> {
  const { isFormat1 } = move.record;
  const doubts: Entry[] = [];
  for (const target of targetsOf(move, source)) {
    const own = entries.filter((entry) => goesTo(target, entry));
    const covered = isFormat1 ? new Set() : await new Receipts(source, target).covered(own);
    const rest = own.filter((entry) => !covered.has(entry));
    const there = byKey(await findRows(move, target, keysOf(rest), ['contents']));
    // With no receipts, a row that differs has to be taken for one that the application has updated since.
    doubts.push(
      ...rest.filter((entry) => (isFormat1 ? !there(entry) : there(entry)?.digest !== entry.digest)),
    );
  }
  return doubts;
}

function notHandedOver(source: Part, { key, home }: Entry): string {
  return `nothing shows that shard ${home} was given ${rowLabel(source, key)} as shard ${source.shard} has it`;
}
