import type { StoredRow } from './example.ts';

/** A write that was answered with 201. */
export interface Acknowledged {
  id: string;
  mark: string;
}

/** Compares what was acknowledged with what the shards hold. `unanswered` has the marks of the writes cut off. */
export function audit(acknowledged: Acknowledged[], unanswered: string[], stored: StoredRow[]) {
  const written = stored.filter(({ mark }) => mark !== undefined);
  const present = new Set(written.map(({ id, mark }) => `${id} ${mark}`));
  const answered = new Set(acknowledged.map(({ id }) => id));
  // The kill may come between a commit and its answer.
  const [cutOff, extra] = [new Set(unanswered), written.filter(({ id }) => !answered.has(id))];

  const perShard: Record<string, number> = {};
  for (const { shard } of written) perShard[shard] = (perShard[shard] ?? 0) + 1;

  return {
    perShard,
    storedIds: stored.length,
    storedUnanswered: extra.length,
    faults: {
      missing: acknowledged.filter(({ id, mark }) => !present.has(`${id} ${mark}`)).length,
      misplaced: stored.filter(({ shard, home }) => shard !== home).length,
      repeated: stored.length - new Set(stored.map(({ id }) => id)).size,
      unexplained: extra.filter(({ mark }) => !cutOff.delete(mark!)).length,
    },
  };
}
