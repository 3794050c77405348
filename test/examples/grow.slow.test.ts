import { expect, onTestFinished, test } from 'vitest';
import { runGrowth } from '../../tools/examples/grow.ts';
import { databaseForTest, realServers } from '../support/databases.ts';

const mysql = realServers.filter(({ dialect }) => dialect === 'mysql');

test.for(mysql.slice(0, 1))(
  "on $name, the NestJS example's commands add a database while 4 instances take writes",
  { timeout: 300_000 },
  async (server) => {
    const urls: string[] = [];
    while (urls.length < 3) urls.push((await databaseForTest(server)).url);
    const end = new AbortController();
    onTestFinished(() => end.abort());

    const { faults, perShard } = await runGrowth(urls, 300, { signal: end.signal, lanes: 4, restMs: 100 });
    expect(Object.entries(faults).filter(([, count]) => count !== 0)).toEqual([]);
    expect(Object.keys(perShard)).toHaveLength(12);
  },
);
