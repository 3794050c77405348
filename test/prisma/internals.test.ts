// Each test here relies on something in packages/prisma/src/internals.ts, through the real Prisma and drivers.
import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { PrismaPg } from '@prisma/adapter-pg';
import { idsOf, snowflake } from '@snowlease/prisma';
import mariadb from 'mariadb';
import pg from 'pg';
import { withStringIds } from '@snowlease/prisma/runtime';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { countingSource } from '../conformance/stage.ts';
import { realServers } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';
import { adapterFor, blogOn, mariadbUrl, untyped } from './blog.ts';

const data = { email: 'a' };

describe.each(realServers)('on $name', (server) => {
  const blog = blogOn(server);

  function poolOfOne(options: { disposeExternalPool?: boolean } = {}) {
    const { hostname: host, port, username: user, password } = new URL(blog.database.url);
    const settings = { host, port: Number(port), user, password, database: blog.database.name };
    const pool =
      server.dialect === 'postgres'
        ? new pg.Pool({ ...settings, max: 1 })
        : mariadb.createPool({ ...settings, connectionLimit: 1, allowPublicKeyRetrieval: true });
    if (!options.disposeExternalPool) onTestFinished(() => pool.end());
    return pool instanceof pg.Pool ? new PrismaPg(pool, options) : new PrismaMariaDb(untyped(pool), options);
  }

  test('disconnecting the base client releases the node, and the next insert leases again', async () => {
    const base = blog.base();
    await base.$connect();
    const prisma = base.$extends(snowflake());
    const first = await prisma.author.create({ data });
    await base.$disconnect();
    expect(await blog.heldNodes()).toEqual([]);

    expect((await prisma.author.create({ data: { email: 'b' } })).id).not.toBe(first.id);
    expect(await blog.heldNodes()).toHaveLength(1);
  });

  test('Prisma looks for computed fields in rows only where there is another extension', async () => {
    await blog.seedTwins();
    const rowsVisitedBy = async (client) => {
      const lookUp = vi.spyOn(client._extensions, 'getAllComputedFields');
      const visitsFor = async (take: number) => {
        lookUp.mockClear();
        expect(await client.author.findMany({ take })).toHaveLength(take);
        return lookUp.mock.calls.length;
      };
      return (await visitsFor(2)) - (await visitsFor(0));
    };
    const alone = blog.open();

    expect(await rowsVisitedBy(alone)).toBe(0);
    expect(await alone.$transaction(rowsVisitedBy)).toBe(0);
    expect(await rowsVisitedBy(alone.$extends({}))).toBe(2);
    expect(await rowsVisitedBy(blog.base().$extends({}).$extends(snowflake()))).toBe(2);
  });

  test('idsOf reaches the source through later extensions and in a transaction, but not from the base client', async () => {
    const base = blog.base();
    const prisma = base.$extends(snowflake()).$extends({});
    const inside = await prisma.$transaction((tx) => idsOf(tx));
    const outside = await idsOf(prisma);
    inside.next();
    expect([inside.node, inside.counters.minted]).toEqual([outside.node, outside.counters.minted]);
    await expect(idsOf(base)).rejects.toEqual(errorWith('INVALID_OPTION', '$extends(snowflake())'));
  });

  test('extending one base client again follows its engine once for equal options, and apart for others', async () => {
    const base = blog.base();
    const [ids, others] = [countingSource(), countingSource()];
    base.$extends(snowflake({ ids }));
    const { stop } = base['_engine'];
    await base.$extends(snowflake({ ids })).author.create({ data });
    expect(base['_engine'].stop).toBe(stop);

    await others.take(1);
    await base.$extends(snowflake({ ids: others })).author.create({ data: { email: 'b' } });
    expect([ids.batches, others.batches]).toEqual([[1], [1, 1]]);
  });

  test('the lease is held before a transaction begins', async () => {
    expect(await blog.open().$transaction(() => blog.heldNodes())).toHaveLength(1);
  });

  test('a client that only reads takes no lease, and works where it can have none', async () => {
    const events: unknown[] = [];
    expect(await blog.open({ onEvent: (event) => events.push(event) }).author.count()).toBe(0);
    expect(events).toEqual([]);

    const prisma = blog.open({ leaseSchema: 'nowhere', createTables: false });
    expect(await prisma.$transaction((tx) => tx.author.count())).toBe(0);
    await expect(prisma.$transaction((tx) => tx.author.create({ data }))).rejects.toEqual(
      errorWith('TABLE_MISSING'),
    );
  });

  test("the application's own pool of one lends its settings, and renewals pass its transaction", async () => {
    const events: string[] = [];
    const options = { reservationMs: 200, onEvent: ({ type }) => events.push(type) };
    const prisma = blog.base(poolOfOne()).$extends(snowflake(options));
    await prisma.$transaction(async (tx) => {
      events.length = 0;
      await expect.poll(() => events).toContain('renewed');
      await tx.author.create({ data });
    });
    await prisma.$disconnect();

    expect(await blog.heldNodes()).toEqual([]);
    expect(await prisma.author.count()).toBe(1);
  });

  test('the lease outlives the loss of its connection', async () => {
    const events: string[] = [];
    const prisma = blog.open({ reservationMs: 200, onEvent: ({ type }) => events.push(type) });
    await prisma.author.create({ data });
    const { name, sql } = blog.database;
    if (server.dialect === 'postgres') {
      await sql(
        `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}' AND pid <> pg_backend_pid()`,
      );
    } else {
      const list = `SELECT id AS id FROM information_schema.processlist WHERE db = '${name}' AND id <> CONNECTION_ID()`;
      // One of those listed may have just left.
      for (const { id } of await sql(list)) await sql(`KILL ${id}`).catch(() => {});
    }
    events.length = 0;
    await expect.poll(() => events.filter((type) => type === 'renewed').length).toBeGreaterThan(2);
  });

  test('another driver adapter is refused at the first insert, and works with ids', async () => {
    const other = () => Object.assign(adapterFor(blog.database.url), { adapterName: 'adapter-other' });
    await expect(blog.base(other()).$extends(snowflake()).author.create({ data })).rejects.toEqual(
      errorWith('UNSUPPORTED', 'adapter-other'),
    );
    const prisma = blog.base(other()).$extends(snowflake({ ids: countingSource() }));
    expect((await prisma.author.create({ data })).id).toBe(BigInt(A));
  });

  if (server.dialect === 'postgres') {
    test('a pool that Prisma is to dispose of stays open until it disconnects', async () => {
      const prisma = blog.base(poolOfOne({ disposeExternalPool: true })).$extends(snowflake());
      await prisma.author.create({ data });
      await prisma.$disconnect();
      expect(await blog.heldNodes()).toEqual([]);
    });

    test('a process-wide parser that rounds BIGINT is refused, in a transaction too', async () => {
      const original = pg.types.getTypeParser(20);
      pg.types.setTypeParser(20, Number);
      onTestFinished(() => pg.types.setTypeParser(20, original));
      const prisma = blog.base(poolOfOne()).$extends(snowflake());

      const refusal = errorWith('UNSAFE_DRIVER', 'setTypeParser');
      await expect(prisma.$transaction((tx) => tx.author.create({ data }))).rejects.toEqual(refusal);
      await expect(prisma.author.findMany()).rejects.toEqual(refusal);
    });
  } else {
    test('a pool that Prisma is to dispose of is refused by name, and stays open', async () => {
      const prisma = blog.base(poolOfOne({ disposeExternalPool: true })).$extends(snowflake());
      await expect(prisma.author.create({ data })).rejects.toEqual(
        errorWith('UNSUPPORTED', 'disposeExternalPool'),
      );
      expect(await prisma.author.count()).toBe(0);
    });

    test.each(['rowsAsArray', 'supportBigNumbers', 'foundRows', 'compress'])(
      'with the setting %s, the lease is taken and IDs are exact',
      async (setting) => {
        const adapter = new PrismaMariaDb(
          `${mariadbUrl(blog.database.url)}&${setting}=${setting !== 'foundRows'}`,
        );
        const { id } = await blog.base(adapter).$extends(snowflake()).author.create({ data });
        expect(await blog.stored('authors')).toMatchObject([{ id: String(id) }]);
      },
    );
  }

  test('a first query that fails to connect does not spoil the next', async () => {
    const adapter = adapterFor(blog.database.url);
    const connect = adapter.connect.bind(adapter);
    let reachable = false;
    Object.assign(adapter, {
      connect: () => (reachable ? connect() : Promise.reject(new Error('unreachable'))),
    });
    const prisma = blog.base(adapter).$extends(snowflake());

    await expect(prisma.author.create({ data })).rejects.toThrow('unreachable');
    reachable = true;
    expect(await prisma.author.createMany({ data })).toEqual({ count: 1 });
  });
});

test("a client without Prisma's internals is refused in either mode, with the supported versions", () => {
  expect(() => snowflake()(untyped({}))).toThrow(errorWith('UNSUPPORTED', 'Prisma 6.19 and 7'));
  expect(() => withStringIds(untyped(Object))).toThrow(errorWith('UNSUPPORTED', '_executeRequest'));
});
