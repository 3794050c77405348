import { readFileSync } from 'node:fs';
import { snowflake, type PrismaSnowflakeOptions } from '@snowlease/prisma';
import { describe, expect, test } from 'vitest';
import { databaseForTest, servers } from '../support/databases.ts';
import { adapterFor, clientFor } from './blog.ts';
import { migrateFor } from './schema-engine.ts';

const SCHEMA = readFileSync(new URL('schema.prisma', import.meta.url), 'utf8');
const NO_DRIFT = '-- This is an empty migration.';

// The models that the manual tells MySQL users to add.
const manual = readFileSync(new URL('../../docs/prisma.md', import.meta.url), 'utf8');
const LEASE_MODELS = /```prisma\s+(model SnowleaseNamespace[^`]+)```/.exec(manual)![1]!;

describe.each(servers.filter(({ dialect }) => dialect === 'postgres').slice(0, 1))('on $name', (server) => {
  async function pushAndInsert(options?: PrismaSnowflakeOptions) {
    const database = await databaseForTest(server);
    const migrate = await migrateFor(database.url, SCHEMA);
    await migrate.push();
    const prisma = clientFor(adapterFor(database.url)).$extends(snowflake(options));
    await prisma.author.create({ data: { email: 'a', posts: { create: { title: 'x' } } } });
    await prisma.$disconnect();
    return { database, migrate };
  }

  test('Prisma Migrate notices a stray table, but neither the lease tables nor the ID columns', async () => {
    const { database, migrate } = await pushAndInsert();
    await database.sql('CREATE TABLE stray (id INTEGER PRIMARY KEY)');
    expect(await migrate.diff()).toContain('DROP TABLE "stray"');

    await database.sql('DROP TABLE stray');
    expect(await database.sql(`SELECT node FROM ${database.workerTable} WHERE node >= 0`)).toHaveLength(1);
    expect(await migrate.diff()).toBe(NO_DRIFT);
  });

  test('a reset drops the tables of the application, and leaves the leases', async () => {
    const { database, migrate } = await pushAndInsert();
    await migrate.reset();
    await expect(database.sql('SELECT 1 FROM authors')).rejects.toThrow('does not exist');
    expect(await database.sql(`SELECT node FROM ${database.workerTable} WHERE node >= 0`)).toHaveLength(1);
  });

  test("lease tables beside the application's are drift, until the schema has the manual's models", async () => {
    const { database, migrate } = await pushAndInsert({ leaseSchema: 'public' });
    expect(await migrate.diff()).toContain('DROP TABLE "snowlease_worker"');
    expect(await (await migrateFor(database.url, SCHEMA + LEASE_MODELS)).diff()).toBe(NO_DRIFT);
  });
});

describe.each(servers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  test("with leaseSchema, the application's database gets no table for Migrate to find", async () => {
    const [database, leases] = [await databaseForTest(server), await databaseForTest(server)];
    await database.sql('CREATE TABLE authors (id BIGINT PRIMARY KEY, email TEXT, meta JSON)');
    const prisma = clientFor(adapterFor(database.url)).$extends(snowflake({ leaseSchema: leases.name }));
    await prisma.author.create({ data: { email: 'a' } });
    await prisma.$disconnect();

    expect((await database.sql('SHOW TABLES')).flatMap(Object.values)).toEqual(['authors']);
    expect(await leases.sql('SELECT node FROM snowlease_worker WHERE node >= 0')).toHaveLength(1);
  });
});
