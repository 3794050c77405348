import { decodeId, defaultLayout, defineLayout, idRange } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { plan, smallShop } from '../plan/tools.ts';
import { realServers } from '../support/databases.ts';
import { doctor, hold, run } from './run.ts';

describe.each(realServers)('on $name', (server) => {
  test('every command that connects takes a 2005 epoch from the namespace, and the others say what they assume', async () => {
    const database = await smallShop(server);
    const layout = defineLayout({ ...defaultLayout, epoch: Date.UTC(2005, 0) });
    await hold(database.url, { layout });
    const env = { DATABASE_URL: database.url };
    const output = async (...args: string[]) => {
      const { code, stdout, stderr } = await run([...args, '--json'], { env });
      expect([code, stderr]).toEqual([0, '']);
      return JSON.parse(stdout);
    };
    const expectRecent = (id: unknown) =>
      expect(decodeId(String(id), layout).timestamp).toBeCloseTo(Date.now(), -6);

    const { id } = await output('generate');
    expectRecent(id);
    expect(await output('decode', id, '--namespace', 'default')).toEqual(decodeId(id, layout));
    const { min } = idRange(new Date('2026-03-01'), new Date('2026-04-01'), layout);
    expect((await output('range', '2026-03', '2026-04', '--namespace', 'default')).min).toBe(String(min));
    expect((await doctor(database.url)).message('namespace')).toContain('2005-01-01');
    const { statements } = await output('install', '--print', '--url', database.url);
    expect(statements.join()).toContain(String(layout.epoch));

    await (
      await plan(database, ['--column', 'customers.id', '--also', 'orders.id'])
    ).run('1-widen', '2-switch');
    await output('install', '--column', 'orders.id');
    await database.sql(
      'INSERT INTO customers VALUES (DEFAULT)',
      'INSERT INTO orders (customer_id) VALUES (1)',
    );
    const rows = await database.sql(
      'SELECT MAX(id) AS id FROM customers UNION ALL SELECT MAX(id) FROM orders',
    );
    for (const row of rows) expectRecent(row.id);

    for (const args of [
      ['decode', id],
      ['range', '2026-03', '2026-04'],
      ['install', '--print'],
    ]) {
      expect((await run(args, { env })).stderr).toMatch(
        /Assuming .* from 2026-01-01.* pinned at DATABASE_URL, add --/,
      );
    }
  });
});
