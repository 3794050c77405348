import { openSnowflake } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { countedStore } from '../../tools/fleet/counted-store.ts';
import { Fleet } from '../../tools/fleet/fleet.ts';

describe.each(realServers)('on $name', (server) => {
  /** With the 32 nodes of one datacenter. */
  async function smallFleet() {
    const fleet = new Fleet((await databaseForTest(server)).url, { datacenterId: 0, reservationMs: 600_000 });
    onTestFinished(() => fleet.close());
    return fleet;
  }

  test('32 holders that start at once on 32 nodes all get one, and the 33rd is told that none is free', async () => {
    const fleet = await smallFleet();
    await fleet.startAtOnce(32);
    expect(await fleet.problems(32)).toEqual([]);
    expect(await fleet.refusal({ acquireTimeoutMs: 100 })).toEqual(errorWith('NO_FREE_NODE', '32 of 32'));
  });

  test('holders that join one by one send one more read for each kind of node that is used up', async () => {
    const fleet = await smallFleet();
    await fleet.joinOneByOne(32);
    // The first creates the tables. The others read and insert. On MySQL they send a SET before, and read again after.
    const fewest = server.dialect === 'mysql' ? 4 : 2;
    const more = fleet.costs.slice(1).map(({ statements }) => statements - fewest);
    // In a new table's caution the spares go first, then ordinary nodes, and then those kept for databases.
    expect(more).toEqual([...Array(3).fill(0), ...Array(24).fill(1), ...Array(4).fill(3)]);
  });

  test('a renewal is one read and one write', async () => {
    const { url } = await databaseForTest(server);
    let statements = 0;
    const sent: number[] = [];
    // A new login would add a SET on MySQL.
    const store = Object.assign(
      countedStore(url, () => statements++),
      { reconnect: undefined },
    );
    const onEvent = () => (sent.push(statements), (statements = 0));
    await using _ = await openSnowflake({ store, renewEveryMs: 20, reservationMs: 600_000, onEvent });
    await expect.poll(() => sent.length).toBeGreaterThan(5);
    expect(sent.slice(2, 6)).toEqual([2, 2, 2, 2]);
  });
});
