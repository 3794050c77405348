import { Database } from './database.ts';
import { Holder, type Role } from './holder.ts';
import { Host } from './host.ts';
import { Ledger } from './ledger.ts';
import { drawPlan, EPOCH, type Plan } from './plan.ts';
import type { Context } from './sources.ts';
import { YEAR, type World } from './world.ts';

/** More holders than nodes, as a rule, on a few hosts, with one database. */
export class Fleet implements Context {
  readonly world: World;
  readonly plan: Plan;
  readonly database: Database;
  readonly hosts: Host[];
  /** The latest process in each role. */
  readonly holders: Holder[];
  /** Every process there has been. */
  readonly everyone: Holder[] = [];
  readonly snowflakes: Ledger;
  readonly numbers: Ledger;
  readonly mintedAt: number[] = [];
  backfilledTo = EPOCH + YEAR;
  calm = false;

  constructor(world: World, plan = drawPlan(world)) {
    this.world = world;
    this.plan = plan;
    world.trace?.(JSON.stringify(plan));
    this.database = new Database(world, Math.min(5000, plan.options.reservationMs / 2));
    this.hosts = plan.holders.map(() => new Host(world));

    [this.snowflakes, this.numbers] = [new Ledger(world), new Ledger(world)];
    this.holders = plan.holders.map((kind, index) =>
      this.#launch({
        name: `${kind}${index}`,
        kind,
        host: world.chance(0.8) ? this.hosts[index]! : this.hosts[0]!,
        hasLeaseFile: kind !== 'segments' && kind !== 'backfill' && world.chance(plan.leaseFileShare),
        options: {
          ...plan.options,
          onClockFault: world.chance(0.7) ? 'failover' : 'refuse',
          workerId: world.chance(plan.pinnedShare) ? world.pick(plan.nodes) : undefined,
        },
        ledger: kind === 'segments' ? this.numbers : this.snowflakes,
      }),
    );
  }

  /** Starts another process in a holder's role. */
  replace(holder: Holder): Holder {
    return (this.holders[this.holders.indexOf(holder)] = this.#launch(holder.role));
  }

  /** Starts one more process. */
  add(role: Role): void {
    this.holders.push(this.#launch(role));
  }

  #launch(role: Role): Holder {
    const holder = new Holder(this, role);
    this.everyone.push(holder);
    return holder;
  }
}
