// Reads all the shards of a table so that the rows with one key meet, while little is in memory.
import { groupBy } from '../catalog/model.js';
import type { Cluster, Part } from '../cluster/cluster.js';
import { findRows, keyId, keysOf, pagesOf, type Entry } from '../cluster/rows.js';
import type { OldCopies } from './old-copies.js';

/** For all the shards together. Small pages die young, which keeps the heap from growing. */
const KEYS_IN_MEMORY = 4000;

interface Sighting {
  readonly shard: number;
  readonly entry: Entry;
  readonly isOldCopy: boolean;
}

export interface Meeting {
  /** Each row is in exactly one meeting. */
  readonly seen: readonly Sighting[];
  /** A shard that was found to have the key too, and whose row is in another meeting. */
  readonly alsoOn?: number;
}

async function* sightings(cluster: Cluster, part: Part, copies: OldCopies, limit?: number) {
  for await (const page of pagesOf(cluster, part, ['homes', 'orphans'], limit)) {
    const old = await copies(part, page);
    yield page.map((entry) => ({
      shard: part.shard,
      entry,
      isOldCopy: old.size > 0 && old.has(keyId(entry.key)),
    }));
  }
}

/** For a key that is one integer: the shards are read side by side, in its order. */
export async function* meetById(
  cluster: Cluster,
  parts: readonly Part[],
  copies: OldCopies,
): AsyncGenerator<Meeting[]> {
  const limit = Math.max(200, Math.floor(KEYS_IN_MEMORY / parts.length));
  let readers = parts.map((part) => ({
    pages: sightings(cluster, part, copies, limit),
    page: [] as Sighting[],
    ids: [] as bigint[],
    at: 0,
  }));
  while (readers.length > 0) {
    for (const reader of readers.filter(({ page, at }) => at === page.length)) {
      reader.page = (await reader.pages.next()).value ?? [];
      reader.ids = reader.page.map(({ entry }) => BigInt(entry.key[0]!));
      reader.at = 0;
    }
    readers = readers.filter(({ page }) => page.length > 0);

    const meetings: Meeting[] = [];
    while (readers.length > 0 && readers.every(({ page, at }) => at < page.length)) {
      const lowest = readers.map(({ ids, at }) => ids[at]!).reduce((a, b) => (a < b ? a : b));
      const having = readers.filter(({ ids, at }) => ids[at] === lowest);
      meetings.push({ seen: having.map((reader) => reader.page[reader.at++]!) });
    }
    yield meetings;
  }
}

/** For any other key, which only a server can put in order: a row that is away from home is looked for there. */
export async function* meetByLookup(
  cluster: Cluster,
  parts: readonly Part[],
  copies: OldCopies,
): AsyncGenerator<Meeting[]> {
  for (const part of parts) {
    for await (const page of sightings(cluster, part, copies)) {
      for (const [home, group] of groupBy(page, ({ entry }) => entry.home ?? part.shard)) {
        const keys = home === part.shard ? [] : keysOf(group.map(({ entry }) => entry));
        const there = new Set(keysOf(await findRows(cluster, parts[home]!, keys, [])).map(keyId));
        yield group.map((each) => ({
          seen: [each],
          alsoOn: there.has(keyId(each.entry.key)) ? home : undefined,
        }));
      }
    }
  }
}
