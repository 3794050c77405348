import type { SnowflakeEvent } from '@snowlease/core';
import { Database } from './database.ts';
import { Host, Process, SPIN_STEP_MS } from './host.ts';
import { Ledger } from './ledger.ts';
import { OrderCheck } from './order-check.ts';
import { drawLayout, leaving, timeOf } from './plan.ts';
import { YEAR, type World } from './world.ts';

// The default thresholds, written out so that a change to them is noticed.
const [WAIT_MS, BORROW_MS, TOLERANCE_MS, RENEWAL_MS] = [5, 500, 2000, 3000];
/** Long enough for a renewal, or for a retry after an outage. */
const SETTLE_MS = 1.5 * RENEWAL_MS;

/** One holder with default settings, whose clock steps back once. What it does must be what its tier says. */
export async function tiers(world: World): Promise<void> {
  const stepMs = world.pick([
    world.between(1, WAIT_MS),
    world.pick([WAIT_MS + 1, BORROW_MS, world.between(WAIT_MS + 1, BORROW_MS)]),
    world.pick([BORROW_MS + 1, world.between(BORROW_MS + 1, 10_000)]),
    world.magnitude(60_000, 10 * YEAR),
    world.magnitude(60_000, 10 * YEAR),
  ]);
  const drill = new Drill(world, stepMs);
  await drill.stepBack();
  if (stepMs <= WAIT_MS) drill.waits();
  else if (stepMs <= BORROW_MS) await drill.borrows();
  else if (drill.policy === 'refuse') await drill.refuses();
  else await drill.failsOver();
}

class Drill {
  readonly policy: 'failover' | 'refuse';
  readonly #world: World;
  readonly #stepMs: number;
  readonly #shape: ReturnType<typeof drawLayout>;
  readonly #hasBackup: boolean;
  /** Whether the database's clock steps too, so that the local one is right afterwards. */
  readonly #corrected: boolean;
  readonly #database: Database;
  readonly #host: Host;
  readonly #source: ReturnType<World['core']['leasedSource']>;
  readonly #ledger: Ledger;
  readonly #order: OrderCheck;
  readonly #alerts: string[] = [];
  #before = { time: 0, clock: 0, elapsed: 0, node: 0 };

  constructor(world: World, stepMs: number) {
    this.#world = world;
    this.#stepMs = stepMs;
    this.policy = world.chance(0.7) ? 'failover' : 'refuse';
    this.#shape = drawLayout(world);
    this.#hasBackup = world.chance(0.6);
    this.#corrected = world.chance(0.5);
    this.#database = new Database(world, 500);
    this.#host = new Host(world);
    this.#ledger = new Ledger(world);
    this.#order = new OrderCheck(world, 'the holder');
    const runtime = new Process(world, this.#host, 'the holder');
    const options = { layout: this.#shape.layout, onClockFault: this.policy };
    const settings = world.core.resolveSettings({ ...options, ...leaving(this.#hasBackup ? [0, 1] : [0]) });
    this.#source = world.core.leasedSource({ store: this.#database.storeFor(runtime), settings, runtime });
  }

  async stepBack(): Promise<void> {
    const world = this.#world;
    await this.#source.start((event) => this.#hear(event));
    await world.sleep(world.random() * SETTLE_MS);
    this.#before = { time: this.#next(), clock: world.now, elapsed: world.elapsed, node: this.#source.node! };
    this.#host.clockError = -this.#stepMs;
    if (this.#corrected) this.#database.clockError = -this.#stepMs;
    world.trace?.(`the clock steps back ${this.#stepMs} ms; the database's too: ${this.#corrected}`);
  }

  waits(): void {
    this.#world.count('tier: wait');
    this.#next();
    this.#expect(this.#world.now - this.#stepMs >= this.#before.clock, 'wait until the clock is back');
    this.#expect(this.#waitedMs <= this.#stepMs + 1 + SPIN_STEP_MS, 'wait no longer than the step');
    this.#expect(this.#source.counters.clockWaits === 1, 'count one wait');
    this.#expect(this.#alerts.length === 0, 'raise no alert');
  }

  async borrows(): Promise<void> {
    this.#world.count('tier: borrow');
    await this.#keepsBorrowing();
    this.#expect(this.#source.counters.clockBorrows >= 1, 'count the borrowing');
    await this.#world.sleep(SETTLE_MS);
    this.#expect(this.#alerts.length === 0, 'raise no alert');
    this.#expect(this.#source.node === this.#before.node, 'keep its node');
  }

  async refuses(): Promise<void> {
    const world = this.#world;
    world.count('tier: refuse');
    this.#expect((await this.#refusal()) === 'CLOCK_FAULT', 'throw CLOCK_FAULT');
    this.#expect(this.#alerts[0] === 'stepped-back', 'raise an alert');
    await world.sleep(SETTLE_MS);
    if (this.#stepMs > 2 * SETTLE_MS)
      this.#expect((await this.#refusal()) === 'CLOCK_FAULT', 'go on throwing');
    this.#host.clockError = this.#database.clockError = 0;
    await world.sleep(SETTLE_MS);
    this.#expect(this.#isAt(this.#next(), world.now), 'mint once the clock is sound');
    this.#expect(!this.#alerts.includes('failover'), 'not fail over');
  }

  async failsOver(): Promise<void> {
    const world = this.#world;
    const outage = world.chance(0.5);
    if (outage) this.#database.downUntil = Infinity;
    await this.#keepsBorrowing();
    this.#expect(this.#alerts[0] === 'stepped-back', 'raise an alert');
    this.#database.downUntil = 0;
    await world.sleep(SETTLE_MS);

    const time = this.#next();
    const stayed = this.#source.node === this.#before.node && !this.#alerts.includes('failover');
    if (!this.#corrected && this.#stepMs > TOLERANCE_MS + 10) {
      world.count('tier: follow the trusted time');
      this.#expect(this.#alerts.includes('local-outvoted'), 'report that the local clock is outvoted');
      this.#expect(stayed && this.#isAt(time, world.now), 'follow the trusted time on its node');
      await this.#isNotSwayedBySlowReplies();
    } else if (this.#stepMs < 60_000) {
      // Whether it moves depends on how soon the database answers, since the clock is catching up meanwhile.
      world.count('tier: move or catch up');
      this.#expect(stayed || this.#isAt(time, world.now - this.#stepMs), "have the clock's time if it moved");
    } else if (this.#hasBackup) {
      world.count('tier: move to a backup');
      this.#expect(this.#alerts.includes('failover'), 'report a failover');
      this.#expect(this.#source.node !== this.#before.node, 'move to the backup node');
      this.#expect(this.#isAt(time, world.now - this.#stepMs), "mint at the clock's time");
    } else {
      world.count('tier: no backup, keep borrowing');
      this.#expect(stayed && time >= this.#before.time, 'keep borrowing on its node');
    }
  }

  /** The next ID comes at once from the same tick, and later ticks come at their own pace, not the clock's. */
  async #keepsBorrowing(): Promise<void> {
    const { layout, idsPerTick } = this.#shape;
    this.#expect(this.#next() === this.#before.time && this.#waitedMs === 0, 'keep its logical time');
    const checkOrder = this.#order.begin();
    const ids = await this.#source.take(idsPerTick);
    checkOrder(ids);
    this.#ledger.record(ids, 'the holder');
    this.#expect(this.#waitedMs <= 2 * (layout.tickMs + 1), 'borrow the next tick');
  }

  async #isNotSwayedBySlowReplies(): Promise<void> {
    const world = this.#world;
    for (const delayMs of [world.between(1, 5000), 0]) {
      this.#database.replyDelayMs = delayMs;
      for (let second = 0; second < 10; second++) {
        await world.sleep(1000);
        this.#expect(this.#isAt(this.#next(), world.now), 'keep the trusted time through slow replies');
      }
    }
    this.#expect(!this.#alerts.includes('failover'), 'not fail over because of slow replies');
  }

  get #waitedMs(): number {
    return this.#world.elapsed - this.#before.elapsed;
  }

  /** Mints an ID, and returns its time. */
  #next(): number {
    const ids = [this.#source.next()];
    this.#order.begin()(ids);
    this.#ledger.record(ids, 'the holder');
    return timeOf(ids[0]!, this.#shape.layout);
  }

  #refusal(): Promise<string | undefined> {
    return this.#source.take(1).then(
      () => undefined,
      (error) => error.code,
    );
  }

  /** To within a tick and a round trip. */
  #isAt(time: number, expected: number): boolean {
    return Math.abs(time - expected) <= this.#shape.layout.tickMs + 5;
  }

  #hear(event: SnowflakeEvent): void {
    this.#world.trace?.(event.message);
    if (event.type === 'failover') this.#order.failover();
    if (event.alert) this.#alerts.push(event.type === 'clockFault' ? event.reason : event.type);
  }

  #expect(holds: boolean, duty: string): void {
    if (holds) return;
    this.#world.fail('clocks', `after a step back of ${this.#stepMs} ms, '${this.policy}' should ${duty}`);
  }
}
