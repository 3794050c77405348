import type { SnowflakeEvent } from '@snowlease/core';
import type { LeaseOptions } from '@snowlease/core/internal';
import { Process, type Host } from './host.ts';
import type { Ledger } from './ledger.ts';
import { OrderCheck } from './order-check.ts';
import type { Kind } from './plan.ts';
import { createSource, type Context, type Source } from './sources.ts';

export interface Role {
  readonly name: string;
  readonly kind: Kind;
  readonly host: Host;
  readonly hasLeaseFile: boolean;
  readonly options: LeaseOptions;
  readonly ledger: Ledger;
}

/** What a fault may make a caller see. Any other error is a bug. */
const REFUSALS = new Set([
  'NO_FREE_NODE',
  'NO_RESERVATION',
  'SEQUENCE_EXHAUSTED',
  'CLOCK_FAULT',
  'STORE_UNAVAILABLE',
  'LEASE_FILE_FAILED',
  'CLOSED',
]);

/** A process that opens one source and draws on it. All that it gets is checked. */
export class Holder {
  readonly role: Role;
  readonly process: Process;
  readonly source: Source;
  state: 'opening' | 'open' | 'closed' = 'opening';
  lastRefusal = 'none';
  /** Each alert raised, with `tableRewound` split by whether the node was kept. */
  readonly alerts = new Set<string>();
  /** The latest time that it has been granted. */
  reservedUntil = 0;
  /** Its nodes in turn, and the limit that it was last granted on the latest. */
  readonly nodes: number[] = [];
  grantedUntil = Infinity;
  readonly #context: Context;
  readonly #order: OrderCheck;

  constructor(context: Context, role: Role) {
    const { world } = (this.#context = context);
    this.role = role;
    this.process = new Process(world, role.host, `${role.name}.${world.token()}`);
    this.#order = new OrderCheck(world, this.process.holder);
    this.source = createSource(context, this.process, role, (event) => {
      this.#hear(event);
      // Mint from inside the listener, as one would that stores the event in a table.
      if (this.state === 'open' && !context.calm && world.chance(event.alert ? 0.5 : 0.1)) this.work();
    });
    world.count(`opened: ${role.kind}${role.hasLeaseFile ? ' with a lease file' : ''}`);
    this.source.start().then(
      () => {
        if (this.state !== 'opening') return;
        this.state = 'open';
        if (world.chance(0.5)) this.work();
      },
      (error) => {
        this.state = 'closed';
        this.#refused(error);
      },
    );
  }

  get running(): boolean {
    return !this.process.dead && this.process.pausedUntil <= this.#context.world.elapsed;
  }

  /** One call, of any sort that the source has. */
  work(): void {
    const { world, plan } = this.#context;
    const count = world.between(1, 2 * plan.idsPerTick);
    const choice = world.random();
    if (this.source.drain && choice < 0.25) {
      this.role.ledger.record(this.source.drain(count), `a thread of ${this.process.holder}`);
    } else if (this.source.next && choice < 0.7) {
      const accept = this.#begin();
      const ids: bigint[] = [];
      try {
        while (ids.length < Math.min(count, 4)) ids.push(this.source.next());
      } catch (error) {
        this.#refused(error);
      }
      accept(ids);
    } else void this.take(count);
  }

  /** Asks for IDs, and returns whether it got them. */
  take(count: number): Promise<boolean> {
    const accept = this.#begin();
    return this.source.take(count).then(
      (ids) => {
        if (ids.length !== count) this.#context.world.fail('error', `take(${count}) gave ${ids.length} IDs`);
        accept(ids);
        return true;
      },
      (error) => {
        this.#refused(error);
        return false;
      },
    );
  }

  close(): void {
    this.state = 'closed';
    this.source.close().catch((error) => this.#context.world.fail('error', `close threw ${error}`));
  }

  #begin(): (ids: bigint[]) => void {
    const { holder } = this.process;
    const checkOrder = this.#order.begin();
    const wasClosed = this.state === 'closed';
    return (ids) => {
      this.role.ledger.record(ids, holder);
      if (ids.length > 0) this.#context.mintedAt.push(this.#context.world.now + this.role.host.clockError);
      // Backfilled IDs follow the times that were asked for.
      if (this.role.kind !== 'backfill') checkOrder(ids);
      if (wasClosed && ids.length > 0) this.#context.world.fail('error', `${holder} minted after close`);
    };
  }

  #hear(event: SnowflakeEvent): void {
    const { world } = this.#context;
    world.trace?.(`${this.process.holder} ${event.message}`);
    if (event.type === 'acquired') this.reservedUntil = Math.max(this.reservedUntil, event.reservedUntil);
    if (event.type === 'acquired') this.nodes.push(event.node);
    if (event.type === 'acquired' || event.type === 'renewed') this.grantedUntil = event.reservedUntil;
    const name = nameOf(event);
    if (event.alert) this.alerts.add(name);
    if (event.alert) world.count(`event: ${name}`);
    if (event.type !== 'failover') return;
    this.#order.failover();
    if (this.role.options.onClockFault === 'refuse') world.fail('clocks', "a failover under 'refuse'");
  }

  #refused(error): void {
    const { world } = this.#context;
    this.lastRefusal = error.code;
    world.trace?.(`${this.process.holder} was refused: ${error.code}`);
    const isExpected =
      REFUSALS.has(error.code) || (error.code === 'TABLE_REWOUND' && this.#context.database.hasLostCommits);
    if (!isExpected) world.fail('error', `${this.process.holder} met ${error}`);
  }
}

function nameOf(event: SnowflakeEvent): string {
  if (event.type === 'tableRewound') return `tableRewound, ${event.kept ? 'kept' : 'not kept'}`;
  const wasClaiming = event.type === 'renewalFailed' && event.message.includes('was being claimed');
  return wasClaiming ? 'renewalFailed, a claim met a new life' : event.type;
}
