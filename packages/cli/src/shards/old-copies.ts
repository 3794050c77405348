import { groupBy } from '../catalog/model.js';
import type { Cluster, Part } from '../cluster/cluster.js';
import { Receipts } from '../cluster/receipts.js';
import { findRows, keyId, keysOf, type Entry } from '../cluster/rows.js';

/** Gives the `keyId` of each entry that is only the old copy of a row which has been handed over. */
export type OldCopies = (part: Part, entries: readonly Entry[]) => Promise<Set<string>>;

/** `switched` is the cluster of a move between its switch and its end. The application may have deleted such a row since. */
export function oldCopies(switched: Cluster | undefined, oldDatabases: number): OldCopies {
  return async (part, entries) => {
    const copies = new Set<string>();
    const parts = switched?.parts.find((each) => each[part.shard]?.name === part.name);
    if (!switched || !parts || part.site.number >= oldDatabases) return copies;
    const source = parts[part.shard]!;
    for (const [home, leaving] of groupBy(entries, (entry) => entry.home)) {
      const target = parts[home ?? 0];
      if (!target || target.site.number < oldDatabases) continue;
      const contents = await findRows(switched, source, keysOf(leaving), ['contents']);
      for (const { key } of await new Receipts(source, target).covered(contents)) copies.add(keyId(key));
    }
    return copies;
  };
}
