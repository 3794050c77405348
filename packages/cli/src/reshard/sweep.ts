// Reads every row that moves, to copy it or to compare it with its copy. Both run inside a pass, and so on one snapshot.
import type { Part } from '../cluster/cluster.js';
import { aliased, allSet } from '../cluster/placing.js';
import {
  byKey,
  countRows,
  findRows,
  keysOf,
  pagesOf,
  rowLabel,
  rowsIn,
  type Entry,
} from '../cluster/rows.js';
import { carry } from './carry.js';
import { refuseParting } from './catch-up.js';
import { logAgain } from './change-log.js';
import { goesTo, Refusal, sourcesOf, targetsOf, type Move } from './move.js';
import { differenceIn, otherOldParts } from './references.js';
import { Tally } from './tally.js';

/** Gives the number of rows copied. Each page commits, so a copy that is run again skips what has arrived. */
export async function copyRows(move: Move): Promise<number> {
  let copied = 0;
  for (const source of sourcesOf(move)) {
    for await (const [target, entries] of leaving(move, source, 'Copying'))
      copied += await target.site.write(() => carry(move, source, target, entries));
  }
  return copied;
}

/** Compares by content, and logs each row that differs, so that the next pass copies it again. */
export async function compareRows(move: Move): Promise<{ compared: number; differences: Tally }> {
  const differences = new Tally();
  const sources = sourcesOf(move);
  let compared = 0;
  for (const number of new Set(sources.map((source) => source.number))) {
    const own = sources.filter((source) => source.number === number);
    const first = own[0]!;
    const arrived = new Map(targetsOf(move, first).map((target) => [target, 0]));
    for (const source of own) {
      for await (const [target, entries] of leaving(move, source, 'Comparing')) {
        const copies = await findRows(move, target, keysOf(entries), ['contents']);
        const copyOf = byKey(copies);
        const odd = entries.filter((entry) => copyOf(entry)?.digest !== entry.digest);
        for (const entry of odd)
          differences.add(
            `${rowLabel(source, entry.key)} ${copyOf(entry) ? 'differs on' : 'is missing from'} shard ${target.shard}`,
          );
        if (odd.length > 0) await logAgain(source, keysOf(odd));
        arrived.set(target, arrived.get(target)! + rowsIn(copies));
        compared += rowsIn(entries);
      }
    }
    for (const [target, rows] of arrived) {
      if ((await countRows(target)) !== rows) await findExtras(move, own, target, differences);
    }
    const unlike = first.table.placement
      ? undefined
      : await differenceIn(move, first, otherOldParts(move, first));
    if (unlike !== undefined) throw new Refusal(unlike);
  }
  return { compared, differences };
}

/** For a target whose count is wrong. */
async function findExtras(
  move: Move,
  sources: readonly Part[],
  target: Part,
  differences: Tally,
): Promise<void> {
  const before = differences.count;
  for await (const page of pagesOf(move, target, [])) {
    let extras = page;
    for (const source of sources) {
      const wanted = byKey(
        (await findRows(move, source, keysOf(extras), ['homes'])).filter((entry) => goesTo(target, entry)),
      );
      extras = extras.filter((entry) => !wanted(entry));
    }
    for (const { key } of extras)
      differences.add(`${rowLabel(target, key)} is only on shard ${target.shard}`);
    if (extras.length > 0) for (const source of sources) await logAgain(source, keysOf(extras));
  }
  if (differences.count === before)
    differences.add(`${target.table.label} has the wrong number of rows on shard ${target.shard}`);
}

/** The entries that leave a source, with their contents, in pages by target. */
async function* leaving(move: Move, source: Part, task: string): AsyncGenerator<[Part, Entry[]]> {
  const { table, shard } = source;
  const targets = targetsOf(move, source);
  move.progress.start(`${task} ${table.label} of shard ${shard}`);
  let read = 0;
  for await (const page of pagesOf(move, source, ['homes', 'ties'])) {
    refuseParting(move, source, page);
    const moving = page.filter((entry) => targets.some((target) => goesTo(target, entry)));
    const contentsOf = byKey(await findRows(move, source, keysOf(moving), ['contents']));
    const lost = moving.find((entry) => !contentsOf(entry));
    if (lost)
      throw new Refusal(`${rowLabel(source, lost.key)} on shard ${shard} cannot be found by its key.`);
    for (const target of targets) {
      const entries = moving.filter((entry) => goesTo(target, entry)).map((entry) => contentsOf(entry)!);
      if (entries.length > 0) yield [target, entries];
    }
    read += rowsIn(page);
    move.progress.add(rowsIn(page));
  }
  // Paging relies on the server's order of keys, which a damaged index would break.
  const total = await countRows(source, allSet(table.key, aliased(source, 't')));
  if (read !== total)
    throw new Refusal(`${table.label} on shard ${shard} has ${total} rows, but ${read} were found by key.`);
}
