// With no receipts, the log has to show that the rows on a new shard are only copies.
import type { Part } from '../../cluster/cluster.js';
import { fieldOf } from '../../cluster/design.js';
import { byKey, findRows, keysOf, pagesOf, rowLabel, type Entry } from '../../cluster/rows.js';
import { moveObject } from '../../move-state.js';
import { Refusal, sourcesOf, targetsOf, type Move } from '../move.js';
import { Tally } from '../tally.js';

/** For a move whose guards are still on. It changes nothing. */
export async function refuseOnlyCopies(move: Move): Promise<void> {
  const strangers = new Tally();
  // The rows of a table's heirs were copied into the table itself, and so match none of its own.
  for (const [first] of move.parts.filter(([part]) => part!.table.placement && !part!.table.isInherited)) {
    for (const target of targetsOf(move, first!).filter(({ site }) => move.record.includes(site))) {
      for await (const page of pagesOf(move, target, ['contents'])) {
        let rest = page;
        for (const source of sourcesOf(move).filter(({ number }) => number === target.number))
          rest = await unexplained(move, source, rest);
        for (const { key } of rest) strangers.add(`${rowLabel(target, key)} on shard ${target.shard}`);
      }
    }
  }
  if (strangers.count === 0) return;
  throw new Refusal(
    `Nothing was changed, since these rows may have been written on their new shard: ${strangers.examples}. If the application ` +
      'uses that shard, finish the switch with the version that began it. If not, delete them there.',
  );
}

async function unexplained(move: Move, source: Part, copies: readonly Entry[]): Promise<Entry[]> {
  const { table, site } = source;
  const originalOf = byKey(await findRows(move, source, keysOf(copies), ['contents']));
  // During a pause someone may have told the application the new count by hand, so an altered row counts too.
  const isPaused = move.record.state === 'paused';
  const odd = copies.filter((copy) =>
    isPaused ? originalOf(copy)?.digest !== copy.digest : !originalOf(copy),
  );
  if (odd.length === 0 || !move.record.includes(site)) return odd;

  const logged = (condition: string) =>
    site.database.run(
      `SELECT DISTINCT CONCAT(id) AS text FROM ${moveObject(site.database, '_log')} WHERE ${condition}`,
    );
  // On MySQL a cascade is logged only as the removal of the row above.
  if (
    site.database.dialect === 'mysql' &&
    table.links.length > 0 &&
    (await logged('is_removal LIMIT 1')).length > 0
  )
    return [];
  const integersOf = ({ key }: Entry) => key.filter((_, at) => fieldOf(table, table.key[at]!).isInteger);
  const changed = new Set(
    (await logged(`id IN (${odd.flatMap(integersOf).join(', ')})`)).map(({ text }) => text),
  );
  return odd.filter((copy) => !integersOf(copy).some((value) => changed.has(value)));
}
