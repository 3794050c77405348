import type { Part } from '../../cluster/cluster.js';
import { Receipts } from '../../cluster/receipts.js';
import { pagesOf, rowLabel, rowsIn } from '../../cluster/rows.js';
import { deleteRows, withdraw } from '../carry.js';
import { refuseOnlyCopies } from '../format-1/undo.js';
import { removeGuards } from '../guards.js';
import { setShardCounts } from '../minting.js';
import { Refusal, sourcesOf, targetsOf, type Move } from '../move.js';
import type { Outcome } from '../options.js';
import { refuseStops } from '../review/finding.js';
import { hasRows } from '../review/rows.js';
import { firingTriggers } from '../review/tables.js';
import { Tally } from '../tally.js';

/** Frees the old shards first, and then takes the copies off the new ones. */
export async function abort(move: Move): Promise<Outcome> {
  const { record, plan } = move;
  record.require('abort', ['starting', 'copied', 'paused', 'aborting']);
  if (record.isFormat1 && record.state !== 'aborting') await refuseOnlyCopies(move);
  // From here a switch is refused, since the log will have gaps.
  await record.changeEach(move.old, ['starting', 'copied', 'paused'], 'aborting');
  await removeGuards(move);
  await setShardCounts(move, move.firstNew);

  const strangers = new Tally();
  const used: Part[] = [];
  for (const target of move.parts.flatMap(([first]) => targetsOf(move, first!))) {
    const isSeeded = plan.seeded.some(
      ([number, shard]) => number === target.number && shard === target.shard,
    );
    const isThere = record.includes(target.site) && move.schemas[target.site.number]!.tableOf(target);
    if (!isSeeded && isThere && (await hasRows(target))) used.push(target);
  }
  for (const site of new Set(used.map((target) => target.site)))
    refuseStops(await firingTriggers(move, site, ['DELETE']));
  for (const target of used) await empty(move, target, strangers);
  if (strangers.count > 0) {
    throw new Refusal(
      `The old shards take all writes, and have no guards. These rows were kept, since the move did not write them as they are: ` +
        `${strangers.examples}. Save or delete them, and run "abort" again.`,
    );
  }
  await record.remove();
  return {
    figures: {},
    text: ['The move is undone. The old shards have every row, and the new ones have no copies.'],
  };
}

async function empty(move: Move, target: Part, strangers: Tally): Promise<void> {
  const sources = sourcesOf(move).filter(({ number }) => number === target.number);
  move.progress.start(`Deleting the copies of ${target.table.label} on shard ${target.shard}`);
  for await (const page of pagesOf(move, target, ['contents'])) {
    await target.site.write(async () => {
      if (move.record.isFormat1) return deleteRows(target, page);
      let rest = page;
      for (const source of sources) {
        const copies = await new Receipts(source, target).covered(rest);
        await withdraw(source, target, [...copies]);
        rest = rest.filter((entry) => !copies.has(entry));
      }
      for (const { key } of rest) strangers.add(`${rowLabel(target, key)} on shard ${target.shard}`);
    });
    move.progress.add(rowsIn(page));
  }
}
