// Failovers in which no operator steps in. Times are in seconds at the default reservation.
import { setTimeout as sleep } from 'node:timers/promises';
import type { LeaseStore } from '@snowlease/core';
import { alertsOf, expectNoRepeat, expectOfEach, expectUndisturbed } from './checks.ts';
import { DEFAULT_RESERVATION_MS, type Holder, type Stage } from './stage.ts';

/** Plays out a failover, and notes on the stage whatever went wrong. */
export type Scenario = (stage: Stage) => Promise<void>;

/** The replica is promoted and the address moves, while the old primary goes on accepting writes. */
async function cutOver(stage: Stage): Promise<void> {
  await stage.pair.catchUp();
  await stage.pair.promote();
  stage.moveAddress();
}

/** As a proxy that sends writes to the primary and reads to a replica. */
function splitStore(stage: Stage): LeaseStore {
  const [primary, replica] = [stage.store(stage.pair.primary), stage.store(stage.pair.replica)];
  return {
    survey: replica.survey.bind(replica),
    read: replica.read.bind(replica),
    readLatest: replica.readLatest.bind(replica),
    readSegment: replica.readSegment.bind(replica),
    pin: primary.pin.bind(primary),
    insert: primary.insert.bind(primary),
    swap: primary.swap.bind(primary),
    writeSegment: primary.writeSegment.bind(primary),
    async reconnect(maxAgeMs) {
      for (const store of [primary, replica]) await store.reconnect?.(maxAgeMs);
    },
    close: () => primary.close().then(() => replica.close()),
  };
}

export const FAULTS = {
  async 'cut-over, old primary writable'(stage) {
    const holders = await stage.fillNodes();
    // It waits on the old primary, where every row runs out once the holders have left.
    const waiter = stage.tryHolder({ acquireTimeoutMs: stage.ms(50) });
    await stage.wait(1);
    await cutOver(stage);
    stage.startNewcomers();
    await Promise.all([stage.wait(49), waiter]);
    expectNoRepeat(stage);
    expectUndisturbed(stage, holders);
  },

  async 'cut-over just after the holders start'(stage) {
    // A first reservation is 10 s however long the later ones are, so this scenario cannot be scaled.
    const holders = await stage.fillNodes(() => ({ reservationMs: DEFAULT_RESERVATION_MS }), false);
    // Holders this young allow the address only 2 s, which a promotion on a busy machine can use up.
    stage.moveAddress();
    await stage.pair.promote();
    stage.startNewcomers();
    await sleep(12_000);
    expectNoRepeat(stage);
    expectUndisturbed(stage, holders);
  },

  async 'cut-over, address moves 25 s late'(stage) {
    const holders = await stage.fillNodes();
    await stage.pair.promote();
    stage.startNewcomers(stage.pair.replica);
    await stage.wait(25);
    stage.moveAddress();
    await stage.wait(30);
    expectNoRepeat(stage);
    expectUndisturbed(stage, holders);
  },

  async 'cut-over under an idle counter'(stage) {
    const counter = await stage.openCounter();
    await stage.draw(counter, 1);
    await cutOver(stage);
    // A counter trusts a login for a tenth of a second.
    await sleep(150);
    await stage.draw(await stage.openCounter(), 500);
    await stage.draw(counter, 500);
    expectNoRepeat(stage);
  },

  async 'reads go to a replica that lags'(stage) {
    const holders = await stage.fillNodes(() => ({ store: splitStore(stage) }), false);
    const counter = await stage.openCounter({ store: splitStore(stage) });
    await stage.pair.catchUp();
    stage.pair.lagBy(stage.ms(4));
    stage.keepDrawing(counter);
    for (let renewals = 0; renewals < 3; renewals++) await stage.untilRenewed(holders);
    // From here on no write shows, so a holder or a counter that waited to read its own would stop.
    stage.pair.lagBy(Infinity);
    await stage.untilRenewed(holders);
    await stage.untilNumbersFlow();
    expectNoRepeat(stage);
    expectUndisturbed(stage, holders);
    // A busy machine can time a statement out, which is no false alert.
    const isQuiet = (holder: Holder) => alertsOf(holder).every((alert) => alert === 'renewalFailed');
    expectOfEach(stage, holders, isQuiet, 'raised a false alert');
    stage.expect(stage.warnings.length === 0, `The counter warned: ${stage.warnings[0]}`);
  },
} satisfies Record<string, Scenario>;
