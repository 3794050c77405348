// `@snowlease/core/adapter`, used as an adapter from outside this repository would use it.
import { once } from 'node:events';
import mysql from 'mysql2';
import pg from 'pg';
import { expect } from 'vitest';
import { A, errorWith, expectIncreasing } from '../../support/ids.ts';
import { closedAtEnd, covering, named, type Stage } from '../stage.ts';

async function connect({ kit, server, database }: Stage) {
  if (server.dialect === 'mysql') {
    const connection = mysql.createConnection(database.url);
    await once(connection, 'connect');
    return kit.mysqlConnection(connection);
  }
  const client = new pg.Client(database.url);
  await client.connect();
  return kit.pgConnection(client);
}

export const kit = [
  covering(
    named('core/adapter', 'parseIdFor idTextFor FIRST_UNSAFE_INTEGER isPglite refuseUnknownOptions'),
    ({ kit }) => {
      expect([kit.parseIdFor(undefined, A), kit.idTextFor('orders.id', ' 0042 ')]).toEqual([BigInt(A), '42']);
      expect(() => kit.parseIdFor('orders.id', 'tea')).toThrow(errorWith('INVALID_ID', 'orders.id'));
      expect(() => kit.idTextFor('orders.id', Number(A))).toThrow(
        errorWith('ID_PRECISION_LOST', 'orders.id'),
      );
      expect(kit.FIRST_UNSAFE_INTEGER).toBe(String(2n ** 53n + 1n));
      expect(kit.isPglite('PostgreSQL 17.5 on x86_64-pc-linux-gnu')).toBe(false);
      expect(kit.isPglite('PostgreSQL 17.5 on wasm32-unknown-emscripten, compiled by emcc')).toBe(true);
      kit.refuseUnknownOptions({ known: 1 }, ['known']);
      expect(() => kit.refuseUnknownOptions({ other: 1 }, ['known'])).toThrow(
        errorWith('INVALID_OPTION', 'other'),
      );
    },
  ),

  covering(named('core/adapter', 'sqlStore pgConnection mysqlConnection'), async (stage) => {
    const store = stage.kit.sqlStore(stage.server.dialect, () => connect(stage), { createTables: true });
    const ids = await stage.open({ store });
    expect(await stage.leases()).toMatchObject([{ node: ids.node }]);
  }),

  covering(named('LeaseConnection', 'query close'), async (stage) => {
    // A connection of the adapter's own making has these two methods and no others.
    let open = 0;
    const store = stage.kit.sqlStore(stage.server.dialect, async () => {
      const connection = await connect(stage);
      open++;
      return {
        query: (sql, values) => connection.query(sql, values),
        close: () => (open--, connection.close()),
      };
    });
    const ids = await stage.open({ store, renewEveryMs: 20 });
    await expect.poll(() => ids.counters.renewals).toBeGreaterThan(1);
    await ids.close();
    expect(await stage.leases()).toMatchObject([{ holder: null }]);
    await expect.poll(() => open).toBe(0);
  }),

  covering(['core/adapter IdSupply', ...named('IdSupply', 'open take close')], async (stage) => {
    const { core, namespace, leases } = stage;
    const layout = core.layouts.sharded;
    const supply = closedAtEnd(
      new stage.kit.IdSupply({ namespace, layout }, async (options) => stage.store(options)),
    );
    expect(await supply.open()).toBeUndefined();
    expect(await leases()).toMatchObject([{ holder: expect.any(String) }]);
    const ids = await supply.take(2, [undefined, BigInt(A)]);
    expect(core.decodeId(ids[1]!, layout).shard).toBe(core.decodeId(A, layout).shard);
    await supply.close();
    expect(await leases()).toMatchObject([{ holder: null }]);
    expect(await supply.take(0)).toEqual([]);
    expectIncreasing(await supply.take(3));
  }),

  covering(['IdSupply ids'], async (stage) => {
    const source = { take: async (count: number) => Array.from({ length: count }, () => BigInt(A)) };
    for (const ids of [source, Promise.resolve(source)]) {
      expect(await new stage.kit.IdSupply({ ids }, stage.store).take(1)).toEqual([BigInt(A)]);
    }
  }),
];
