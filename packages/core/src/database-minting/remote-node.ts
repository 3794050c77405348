// For a shard, whose lease table is on another server. It writes through `NodeClaim`, as a process does.
// `take-node.ts` and `release-node.ts` do the same in SQL, and test/database-minting/claims.test.ts holds all three to
// one set of cases.
import { SnowleaseError } from '../error.js';
import { freshRandom, freshToken } from '../fresh-random.js';
import { checkLifetime, endOfLayout } from '../lease/lifetime.js';
import { joinNamespace } from '../lease/namespace.js';
import { NodeClaim, type ClaimContext } from '../lease/node-claim.js';
import { nodesIn, windowsOf } from '../lease/nodes.js';
import type { LeaseSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import { systemRuntime } from '../source/system.js';
import type { HeldNode } from './installation.js';
import { drawsOf, noFreeNode } from './node-draws.js';

/** One read shows this many nodes, so that a full table takes few reads. */
const NODES_PER_READ = 128;

/** The node that a database had before this claim. */
export interface FormerNode {
  readonly node: number;
  /** True if it is the original's, and this database a copy. */
  readonly leaves: boolean;
}

/** The node of a database in another server's lease table. */
export class RemoteLease {
  readonly #store: LeaseStore;
  readonly #settings: LeaseSettings;

  constructor(store: LeaseStore, settings: LeaseSettings) {
    this.#store = store;
    this.#settings = settings;
  }

  /** With a name, the node must also have been claimed for a database of that name. */
  async holds({ node, token }: HeldNode, databaseName?: string): Promise<boolean> {
    const [row] = (await this.#store.read(this.#settings.namespace, node, node)).rows;
    return row?.token === token && (databaseName === undefined || row.holder === holderOf(databaseName));
  }

  /** Claims a free node to the end of the layout, in the order of `node-draws.ts`. */
  async claim(databaseName: string, former?: FormerNode): Promise<HeldNode> {
    const { namespace, geometry, nodes } = this.#settings;
    await joinNamespace(this.#store, this.#settings);
    const taken = new Set(former?.leaves ? [former.node] : []);
    for (const node of this.#candidates(former)) {
      if (taken.has(node) || !nodes.some(([first, last]) => node >= first && node <= last)) continue;
      const first = node - (node % NODES_PER_READ);
      const { databaseTime, rows } = await this.#store.read(namespace, first, first + NODES_PER_READ - 1);
      checkLifetime(geometry, databaseTime);
      const tickStart = geometry.startOf(geometry.tickAt(databaseTime));
      for (const row of rows) if (row.reservedUntil >= tickStart) taken.add(row.node);
      if (taken.has(node)) continue;

      const token = `database-${freshToken()}`;
      const previous = rows.find((row) => row.node === node);
      const claim = new NodeClaim(this.#context(token, holderOf(databaseName)), node, previous);
      const held = { node, token, floor: claim.floor };
      const won = await claim.reserve(endOfLayout(geometry), 0).catch(async (error: unknown) => {
        // The write may have been applied, and would then hold the node for good.
        await this.release(held).catch(() => {});
        throw error;
      });
      if (won) return held;
      taken.add(node);
    }
    throw new SnowleaseError('NO_FREE_NODE', noFreeNode(this.#settings));
  }

  /** The database must have stopped minting with the node, for good. */
  async release({ node, token, floor }: HeldNode, usedUntil = floor): Promise<void> {
    const claim = NodeClaim.resume(this.#context(freshToken(), ''), { node, token, reservedUntil: floor });
    claim.usedUntil = usedUntil;
    await claim.release(0);
  }

  *#candidates(former: FormerNode | undefined): Iterable<number> {
    if (former) yield former.node;
    const { first, span, keptBits, count } = drawsOf(this.#settings);
    for (const bits of [keptBits, 0]) {
      for (let draw = 0; draw < count; draw++) yield (first + Math.floor(freshRandom() * span)) | bits;
    }
    for (const window of windowsOf(this.#settings.nodes)) yield* nodesIn(window);
  }

  /** For a claim that writes once. */
  #context(token: string, holder: string): ClaimContext {
    const runtime = { ...systemRuntime(), holder, token: () => token };
    return { store: this.#store, namespace: this.#settings.namespace, runtime };
  }
}

function holderOf(databaseName: string): string {
  return `database ${databaseName.replace(/[^ -~]/g, '?')}`;
}
