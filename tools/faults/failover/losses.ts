// The lease table goes back, and no operator steps in. Times are in seconds at the default reservation.
import { decodeId, leaseTablesSql } from '@snowlease/core';
import { importReleasedCore, LATEST_RELEASE } from '../../support/release.ts';
import { alertsOf, expectNoRepeat, expectOfEach, expectUndisturbed } from './checks.ts';
import type { Scenario } from './faults.ts';
import type { Holder, OpenOptions, Stage } from './stage.ts';

const TABLES = ['snowlease_namespace', 'snowlease_worker', 'snowlease_segment'];
const MOST_HOLDERS = 80;

interface Loss {
  /** From here on, commits will be lost. */
  begin(stage: Stage): unknown;
  /** Loses them, and returns the server that has what is left. */
  strike(stage: Stage): Promise<{ url: string }>;
}

const qualify = ({ kind }: Stage, table: string) => (kind === 'postgres' ? `snowlease.${table}` : table);
const isSpare = (node: number | undefined) => node !== undefined && node % 8 === 3;

const PROMOTION: Loss = {
  async begin({ pair }) {
    await pair.catchUp();
    pair.lagBy(Infinity);
    // The replica gets nothing from now on anyway, and on a busy machine a promotion can outlast a reservation.
    await pair.promote();
  },
  async strike(stage) {
    await stage.losePrimary('vanishes');
    return stage.pair.replica;
  },
};

/** A logical backup, which replaces the tables all at once. */
const RESTORE: Loss = {
  begin: (stage) =>
    stage.sql(
      stage.pair.primary,
      ...TABLES.map((table) => `CREATE TABLE backup_${table} AS SELECT * FROM ${qualify(stage, table)}`),
    ),
  async strike(stage) {
    const onPostgres = [
      'BEGIN',
      'DROP SCHEMA snowlease CASCADE',
      `SET ROLE ${stage.name}`,
      ...leaseTablesSql('postgres', { segments: true }),
      'RESET ROLE',
      ...TABLES.map((table) => `INSERT INTO snowlease.${table} SELECT * FROM backup_${table}`),
      'COMMIT',
    ];
    const onMysql = [
      ...TABLES.map((table) => `CREATE TABLE new_${table} LIKE ${table}`),
      ...TABLES.map((table) => `INSERT INTO new_${table} SELECT * FROM backup_${table}`),
      `RENAME TABLE ${TABLES.map((table) => `${table} TO old_${table}, new_${table} TO ${table}`).join(', ')}`,
    ];
    return behindTheirBacks(stage, stage.kind === 'postgres' ? onPostgres : onMysql);
  },
};

const DROP: Loss = {
  begin() {},
  strike: (stage) =>
    behindTheirBacks(stage, [`DROP TABLE ${TABLES.map((table) => qualify(stage, table)).join()}`]),
};

/** The holders are cut off meanwhile, so that the newcomers get there first. */
async function behindTheirBacks(stage: Stage, statements: string[]) {
  stage.address.moveTo(undefined);
  stage.address.cut();
  await stage.sql(stage.pair.primary, ...statements);
  return stage.pair.primary;
}

async function startHolders(stage: Stage, count: number, options = (): OpenOptions => ({})) {
  const holders: Holder[] = [];
  // A few at a time, or the logins would take up the reservations of those that are cut off.
  while (holders.length < count) {
    const length = Math.min(8, count - holders.length);
    holders.push(...(await Promise.all(Array.from({ length }, () => stage.startHolder(options())))));
  }
  return holders;
}

/**
 * Holders take every ordinary node, or 80. A share of them start within the seconds that are lost. Newcomers reach the
 * table before they do.
 */
async function undergo(
  stage: Stage,
  loss: Loss,
  seconds: number,
  youngShare: number,
  release: OpenOptions = {},
) {
  const { nodes } = stage.settings;
  const count = Math.min(MOST_HOLDERS, 0.75 * nodes);
  const counter = await stage.openCounter(release);
  const holders = await startHolders(stage, count * (1 - youngShare), () => release);
  await loss.begin(stage);
  const lagging = stage.wait(seconds);
  holders.push(...(await startHolders(stage, count * youngShare, () => release)));
  await stage.draw(counter, 1000);
  await lagging;
  await stage.untilRenewed(holders);

  const server = await loss.strike(stage);
  const direct = () => ({ ...release, store: stage.store(server, release.core), acquireTimeoutMs: 0 });
  const newcomers = await startHolders(stage, Math.min(MOST_HOLDERS, nodes / 8), direct);
  const [time, now] = [decodeId(newcomers[0]!.source.next(), stage.layout).timestamp, Date.now()];
  stage.expect(Math.abs(time - now) < 1000, `A newcomer's ID is ${time - now} ms off the clock.`);
  const shared = newcomers.filter(({ source }) => holders.some((each) => each.source.node === source.node));
  await stage.untilMinted();
  stage.address.moveTo(server.url);
  return { counter, holders, shared: shared.length };
}

function survives(loss: Loss, seconds: number, youngShare = 0.5): Scenario {
  return async (stage) => {
    const { counter, holders, shared } = await undergo(stage, loss, seconds, youngShare);
    stage.expect(shared === 0, `${shared} nodes were held twice.`);
    // A counter whose row is gone whole is known only to the processes that have used it.
    if (loss === DROP) await stage.draw(counter, 300);
    await stage.draw(await stage.openCounter(), 1000);
    await stage.draw(counter, 1000);
    await stage.untilRenewed(holders);
    expectNoRepeat(stage);
    expectUndisturbed(stage, holders);
    const saidSo = (holder: Holder) => alertsOf(holder).includes('tableRewound (kept)');
    expectOfEach(stage, holders, saidSo, 'did not report that the table went back');
  };
}

export const LOSSES = {
  'replica 32 s behind': survives(PROMOTION, 32),
  "replica with none of the holders' rows": survives(PROMOTION, 0, 1),
  'restore of a backup': survives(RESTORE, 32),
  'drop of the tables': survives(DROP, 0),

  /** Shows that the checks above can see a repeat. */
  async 'replica 32 s behind, on the last release'(stage) {
    const core = await importReleasedCore(LATEST_RELEASE);
    const { counter } = await undergo(stage, PROMOTION, 32, 0.5, { core });
    for (let more = 0; more < stage.settings.nodes / 4; more++) {
      await stage.tryHolder({ core, store: stage.store(stage.pair.replica, core), acquireTimeoutMs: 0 });
    }
    await stage.draw(await stage.openCounter({ core }), 1000);
    await stage.draw(counter, 1);
    await stage.untilMinted();
    stage.expect(stage.numbers.repeats > 0, 'No number repeated, so the check may be blind.');
    stage.expect(stage.ids.repeats > 0, 'No ID repeated, so the check may be blind.');
  },

  /** This is left open. What is checked is that only spares are held twice. */
  async 'replica that lacks the claims of spares'(stage) {
    await PROMOTION.begin(stage);
    const holders = await startHolders(stage, stage.settings.nodes);
    await stage.untilRenewed(holders);
    const newcomers = stage.startNewcomers(await PROMOTION.strike(stage));
    await stage.until(() => stage.ids.repeats > 0, 'No ID repeated, so the check may be blind.');
    await stage.wait(2);
    const nodes = newcomers.map(({ source }) => source.node);
    stage.expect(nodes.every(isSpare), `Newcomers took nodes ${nodes.join(', ')}.`);
  },
} satisfies Record<string, Scenario>;
