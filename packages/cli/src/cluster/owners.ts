// Chooses, among a table's foreign keys, the one that its rows follow.
import { isRequired, type Field, type Link, type Placement } from './design.js';

export interface Candidate {
  readonly columns: readonly Field[];
  /** Its foreign keys to the other sharded tables. */
  readonly links: readonly Link[];
  /** The column that `--by` names in it. */
  readonly by: string | undefined;
}

/**
 * In this order: the foreign key on the `--by` column, or else that column itself; the first foreign key that cannot be
 * null; every nullable one. A key that would close a circle is passed over, which leaves the first table listed as its root.
 */
export function placeTables(tables: readonly Candidate[]): Placement[] {
  const owners = tables.map((): Link[] => []);
  const reaches = (from: number, to: number, seen = new Set<number>()): boolean => {
    if (from === to || seen.has(from)) return from === to;
    seen.add(from);
    return owners[from]!.some(({ parent }) => reaches(parent, to, seen));
  };
  const lastFirst = [...tables.entries()].reverse();
  const usable = (at: number) => tables[at]!.links.filter(({ parent }) => !reaches(parent, at));

  for (const [at, { by }] of lastFirst) {
    owners[at] = usable(at)
      .filter(({ columns }) => columns.length === 1 && columns[0] === by)
      .slice(0, 1);
  }
  const undecided = lastFirst.filter(([, { by }]) => by === undefined);
  for (const [at, table] of undecided) {
    owners[at] = usable(at)
      .filter(({ columns }) => isRequired(table, columns))
      .slice(0, 1);
  }
  for (const [at] of undecided) if (owners[at]!.length === 0) owners[at] = usable(at);

  return tables.map(({ by }, at) => ({
    by: owners[at]!.length > 0 ? undefined : by,
    owners: owners[at]!,
    placesOldKeys: by !== undefined || owners[at]!.length === 0,
  }));
}
