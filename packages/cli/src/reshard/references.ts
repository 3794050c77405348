// A reference table is copied from the first database. That is right for rows from the others only if theirs is the same.
import type { Part } from '../cluster/cluster.js';
import {
  byKey,
  countRows,
  findRows,
  keysOf,
  pagesOf,
  rowLabel,
  type Entry,
  type Key,
} from '../cluster/rows.js';
import type { Move } from './move.js';

/** The same table in each old database but the first. */
export function otherOldParts({ parts, old, tablesPerDatabase }: Move, { number }: Part): Part[] {
  return old.slice(1).map((site) => parts[number]![site.number * tablesPerDatabase]!);
}

/** A message, if one of `others` differs at these keys from `entries`, which the first database has there. */
export async function differenceAt(
  move: Move,
  first: Part,
  keys: readonly Key[],
  entries: readonly Entry[],
  others: readonly Part[] = otherOldParts(move, first),
): Promise<string | undefined> {
  for (const other of others) {
    const theirs = await findRows(move, other, keys, ['contents']);
    const [inFirst, inOther] = [byKey(entries), byKey(theirs)];
    const odd = [...entries, ...theirs].find((entry) => inFirst(entry)?.digest !== inOther(entry)?.digest);
    if (odd) return describe(first, other, `differs at ${rowLabel(first, odd.key)}`);
  }
  return undefined;
}

/** The same for the whole table. */
export async function differenceIn(
  move: Move,
  first: Part,
  others: readonly Part[],
): Promise<string | undefined> {
  if (others.length === 0) return undefined;
  for await (const page of pagesOf(move, first, ['contents'])) {
    const difference = await differenceAt(move, first, keysOf(page), page, others);
    if (difference !== undefined) return difference;
  }
  const rows = await countRows(first);
  for (const other of others)
    if ((await countRows(other)) !== rows) return describe(first, other, 'has more rows');
  return undefined;
}

function describe({ table }: Part, { site }: Part, how: string): string {
  return (
    `Sharded rows refer to ${table.label}, so it is copied whole from database 1, but in ${site.label} it ${how}. ` +
    'Make them the same, or empty it if that database is new. If it is sharded, add it with --table.'
  );
}
