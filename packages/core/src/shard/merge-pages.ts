import { parseIdFor, type IdInput } from '../id/parse.js';
import { invalidOption, refuseUnknownOptions, wholeNumber } from '../validate.js';

export interface MergeOptions<Row> {
  /** The `LIMIT` that each shard was asked with. */
  limit: number;
  /** As in the shards' `ORDER BY`. Default `'asc'`. */
  order?: 'asc' | 'desc';
  /** Default: the row's `id`. */
  idOf?: (row: Row) => IdInput;
}

/**
 * Joins one page from each shard into one page in ID order. Ask every shard with the same cursor, order and limit.
 * `next` is the cursor for the page after, or null if there is none. A row that is on two shards, as during a move,
 * comes once.
 *
 * @example
 * const pages = [[{ id: '1' }, { id: '4' }], [{ id: '2' }]];
 * mergePages(pages, { limit: 2 }); // { rows: [{ id: '1' }, { id: '2' }], next: '2' }
 */
export function mergePages<Row>(
  pages: readonly (readonly Row[])[],
  options: MergeOptions<Row>,
): { rows: Row[]; next: string | null } {
  refuseUnknownOptions(options, ['limit', 'order', 'idOf']);
  const { order = 'asc', idOf = (row) => (row as { id: IdInput }).id } = options;
  const limit = wholeNumber('limit', options.limit, 1, 2 ** 31);
  if (order !== 'asc' && order !== 'desc') throw invalidOption('order', "'asc' or 'desc'", order);
  const comesFirst = (a: bigint, b: bigint) => (order === 'asc' ? a < b : a > b);

  const byId = new Map<bigint, Row>();
  for (const [shard, page] of pages.entries()) {
    let previous: bigint | undefined;
    for (const row of page) {
      const id = parseIdFor("A row's ID", idOf(row));
      // A page in another order holds the wrong rows, so sorting it would hide that some are missed.
      if (previous !== undefined && !comesFirst(previous, id)) {
        throw invalidOption(`Page ${shard}`, `in ${order}ending order of ID`, `${previous}, ${id}`);
      }
      byId.set((previous = id), row);
    }
  }
  const ids = [...byId.keys()].sort((a, b) => (comesFirst(a, b) ? -1 : 1)).slice(0, limit);
  const mayHaveMore = byId.size > limit || pages.some((page) => page.length >= limit);
  return { rows: ids.map((id) => byId.get(id)!), next: mayHaveMore ? String(ids.at(-1)) : null };
}
