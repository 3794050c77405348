// For a shard, whose lease table is on another server. `take-node.ts` and `release-node.ts` do the same in SQL.
import { SnowleaseError } from '../error.js';
import { checkLifetime, endOfLayout } from '../lease/lifetime.js';
import { joinNamespace } from '../lease/namespace.js';
import { nodesIn, windowsOf } from '../lease/nodes.js';
import type { LeaseSettings } from '../lease/settings.js';
import type { LeaseStore } from '../lease/store.js';
import type { HeldNode } from './installation.js';

/** The node of a database in another server's lease table. */
export class RemoteLease {
  readonly #store: LeaseStore;
  readonly #settings: LeaseSettings;

  constructor(store: LeaseStore, settings: LeaseSettings) {
    this.#store = store;
    this.#settings = settings;
  }

  async holds({ node, token }: HeldNode): Promise<boolean> {
    const { rows } = await this.#store.read(this.#settings.namespace, node, node);
    return rows[0]?.token === token;
  }

  /** Claims a free node to the end of the layout, under rules 1 and 2 of docs/lease.md. */
  async claim(databaseName: string): Promise<HeldNode> {
    const { namespace, geometry, nodes } = this.#settings;
    await joinNamespace(this.#store, this.#settings);
    const token = `database-${crypto.randomUUID()}`;
    const holder = `database ${databaseName.replace(/[^ -~]/g, '?')}`;
    for (const window of windowsOf(nodes)) {
      const { databaseTime, rows } = await this.#store.read(namespace, ...window);
      checkLifetime(geometry, databaseTime);
      for (const node of nodesIn(window).toReversed()) {
        const old = rows.find((row) => row.node === node);
        const floor = old?.reservedUntil ?? 0;
        if (floor >= geometry.startOf(geometry.tickAt(databaseTime))) continue;
        const row = { node, token, holder, reservedUntil: endOfLayout(geometry), clockSkew: 0 };
        const won = await (old
          ? this.#store.swap(namespace, old.token, row)
          : this.#store.insert(namespace, row));
        if (won) return { node, token, floor };
      }
    }
    throw new SnowleaseError(
      'NO_FREE_NODE',
      `No node is free in namespace "${namespace}". Stop a holder, or allow more nodes.`,
    );
  }

  /** Hands the node back under rule 5. The database must have stopped minting with it, for good. */
  async release({ node, token, floor }: HeldNode, usedUntil = floor): Promise<void> {
    const row = { node, token: crypto.randomUUID(), holder: null, reservedUntil: usedUntil, clockSkew: 0 };
    await this.#store.swap(this.#settings.namespace, token, row);
  }
}
