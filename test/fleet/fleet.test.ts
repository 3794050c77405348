import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { errorWith } from '../support/ids.ts';
import { Fleet, quantile } from '../../tools/fleet/fleet.ts';

describe.each(realServers)('on $name', (server) => {
  /** With the 32 nodes of one datacenter. */
  async function smallFleet() {
    const fleet = new Fleet((await databaseForTest(server)).url, { datacenterId: 0 });
    onTestFinished(() => fleet.close());
    return fleet;
  }

  test('32 holders that start at once on 32 nodes all get one, and the 33rd is told that none is free', async () => {
    const fleet = await smallFleet();
    await fleet.startAtOnce(32);
    expect(await fleet.problems(32)).toEqual([]);
    expect(await fleet.refusal({ acquireTimeoutMs: 100 })).toEqual(errorWith('NO_FREE_NODE', '32 of 32'));
  });

  test('holders that join one by one each send the same statements, up to the last free node', async () => {
    const fleet = await smallFleet();
    await fleet.joinOneByOne(32);
    // The first creates the tables. The others read peers, namespace and nodes, and insert; on MySQL after a SET.
    const later = fleet.costs.slice(1);
    const expected = server.dialect === 'mysql' ? 5 : 4;
    expect(later.map(({ statements }) => statements)).toEqual(Array(31).fill(expected));
    expect(quantile(fleet.costs, 'statements', 1)).toBeGreaterThan(expected);
  });
});
