import { describe, expect, test } from 'vitest';
import { doctor, run, start } from '../cli/run.ts';
import { realServers } from '../support/databases.ts';
import { exits, MOVING, openCluster, sessionOn, SHOP, sqlStateOf, STAYING } from './cluster.ts';

const [ann] = MOVING as [number];
const PATIENCE = { timeout: 60_000, interval: 20 };

describe.each(realServers)('on $name', (server) => {
  test('SIGTERM lifts the pause, and after SIGKILL status and doctor show it until the switch is run again', async () => {
    const { first, added, argsOf, step } = await openCluster(server, SHOP);
    await step('copy');
    const [writer, late, blocker] = [await sessionOn(first), await sessionOn(first), await sessionOn(added)];
    const write = (id: number) =>
      writer
        .query(`UPDATE customers SET balance = balance + 1 WHERE id = ${id}`)
        .then(() => 'done', sqlStateOf);
    const isPausing =
      server.dialect === 'postgres'
        ? `SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LOCK TABLE%'`
        : `SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT state%FOR UPDATE'`;
    const record = server.dialect === 'postgres' ? 'snowlease.snowlease_move' : 'snowlease_move';

    /** A write commits just as the pause begins, and its copy is locked, so the last pass waits. */
    async function stuckSwitch() {
      for (const session of [late, blocker]) await session.query('BEGIN');
      await late.query(`UPDATE customers SET balance = balance + 1 WHERE id = ${ann}`);
      const command = start([...argsOf('switch'), '--wait-ms', '120000']);
      await expect.poll(() => writer.query(isPausing), PATIENCE).toHaveLength(1);
      await blocker.query(`SELECT 1 FROM customers WHERE id = ${ann} FOR UPDATE`);
      await late.query('COMMIT');
      await expect
        .poll(() => writer.query(`SELECT state FROM ${record}`), PATIENCE)
        .toEqual([{ state: 'paused' }]);
      return command;
    }
    const status = async () => {
      const { code, stdout } = await run(['reshard', 'status', '--json', '--url', first.url]);
      return { code, ...JSON.parse(stdout) };
    };

    const stopped = await stuckSwitch();
    expect([await write(ann), await write(STAYING[0]!)]).toEqual(['SL001', 'done']);
    expect(await status()).toMatchObject({ code: 0, state: 'paused', isRunning: true, from: 1, to: 2 });
    stopped.child.kill('SIGTERM');
    expect(await stopped.ended).toMatchObject(exits(3, 'take all writes again (got SIGTERM)'));
    expect(await write(ann)).toBe('done');
    await blocker.query('ROLLBACK');

    (await stuckSwitch()).child.kill('SIGKILL');
    await blocker.query('ROLLBACK');
    await expect.poll(status, PATIENCE).toMatchObject({ code: 1, state: 'paused', isPauseAbandoned: true });
    expect((await doctor(first.url, ['--url', added.url])).faults).toEqual(['fail move']);

    await step('switch');
    expect(await added.sql(`SELECT balance FROM customers WHERE id = ${ann}`)).toEqual([{ balance: 103 }]);
  });
});
