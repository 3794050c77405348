// A database that mints holds its node for good and never renews, so it cannot put back a row that the lease table has
// lost. It therefore takes a node from the top eighth of a datacenter, and processes take those last of all.
import type { Geometry } from '../id/geometry.js';

/** The bits that are set in every node that is kept for databases. 0 if the layout has too few nodes to keep any. */
export function databaseNodeBits(geometry: Geometry): number {
  const perDatacenter = geometry.nodeCount / geometry.sizeOf('datacenter');
  return perDatacenter < 8 ? 0 : perDatacenter - perDatacenter / 8;
}

export function isKeptForDatabases(geometry: Geometry, node: number): boolean {
  const bits = databaseNodeBits(geometry);
  return bits > 0 && (node & bits) === bits;
}
