// A row can need moving though nothing wrote it: its parent got another owner, or, on MySQL, a foreign key's cascade
// reached it, which fires no trigger. Such rows are found from the logged change above them.
import type { Part } from '../cluster/cluster.js';
import { aliased } from '../cluster/placing.js';
import { keyId, keyIn, keysOf, PAGE, readRows, type Key } from '../cluster/rows.js';
import { CHANGE, loggedKeys } from './change-log.js';
import { sourcesOf, targetsOf, type Move } from './move.js';

/** Gives pages of keys, each with the part that gives those rows. */
export async function findDependents(move: Move): Promise<[Part, Key[]][]> {
  const sources = sourcesOf(move);
  const seen = new Map(sources.map((source) => [source, new Set<string>()]));
  const found: [Part, Key[]][] = [];

  async function addChildren(parent: Part, keys: readonly Key[]): Promise<void> {
    const below = sources.filter(({ shard }) => shard === parent.shard || !parent.table.placement);
    for (const child of below.filter(({ table }) =>
      table.links.some((link) => link.parent === parent.number),
    )) {
      const fresh: Key[] = [];
      // The old shard has the rows that refer to these now, and the new ones have those that did.
      for (const side of [child, ...targetsOf(move, child)]) {
        for (const key of await childrenOn(move, side, parent.number, keys)) {
          if (!seen.get(child)!.has(keyId(key))) fresh.push(key);
          seen.get(child)!.add(keyId(key));
        }
      }
      for (let at = 0; at < fresh.length; at += PAGE) found.push([child, fresh.slice(at, at + PAGE)]);
    }
  }

  for await (const [parent, keys] of loggedKeys(move, CHANGE.relinked)) await addChildren(parent, keys);
  // The list grows while it is read.
  for (const [parent, keys] of found) await addChildren(parent, keys);
  return found;
}

async function childrenOn(
  move: Move,
  child: Part,
  parentNumber: number,
  keys: readonly Key[],
): Promise<Key[]> {
  const parent = child.sibling(parentNumber);
  const found: Key[][] = [];
  for (const { columns, referenced } of child.table.links.filter((link) => link.parent === parentNumber)) {
    const condition = `(${columns.map(aliased(child, 't')).join(', ')}) IN (
      SELECT ${referenced.map(aliased(parent, 'p')).join(', ')} FROM ${parent.from} p WHERE ${keyIn(parent, keys, 'p')})`;
    found.push(keysOf(await readRows(move, child, condition, [])));
  }
  return found.flat();
}
