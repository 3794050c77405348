import { SnowleaseError } from '../error.js';
import { isoTime } from '../id/time.js';
import { NodeClaim, type ClaimContext } from './node-claim.js';
import { nodesIn, windowsOf, type NodeRange } from './nodes.js';
import type { LeaseSettings } from './settings.js';
import type { WorkerRow } from './store.js';
import type { TrustedTime } from './trusted-time.js';

export interface AcquireContext extends ClaimContext {
  readonly settings: LeaseSettings;
  readonly time: TrustedTime;
  /** Reads rows, and brings the trusted time up to date. */
  read(first: number, last: number): Promise<readonly WorkerRow[]>;
}

/** Windows tried in random order. Later ones wait their turn, so that a wide layout's table stays small. */
const SCATTERED_WINDOWS = 8;
/** A row that reads the same after this many lost writes comes from a replica that lags, and its node is taken. */
const LOSSES_OF_A_STALE_ROW = 3;

/** Finds a free node and claims it. */
export class Acquirer {
  readonly #context: AcquireContext;
  /** A claim that got no reply, and so may have been applied. */
  inDoubt: NodeClaim | undefined;

  constructor(context: AcquireContext) {
    this.#context = context;
  }

  /** One pass over the nodes. Throws `NO_FREE_NODE` if every one is held. */
  async acquire(): Promise<NodeClaim> {
    const recovered = await this.#settleDoubt();
    if (recovered) return recovered;

    let held = 0;
    let nextFree = Infinity;
    for (const window of this.#windows()) {
      const outcome = await this.#claimIn(window);
      if (outcome instanceof NodeClaim) return outcome;
      held += outcome.length;
      nextFree = Math.min(nextFree, ...outcome);
    }
    throw new SnowleaseError(
      'NO_FREE_NODE',
      `No node is free in namespace "${this.#context.namespace}": ${held} of ${held} that this process may ` +
        `use are held. The next is free at ${isoTime(nextFree)}, unless it is renewed. Stop a holder, or ` +
        'allow more nodes.',
    );
  }

  async #settleDoubt(): Promise<NodeClaim | undefined> {
    const { settings, time } = this.#context;
    const claim = this.inDoubt;
    if (!claim) return undefined;
    const [row] = await this.#context.read(claim.node, claim.node);
    // If the trusted time has gone back since the claim, the node has nothing to offer until it catches up.
    if (claim.recognizes(row) && claim.floor >= this.#tickStart(time.now())) {
      // Forgotten first: a released claim never covers any time again, even if this write gets no reply.
      this.inDoubt = undefined;
      await claim.release(time.skew);
      return undefined;
    }
    const until = time.now() + settings.firstReservationMs;
    const won = claim.recognizes(row) && (await claim.reserveOver(row, until, time.skew));
    this.inDoubt = undefined;
    return won ? claim : undefined;
  }

  /** A node is free if its row ends before this, so that the new holder can mint at once. */
  #tickStart(now: number): number {
    const { geometry } = this.#context.settings;
    return geometry.startOf(geometry.tickAt(now));
  }

  /**
   * Returns a claim, or if none of the window's nodes is free, the time until which each is held. The loop ends: each
   * lost race means that another process took a node, and nodes are finite.
   */
  async #claimIn([first, last]: NodeRange): Promise<NodeClaim | number[]> {
    const { settings, time, runtime } = this.#context;
    const nodes = nodesIn([first, last]);
    const losses = new Map<string, number>();
    for (;;) {
      const rows = new Map((await this.#context.read(first, last)).map((row) => [row.node, row]));
      const now = time.now();
      const versionOf = (node: number) => `${node} ${rows.get(node)?.token}`;
      const lossesOn = (node: number) => losses.get(versionOf(node)) ?? 0;
      const heldUntil = (node: number) =>
        lossesOn(node) === LOSSES_OF_A_STALE_ROW ? now : (rows.get(node)?.reservedUntil ?? -Infinity);
      const tickStart = this.#tickStart(now);
      const free = nodes.filter((node) => heldUntil(node) < tickStart);
      const node = free[Math.floor(runtime.random() * free.length)];
      if (node === undefined) return nodes.map(heldUntil);

      const claim = (this.inDoubt = new NodeClaim(this.#context, node, rows.get(node)));
      const won = await claim.reserve(now + settings.firstReservationMs, time.skew);
      this.inDoubt = undefined;
      if (won) return claim;
      losses.set(versionOf(node), lossesOn(node) + 1);
    }
  }

  *#windows(): Iterable<NodeRange> {
    const scattered: NodeRange[] = [];
    for (const window of windowsOf(this.#context.settings.nodes)) {
      scattered.splice(Math.floor(this.#context.runtime.random() * (scattered.length + 1)), 0, window);
      if (scattered.length === SCATTERED_WINDOWS) yield* scattered.splice(0);
    }
    yield* scattered;
  }
}
