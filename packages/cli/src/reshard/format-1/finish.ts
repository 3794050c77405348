// Format 1 could part a row from its parent, left the new shards without minting, and had guards that stop a delete.
import { pagesOf, rowLabel } from '../../cluster/rows.js';
import { logTable } from '../change-log.js';
import { addGuards, removeGuards } from '../guards.js';
import { installMinting } from '../minting.js';
import { Refusal, targetsOf, type Move } from '../move.js';
import { Tally } from '../tally.js';

/** Makes a move that has switched ready for `delete`. */
export async function prepareDelete(move: Move): Promise<void> {
  const members = move.old.filter((site) => move.record.includes(site));
  for (const site of members) await site.define([logTable(site, move.dialect)]);
  await addGuards(move, members);
  await removeGuards(move, { onlyFormat1: true });
  await installMinting(move, move.shards);

  const orphans = new Tally();
  for (const target of move.parts.flatMap(([first]) =>
    first!.table.placement ? targetsOf(move, first!) : [],
  )) {
    for await (const page of pagesOf(move, target, ['orphans'])) {
      for (const { key, broken } of page) {
        if (broken)
          orphans.add(`${rowLabel(target, key)} on shard ${target.shard} lacks its parent by ${broken.name}`);
      }
    }
  }
  if (orphans.count === 0) return;
  throw new Refusal(
    `Nothing was deleted, and the guards stay: ${orphans.examples}. Bring each such row and its parent together, and run "delete" again.`,
  );
}
