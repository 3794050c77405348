import { shardOf, type Layout } from '@snowlease/core';
import type { Design, TableDesign } from './design.js';
import type { Site } from './site.js';

export const MAX_ID = 2n ** 63n - 1n;

/** One table on one shard. The shards of a database share its reference tables. */
export interface Part {
  readonly table: TableDesign;
  /** The table's place in the design. */
  readonly number: number;
  readonly shard: number;
  readonly site: Site;
  /** Quoted. */
  readonly name: string;
  /** The name for a query or a delete, which leaves out the rows of tables that inherit from it. */
  readonly from: string;
  /** Another table on the same shard. */
  sibling(number: number): Part;
}

export interface Cluster {
  readonly layout: Layout;
  readonly shards: number;
  readonly tablesPerDatabase: number;
  readonly sites: readonly Site[];
  readonly design: Design;
  /** By table, and then by shard. */
  readonly parts: readonly (readonly Part[])[];
  /** The shard that an integer leads to. Undefined if it can be no ID, as a negative one. */
  homeOf(value: bigint): number | undefined;
}

export function clusterOf(sites: readonly Site[], design: Design, layout: Layout): Cluster {
  const shards = design[0]!.names.length;
  const tablesPerDatabase = shards / sites.length;
  // Only to refuse more shards than the layout has slots.
  shardOf(0, shards, layout);
  const parts: Part[][] = design.map((table, number) =>
    table.names.map(({ schema, name: bare }, shard) => {
      const site = sites[Math.floor(shard / tablesPerDatabase)]!;
      const name = site.database.quote(schema, bare);
      const from = table.isInherited ? `ONLY ${name}` : name;
      return { table, number, shard, site, name, from, sibling: (other) => parts[other]![shard]! };
    }),
  );
  const homeOf = (value: bigint) =>
    value < 0n || value > MAX_ID ? undefined : shardOf(value, shards, layout);
  return { layout, shards, tablesPerDatabase, sites, design, parts, homeOf };
}

/** Every table of a database in the design, each once. */
export function partsOn({ parts, tablesPerDatabase }: Cluster, site: Site): Part[] {
  return parts
    .flat()
    .filter((part) => part.site === site && (part.table.placement || part.shard % tablesPerDatabase === 0));
}
