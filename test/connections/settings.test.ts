// The lease connects as the application does, whatever the application has set.
import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { PrismaPg } from '@prisma/adapter-pg';
import {
  leaseTablesSql,
  monthlyPartitionsSql,
  mysqlStore,
  openSnowflake,
  postgresStore,
  type LeaseStore,
} from '@snowlease/core';
import { sqlStore } from '@snowlease/core/adapter';
import { withSnowflake } from '@snowlease/knex';
import { snowflake } from '@snowlease/prisma';
import { withSnowflake as withTypeorm, snowflakeColumn } from '@snowlease/typeorm';
import knex, { type Knex } from 'knex';
import mariadb from 'mariadb';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { DataSource, EntitySchema } from 'typeorm';
import { mariadbConnector } from '../../packages/prisma/dist/stores/mariadb.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PrismaClient as MysqlClient } from '../conformance/fixtures/generated/mysql/client.ts';
import { PrismaClient } from '../conformance/fixtures/generated/postgresql/client.ts';
import { pgBouncerUrl, realServers } from '../support/databases.ts';
import { A, errorWith } from '../support/ids.ts';
import { closedAfterTest, openStore, proxyFor, row, siteOn, type Site } from './support.ts';

function settingsOf(url: string) {
  const { hostname, port, username, password, pathname } = new URL(url);
  return { host: hostname, port: Number(port), user: username, password, database: pathname.slice(1) };
}

function openKnex(config: Knex.Config) {
  const db = withSnowflake(knex(config), { tables: ['customers'] });
  onTestFinished(() => db.destroy());
  return db;
}

async function insertThroughPrisma(adapter: PrismaPg | PrismaMariaDb) {
  const Client = (adapter.provider === 'mysql' ? MysqlClient : PrismaClient) as typeof PrismaClient;
  const prisma = new Client({ adapter }).$extends(snowflake());
  await prisma.customer
    .createMany({ data: { email: 'prisma' } as never })
    .finally(() => prisma.$disconnect());
}

/** Through TypeORM, once `prepare` has had its pool. */
async function insertThroughTypeorm(type: 'postgres' | 'mysql', url: string, prepare: (pool) => void) {
  const columns = { id: snowflakeColumn(), email: { type: 'varchar' as const } };
  const entities = [new EntitySchema({ name: 'customers', columns })];
  const dataSource = await withTypeorm(new DataSource({ type, url, entities })).initialize();
  prepare(Reflect.get(dataSource.driver, type === 'postgres' ? 'master' : 'pool'));
  await dataSource.manager.insert('customers', { email: 'typeorm' }).finally(() => dataSource.destroy());
}

const emailsIn = async (site: Site) =>
  (await site.sql('SELECT email FROM customers ORDER BY email')).map(({ email }) => email);

/** Values that a careless quoting or a rounding parser would change. */
async function expectExact(store: LeaseStore) {
  const odd = {
    ...row("it's \\ $1 $& ? --"),
    reservedUntil: 1_800_000_000_123,
    clockSkew: -200,
    holder: null,
  };
  expect(await store.insert('a', odd)).toBe(true);
  const { rows, databaseTime } = await store.read('a', 0, 0);
  expect(rows).toEqual([odd]);
  expect(Math.abs(databaseTime - Date.now())).toBeLessThan(60_000);
  await store.writeSegment('a', undefined, { token: 'one', nextId: BigInt(A) });
  expect((await store.readSegment('a')).row).toEqual({ token: 'one', nextId: BigInt(A) });
}

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  /** A login that can use no table until it takes the role. */
  async function roleToTake(site: Site) {
    const [login, role] = [await site.addUser(), await site.addUser()];
    await site.sql(
      `DROP OWNED BY ${login.name}`,
      `ALTER USER ${login.name} NOINHERIT`,
      `GRANT ${role.name} TO ${login.name}`,
    );
    return { url: login.url, setRole: `SET ROLE ${role.name}` };
  }

  test("a pool's connect listener, onConnect and verify each reach the lease's connection", async () => {
    const { url: connectionString, setRole } = await roleToTake(await siteOn(server));
    const read = (pool: pg.Pool) => closedAfterTest(postgresStore(pool)).read('a', 0, 0);
    await expect(read(new pg.Pool({ connectionString }))).rejects.toEqual(errorWith('STORE_DENIED'));

    const hooks = [
      { onConnect: (client) => client.query(setRole) },
      { verify: (client, done) => client.query(setRole, done) },
    ];
    const listening = new pg.Pool({ connectionString }).on('connect', (client) => void client.query(setRole));
    for (const pool of [listening, ...hooks.map((hook) => new pg.Pool({ connectionString, ...hook }))]) {
      expect((await read(pool)).rows).toEqual([]);
    }
  });

  test('every adapter leases under the role that a connect hook sets', async () => {
    const site = await siteOn(server);
    const { url, setRole } = await roleToTake(site);
    const hooked = (pool: pg.Pool) => pool.on('connect', (client) => void client.query(setRole));
    const pool = hooked(new pg.Pool({ connectionString: url }));
    onTestFinished(() => pool.end());

    const afterCreate = (client, done) => client.query(setRole, done);
    for (const [email, config] of Object.entries({
      afterCreate: { connection: url, pool: { afterCreate } },
      connectionPool: { connectionPool: pool },
    })) {
      const db = openKnex({ client: 'pg', ...config });
      await db('customers').insert({ email });
      await db.destroy();
    }
    await insertThroughPrisma(new PrismaPg(pool));
    await insertThroughTypeorm('postgres', url, (own) => {
      // TypeORM's first connection is older than any listener can be.
      for (const client of own._clients) void client.query(setRole);
      hooked(own);
    });
    expect(await emailsIn(site)).toEqual(['afterCreate', 'connectionPool', 'prisma', 'typeorm']);
  });

  test('a hook that fails is reported, and its connection is closed', async () => {
    const proxy = await proxyFor((await siteOn(server)).url);
    const pool = new pg.Pool({ connectionString: proxy.url });
    pool.on('connect', (client) => void client.query('SELECT pg_sleep(1)'));
    pool.on('connect', () => Promise.reject(new Error('no tenant')) as never);
    const removed = vi.fn<() => void>();
    pool.on('remove', removed);
    await expect(postgresStore(pool).read('a', 0, 0)).rejects.toEqual(
      errorWith('STORE_UNAVAILABLE', 'no tenant'),
    );
    await expect.poll(proxy.connections).toEqual({ accepted: 1, open: 0 });
    await expect.poll(() => removed).toHaveBeenCalledOnce();
  });

  test.runIf(pgBouncerUrl)("PgBouncer's refusal of a password is named as the cause", async () => {
    const store = openStore(Object.assign(new URL(pgBouncerUrl!), { password: 'wrong' }).href);
    await expect(store.read('a', 0, 0)).rejects.toEqual(errorWith('STORE_DENIED', 'password'));
  });

  test('a password function is asked at each login', async () => {
    const site = await siteOn(server);
    const { name, url } = await site.addUser();
    let password = 'secret';
    const store = closedAfterTest(
      postgresStore(new pg.Pool({ ...settingsOf(url), password: () => password })),
    );
    await store.read('a', 0, 0);
    await site.sql(`ALTER USER ${name} PASSWORD '${(password = 'rotated')}'`);
    await expect(store.reconnect!(0)).resolves.toBeUndefined();
  });

  test.each([
    ['off', 'on'],
    ['local', 'on'],
    ['remote_apply', 'remote_apply'],
  ])('with synchronous_commit = %s, a lease write commits under %s', async (given, used) => {
    const site = await siteOn(server);
    await site.sql(
      'CREATE TABLE seen (setting TEXT)',
      `CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$`,
      // A deferred trigger runs at the commit.
      `CREATE CONSTRAINT TRIGGER note AFTER INSERT ON ${site.workerTable} INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION note()`,
    );
    const pool = new pg.Pool({ connectionString: site.url, options: `-c synchronous_commit=${given}` });
    await closedAfterTest(postgresStore(pool)).insert('a', row('one'));
    expect(await site.sql('SELECT setting FROM seen')).toEqual([{ setting: used }]);
  });

  test.each([
    ['binary results', { binary: true }],
    ['parsers for every type', { types: { getTypeParser: () => (text) => ({ text }) } }],
    ['old-style strings', { options: '-c standard_conforming_strings=off' }],
  ])('with %s, the store is exact', async (_, settings) => {
    const { url } = await siteOn(server);
    await expectExact(
      closedAfterTest(postgresStore(new pg.Pool({ connectionString: url, ...(settings as object) }))),
    );
  });

  test('a serialization failure is tried again, and one that persists is a lost write', async () => {
    const site = await siteOn(server);
    await site.sql(
      'CREATE SEQUENCE tries',
      `CREATE FUNCTION clash() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF nextval('tries') <> 3 THEN RAISE serialization_failure; END IF; RETURN NEW; END $$`,
      `CREATE TRIGGER clash BEFORE INSERT OR UPDATE ON ${site.workerTable} FOR EACH ROW EXECUTE FUNCTION clash()`,
    );
    const store = openStore(site.url);
    expect(await store.insert('a', row('one'))).toBe(true);
    expect(await store.swap('a', 'one', row('two'))).toBe(false);
  });

  test('where reads lag writes, the first to pin a namespace goes on, and the second is told why it cannot', async () => {
    const site = await siteOn(server);
    const { url } = await site.addUser();
    // The user may insert rows, and sees none.
    await site.sql(
      `ALTER TABLE ${site.namespaceTable} ENABLE ROW LEVEL SECURITY`,
      `CREATE POLICY blind ON ${site.namespaceTable} FOR INSERT WITH CHECK (true)`,
    );
    const definition = { layout: 'any', epoch: 1, tickMs: 1, excludedNodes: '', backfillNodes: '' };
    const store = openStore(url, { statementTimeoutMs: 1000 });
    expect(await store.pin('a', definition)).toEqual(await openStore(site.url).pin('a', definition));

    const sent = vi.spyOn(pg.Client.prototype, 'query');
    onTestFinished(() => sent.mockRestore());
    await expect(openStore(url, { statementTimeoutMs: 1000 }).pin('a', definition)).rejects.toEqual(
      errorWith('STORE_UNAVAILABLE', 'reads do not show it'),
    );
    expect(sent.mock.calls.length).toBeLessThan(20);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  test('every adapter leases in the database that a connect hook picks', async () => {
    const site = await siteOn(server);
    const settings = { ...settingsOf(site.url), database: undefined };
    const use = `USE ${site.name}`;
    const pool = mysql.createPool(settings).on('connection', (connection) => void connection.query(use));
    const mariadbPool = mariadb.createPool({
      ...settings,
      connectionLimit: 1,
      minimumIdle: 0,
      allowPublicKeyRetrieval: true,
    });
    mariadbPool.on('connection', (connection) => void connection.query(use));
    onTestFinished(() => pool.end());
    onTestFinished(() => mariadbPool.end());

    const afterCreate = (connection, done) => connection.query(use, done);
    for (const [email, config] of Object.entries({
      afterCreate: { connection: settings, pool: { afterCreate } },
      connectionPool: { connectionPool: pool },
    })) {
      const db = openKnex({ client: 'mysql2', ...config });
      await db('customers').insert({ email });
      await db.destroy();
    }
    await insertThroughPrisma(new PrismaMariaDb(mariadbPool as never));
    expect(await emailsIn(site)).toEqual(['afterCreate', 'connectionPool', 'prisma']);

    const elsewhere = await siteOn(server);
    await insertThroughTypeorm('mysql', site.url, (own) =>
      own.on('connection', (connection) => connection.query(`USE ${elsewhere.name}`)),
    );
    expect(
      await elsewhere.sql("SELECT 1 FROM snowlease_worker WHERE namespace <> 'first' AND node >= 0"),
    ).toHaveLength(1);
  });

  test('a hook that turns autocommit off, or sets a query format or a type cast, does the lease no harm', async () => {
    const site = await siteOn(server);
    const pool = mysql.createPool(site.url).on('connection', (connection) => {
      void connection.query('SET autocommit = 0');
      Object.assign(connection.config, { queryFormat: (sql) => sql, typeCast: () => 'cast' });
    });
    await expectExact(closedAfterTest(mysqlStore(pool)));
    expect(await site.sql('SELECT 1 FROM snowlease_segment')).toHaveLength(1);
  });

  test("Prisma's lease names the limit when the server has no room for it", async () => {
    const { url } = await (await siteOn(server)).addUser(1);
    const settings = { ...settingsOf(url), connectionLimit: 1, acquireTimeout: 1500 };
    await expect(insertThroughPrisma(new PrismaMariaDb(settings))).rejects.toEqual(
      errorWith('STORE_UNAVAILABLE', 'one more connection'),
    );
  });

  test('a password that Knex has hidden is still used', async () => {
    const pool = mysql.createPool((await siteOn(server)).url);
    // Before mysql2 3.24 a pool's connections share its settings, and Knex does this to each connection's.
    Object.defineProperty(Reflect.get(pool.pool.config, 'connectionConfig'), 'password', {
      enumerable: false,
    });
    await expectExact(closedAfterTest(mysqlStore(pool)));
  });

  test("PrismaMariaDb's database option names the lease tables' database, where the connection has none", async () => {
    const site = await siteOn(server);
    const settings = {
      ...settingsOf(site.url),
      database: undefined,
      connectionLimit: 1,
      allowPublicKeyRetrieval: true,
    };
    await insertThroughPrisma(new PrismaMariaDb(settings, { database: site.name }));
    expect(
      await site.sql("SELECT 1 FROM snowlease_worker WHERE namespace <> 'first' AND node >= 0"),
    ).toHaveLength(1);
  });

  test('through the mariadb driver the store is exact under a type cast, and its logins pile up no listeners', async () => {
    const { url } = await siteOn(server);
    const pool = mariadb.createPool({
      ...settingsOf(url),
      connectionLimit: 1,
      allowPublicKeyRetrieval: true,
      typeCast: () => 'cast',
    });
    const store = closedAfterTest(sqlStore('mysql', await mariadbConnector(pool)));
    await pool.end();
    const warn = vi.spyOn(process, 'emitWarning');
    onTestFinished(() => warn.mockRestore());
    await expectExact(store);
    for (let logins = 0; logins < 15; logins++) await store.reconnect!(0);
    expect(warn).not.toHaveBeenCalled();
  });
});

describe.each(realServers)('on $name', (server) => {
  const client = server.dialect === 'postgres' ? 'pg' : 'mysql2';

  test("Knex's connection function is asked again when its settings expire, so the lease follows a rotation", async () => {
    const site = await siteOn(server);
    const [first, second] = [await site.addUser(), await site.addUser()];
    let current = first;
    const connection = () => {
      const asked = current;
      return { ...settingsOf(asked.url), expirationChecker: () => asked !== current };
    };
    const options = { tables: ['customers'], renewEveryMs: 100 };
    const db = withSnowflake(knex({ client, connection, pool: { min: 0 } }), options);
    onTestFinished(() => db.destroy());
    await db('customers').insert({ email: 'a' });

    current = second;
    for (const id of await first.sessions()) {
      await site.sql(client === 'pg' ? `SELECT pg_terminate_backend(${id})` : `KILL ${id}`);
    }
    await expect.poll(second.sessions).toHaveLength(1);
  });

  test('where a full pool leaves the lease no room on the server, the error asks for one more connection', async () => {
    const site = await siteOn(server);
    const { url } = await site.addUser(5);
    const db = openKnex({ client, connection: url, pool: { min: 0, max: 5 } });
    const sleep = client === 'pg' ? 'SELECT pg_sleep(0.2)' : 'SELECT SLEEP(0.2)';
    await Promise.all(Array.from({ length: 5 }, () => db.raw(sleep)));

    const inserts = Array.from({ length: 20 }, (_, index) => db('customers').insert({ email: `${index}` }));
    const reason = errorWith(
      'STORE_UNAVAILABLE',
      /one more connection.*(CONNECTION LIMIT|MAX_USER_CONNECTIONS)/,
    );
    expect(await Promise.allSettled(inserts)).toEqual(inserts.map(() => ({ status: 'rejected', reason })));
  });

  test('with that one more, a full pool does not starve the lease', async () => {
    const site = await siteOn(server);
    const db = openKnex({ client, connection: (await site.addUser(6)).url, pool: { min: 0, max: 5 } });
    await Promise.all(
      Array.from({ length: 20 }, (_, index) => db('customers').insert({ email: `${index}` })),
    );
    expect(await emailsIn(site)).toHaveLength(20);
  });

  test('a login that the driver cannot complete is named as the cause', async () => {
    const site = await siteOn(server);
    const { name, url } = await site.addUser();
    // With no password pg gives up by itself. So does mysql2, when MySQL has to be sent a new one without TLS.
    if (client === 'mysql2') await site.sql(`ALTER USER ${name} IDENTIFIED BY 'changed'`);
    const store = openStore(client === 'pg' ? url.replace(':secret', '') : url);
    await expect(store.read('a', 0, 0)).rejects.toEqual(errorWith('STORE_DENIED', 'Check the user'));
  });

  test('a database that does not exist is named as the cause', async () => {
    const store = openStore(Object.assign(new URL(server.url), { pathname: '/no_such_database' }).href);
    await expect(openSnowflake({ store })).rejects.toEqual(
      errorWith('STORE_DENIED', /no_such_database.*database's name/),
    );
  });
});

test('the functions that write SQL refuse an unknown option, and missing ones', () => {
  expect(() => leaseTablesSql('postgres', { schema: 'ids' } as never)).toThrow(
    errorWith('INVALID_OPTION', /"schema".*leaseSchema/),
  );
  expect(() => leaseTablesSql('toString' as never)).toThrow(errorWith('INVALID_OPTION', 'dialect'));
  expect(() => monthlyPartitionsSql('postgres', undefined as never)).toThrow(errorWith('INVALID_OPTION'));
});
