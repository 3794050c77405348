// The order in which a database tries nodes, for `take-node.ts` and `remote-node.ts` alike:
// 1. its own, if the lease table has lost the row;
// 2. random nodes among those kept for databases, so that two which have lease tables of their own seldom get the same;
// 3. random nodes among all that are allowed;
// 4. every node, so that none is missed.
import { databaseNodeBits } from '../lease/database-nodes.js';
import type { LeaseSettings } from '../lease/settings.js';

export interface NodeDraws {
  /** A draw is one of `span` nodes from `first` on. It may be a node that is set aside. */
  readonly first: number;
  readonly span: number;
  /** Setting these bits turns a draw into a node that is kept for databases. */
  readonly keptBits: number;
  /** How many draws each of the two rounds has. */
  readonly count: number;
}

export function drawsOf({ nodes, geometry }: LeaseSettings): NodeDraws {
  const [first, last] = [nodes[0]![0], nodes.at(-1)![1]];
  const span = last - first + 1;
  return { first, span, keptBits: databaseNodeBits(geometry), count: Math.min(16 * span, 1000) };
}

export function noFreeNode({ namespace }: LeaseSettings): string {
  return `No node is free in namespace "${namespace}". Stop a holder, or allow more nodes.`;
}
