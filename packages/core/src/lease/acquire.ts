import { SnowleaseError } from '../error.js';
import { isoTime } from '../id/time.js';
import type { Caution } from './caution.js';
import {
  heldUntil,
  kindOf,
  searchesFor,
  searchesToLeaveSpare,
  sparesOf,
  type Search,
} from './claim-rules.js';
import type { LifeWatch } from './life-watch.js';
import { NodeClaim, type ClaimContext } from './node-claim.js';
import { nodesIn, windowsOf, type NodeRange } from './nodes.js';
import { randomBelow, SCATTERED_WINDOWS, type Opening } from './opening.js';
import type { LeaseSettings } from './settings.js';
import type { Stride, WorkerRow } from './store.js';
import type { TrustedTime } from './trusted-time.js';

export interface AcquireContext extends ClaimContext {
  readonly settings: LeaseSettings;
  readonly time: TrustedTime;
  readonly life: LifeWatch;
  /** Reads rows, and brings the trusted time and the table's life up to date. */
  read(first: number, last: number, stride?: Stride): Promise<readonly WorkerRow[]>;
}

/** What to look for, and for how long to reserve it. */
interface Errand {
  searches(): readonly Search[];
  readonly reservationMs: number;
}

/** One run through an errand's searches. */
interface Pass {
  readonly reservationMs: number;
  /** Until when each node that was passed over is held. */
  readonly held: Map<number, number>;
  /** Whether a read has since shown a new life, or the start or the end of a caution. */
  isOutdated(): boolean;
}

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

  /**
   * One pass over the nodes. Throws `NO_FREE_NODE` if every one that it may take is held. `opening` is the latest
   * read, whose rows are tried first.
   */
  acquire(opening?: Opening): Promise<NodeClaim> {
    const { settings } = this.#context;
    const searches = () => searchesFor(settings.isPinned ? undefined : this.#caution);
    return this.#run({ searches, reservationMs: settings.firstReservationMs }, opening);
  }

  /** For a holder that gives up a spare. It is in no crash loop, so it reserves as far ahead as a renewal does. */
  acquireOrdinary(): Promise<NodeClaim> {
    const searches = () => searchesToLeaveSpare(this.#caution);
    return this.#run({ searches, reservationMs: this.#context.settings.reservationMs });
  }

  get #caution(): Caution | undefined {
    return this.#context.life.cautionAt(this.#context.time.now());
  }

  async #run(errand: Errand, opening?: Opening): Promise<NodeClaim> {
    let claim = await (this.inDoubt ? this.#settleDoubt(errand) : this.#pass(errand, opening));
    while (!claim) claim = await this.#pass(errand);
    return claim;
  }

  /** Undefined if the pass is outdated, and has to begin again. */
  async #pass(errand: Errand, opening?: Opening): Promise<NodeClaim | undefined> {
    const searches = errand.searches();
    const life = this.#context.life.id;
    const isOutdated = () => errand.searches() !== searches || this.#context.life.id !== life;
    const pass: Pass = { reservationMs: errand.reservationMs, held: new Map(), isOutdated };
    for (const search of searches) {
      const first = opening && (await this.#claimIn(opening.window, search, pass, opening.survey.window));
      if (first || isOutdated()) return first;
      for (const window of this.#windows(search)) {
        const claim = await this.#claimIn(window, search, pass);
        if (claim || isOutdated()) return claim;
      }
    }
    throw this.#noFreeNode(pass.held);
  }

  async #settleDoubt({ reservationMs }: Errand): Promise<NodeClaim | undefined> {
    const { time, life } = this.#context;
    const claim = this.inDoubt;
    if (!claim) return undefined;
    const [row] = await this.#context.read(claim.node, claim.node);
    // If the trusted time has gone back since the claim, the node has nothing to offer until it catches up.
    // And by rule 12, a node that was free in an earlier life may not be free in this one.
    const isOfNoUse = claim.floor >= this.#tickStart(time.now()) || claim.life !== life.id;
    if (claim.recognizes(row) && isOfNoUse) {
      // Forgotten first: a released claim never covers any time again, even if this write gets no reply.
      this.inDoubt = undefined;
      await claim.release(time.skew);
      return undefined;
    }
    const until = time.now() + reservationMs;
    const won = claim.recognizes(row) && (await claim.reserveOver(row, until, time.skew));
    this.inDoubt = undefined;
    return won ? claim : undefined;
  }

  /** A node is free if its row ends before this, so that the new holder can mint at once. */
  #tickStart(now: number): number {
    const { geometry } = this.#context.settings;
    return geometry.startOf(geometry.tickAt(now));
  }

  /** The loop ends: each lost race means that another process took a node, and nodes are finite. */
  async #claimIn(
    [first, last]: NodeRange,
    search: Search,
    pass: Pass,
    known?: readonly WorkerRow[],
  ): Promise<NodeClaim | undefined> {
    const { settings, time } = this.#context;
    const nodes = nodesIn([first, last]).filter((node) => kindOf(settings.geometry, node) === search.kind);
    const stride = this.#strideOf(search);
    const losses = new Map<string, number>();
    while (nodes.length > 0) {
      const read = (losses.size === 0 && known) || (await this.#context.read(first, last, stride));
      const rows = new Map(read.map((row) => [row.node, row]));
      if (pass.isOutdated()) break;
      const now = time.now();
      const caution = search.isCautious ? this.#caution : undefined;
      const versionOf = (node: number) => `${node} ${rows.get(node)?.token}`;
      const lossesOn = (node: number) => losses.get(versionOf(node)) ?? 0;
      const endOf = (node: number) =>
        lossesOn(node) === LOSSES_OF_A_STALE_ROW ? now : heldUntil(rows.get(node), caution);
      const tickStart = this.#tickStart(now);
      const free = nodes.filter((node) => endOf(node) < tickStart);
      const node = free[this.#randomBelow(free.length)];
      if (node === undefined) {
        for (const each of nodes) pass.held.set(each, endOf(each));
        break;
      }

      const claim = (this.inDoubt = new NodeClaim(this.#context, node, rows.get(node)));
      const won = await claim.reserve(now + pass.reservationMs, time.skew);
      this.inDoubt = undefined;
      if (won) return claim;
      losses.set(versionOf(node), lossesOn(node) + 1);
    }
    return undefined;
  }

  /** Spares are read on their own, so that one read covers as many of them as it would of other nodes. */
  #strideOf({ kind }: Search): Stride | undefined {
    return kind === 'spare' ? sparesOf(this.#context.settings.geometry) : undefined;
  }

  *#windows(search: Search): Iterable<NodeRange> {
    const scattered: NodeRange[] = [];
    for (const window of windowsOf(this.#context.settings.nodes, this.#strideOf(search)?.every)) {
      scattered.splice(this.#randomBelow(scattered.length + 1), 0, window);
      if (scattered.length === SCATTERED_WINDOWS) yield* scattered.splice(0);
    }
    yield* scattered;
  }

  #randomBelow(count: number): number {
    return randomBelow(count, this.#context.runtime);
  }

  #noFreeNode(held: Map<number, number>): SnowleaseError {
    const { namespace, settings } = this.#context;
    const caution = this.#caution;
    const nextFree = [...held.values()].reduce((first, time) => Math.min(first, time), Infinity);
    const why =
      caution?.mustWait && !settings.isPinned
        ? `the lease table has just been failed over or restored, and ${held.size} of ${held.size} spare nodes ` +
          `are held. Other nodes can be leased from ${isoTime(caution.since + caution.lengthMs)}. Try again then.`
        : `${held.size} of ${held.size} that this process may use are held. ` +
          (held.size > 0 ? `The next is free at ${isoTime(nextFree)}, unless it is renewed. ` : '') +
          'Stop a holder, or allow more nodes.';
    return new SnowleaseError('NO_FREE_NODE', `No node is free in namespace "${namespace}": ${why}`);
  }
}
