import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeId, openBackfill } from '@snowlease/core';
import connect from 'knex';
import { describe, expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { doctor } from '../cli/run.ts';
import { drizzle } from '../plan/services/drizzle.ts';
import { kysely } from '../plan/services/kysely.ts';
import { knex } from '../plan/services/knex.ts';
import { prisma } from '../plan/services/prisma.ts';
import { blocksOfStep, save } from '../plan/services/service.ts';
import { typeorm } from '../plan/services/typeorm.ts';
import { folderForTest, plan } from '../plan/tools.ts';
import { Writers } from '../plan/writers.ts';
import { databaseForTest, realServers, type TestServer } from '../support/databases.ts';
import { blocksIn, GENERATED, importExample, ROOT, sectionOf } from './blocks.ts';

const APPLICATIONS = { typeorm, prisma, drizzle, kysely, knex };
const GUIDE = readFileSync(join(ROOT, 'docs/migrating.md'), 'utf8');
const squeeze = (text: string) => text.replace(/\s+/g, '');

/** An application on its first version, and its plan, made by the guide's own command. */
async function prepare(server: TestServer, orm: keyof typeof APPLICATIONS) {
  const database = await databaseForTest(server);
  const folder = folderForTest(GENERATED);
  const blocks = (step, language) => blocksOfStep(planned.read('PLAN.md'), step, language);
  const application = APPLICATIONS[orm]({ database, folder, blocks });
  await application.createSchema();

  const command = blocksIn(sectionOf('migrating.md', 'Make the plan'), 'sh')[0]!;
  const args = new RegExp(`^npx snowlease plan (.*--format ${orm}) --out \\S+$`, 'm')
    .exec(command)![1]!
    .split(' ');
  // On MySQL a lease schema is a database, and other tests use the same server.
  const leaseSchema: string[] = [];
  if (server.dialect === 'mysql' && args.includes('--lease-schema')) {
    leaseSchema.push('--lease-schema', (await databaseForTest(server)).name);
  }
  const planned = await plan(database, [...args, ...leaseSchema], join(folder, 'plan'));
  const migrate = (step: string) => {
    cpSync(join(planned.folder, step), join(folder, 'migrations'), { recursive: true });
    return application.migrate(join(folder, 'migrations'));
  };
  const audit = async () => {
    const [row] = await database.sql(
      `SELECT COUNT(*) AS orders, COUNT(CASE WHEN label <> name THEN 1 END) AS misplaced,
         COUNT(CASE WHEN customer_id > 4294967296 THEN 1 END) AS large
       FROM orders JOIN customers ON customers.id = customer_id`,
    );
    return { orders: Number(row!.orders), misplaced: Number(row!.misplaced), large: Number(row!.large) };
  };
  return { database, application, blocks, migrate, audit, leaseSchema };
}

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';

  test.each(['typeorm', 'prisma', 'drizzle', 'kysely', 'knex'] as const)(
    '%s walks through every step while two versions write, with no failed write and no misplaced order',
    { timeout: 300_000 },
    async (orm) => {
      const { database, application, blocks, migrate, audit, leaseSchema } = await prepare(server, orm);
      const expectNoDrift = async (version) => expect((await application.drift(version)) ?? []).toEqual([]);
      const writers = new Writers();

      const stopOriginal = writers.add(await application.start(0));
      await writers.someRounds();
      await migrate('1-widen');
      await writers.someRounds();
      // A transaction that is open when the widening takes its locks may be chosen to end a deadlock.
      writers.failures = writers.failures.filter((failure) => !/deadlock/i.test(failure));
      await expectNoDrift(2);

      const stopWide = writers.add(await application.start(2));
      await writers.someRounds();
      await stopOriginal();
      expect((await audit()).large).toBe(0);

      const stopOtherWide = writers.add(await application.start(2));
      await migrate('2-switch');
      await writers.someRounds();
      await stopOtherWide();
      expect((await audit()).large).toBeGreaterThan(0);

      const stopMinting = writers.add(await application.start(4));
      await writers.someRounds();
      await stopWide();

      // MySQL leaves a large table in this state for good.
      expect(String(await application.drift(4))).not.toContain('DROP COLUMN');
      if (server.name !== 'mariadb') await expectNoDrift(4);
      await migrate('3-finish');
      await writers.someRounds();
      await stopMinting();

      expect(writers.failures).toEqual([]);
      expect(await audit()).toMatchObject({ orders: writers.orders, misplaced: 0 });
      await expectNoDrift(4);
      expect((await doctor(database.url, ['--all', ...leaseSchema])).faults).toEqual([]);

      // The versions were built from PLAN.md, so the guide must show the same lines. Its options depend on the choices.
      const shown = [2, 4].flatMap((step) => [
        ...blocks(step, 'ts').slice(step === 4 ? 1 : 0),
        ...blocks(step, 'prisma'),
      ]);
      const lines = shown
        .flatMap((block) => block.replaceAll(', { unsigned: true }', '').split('\n'))
        .filter((line) => !line.startsWith('//'));
      expect(lines.filter((line) => !squeeze(GUIDE).includes(squeeze(line)))).toEqual([]);
    },
  );

  test('skipping step 2 does the harm that the guide warns of, and the walk would see it', async () => {
    const { application, migrate, audit } = await prepare(server, 'typeorm');
    await migrate('1-widen');
    await migrate('2-switch');
    const [original, minting] = [await application.start(0), await application.start(4)];
    onTestFinished(async () => {
      await Promise.all([original.close(), minting.close()]);
    });
    await minting.signUp(Array.from({ length: 400 }, (_, index) => `customer ${index}`));

    const failed = await original.reorder().then(
      () => false,
      () => true,
    );
    expect(failed || (await audit()).misplaced > 0).toBe(true);
  });

  test('renumbering gives old rows IDs of their own times, and loses no link', async () => {
    const database = await databaseForTest(server);
    const key = isPostgres ? 'SERIAL PRIMARY KEY' : 'INT AUTO_INCREMENT PRIMARY KEY';
    const old = Array.from({ length: 700 }, (_, index) => `('${2024 - (index % 9)}-03-01 12:00:00')`);
    await database.sql(
      `CREATE TABLE customers (id ${key}, created_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP)`,
      `CREATE TABLE orders (id ${key}, customer_id INT NOT NULL, first_id INT,
         CONSTRAINT orders_customer FOREIGN KEY (customer_id) REFERENCES customers (id))`,
      `INSERT INTO customers (created_at) VALUES ${old.join()}`,
      'INSERT INTO orders (customer_id, first_id) SELECT id, id FROM customers',
    );
    const section = sectionOf('migrating.md', 'Renumbering old rows');
    const planned = await plan(database, [
      '--all',
      '--ignore',
      'orders.first_id',
      .../`(--epoch .*?)`/.exec(section)![1]!.split(' '),
    ]);
    await planned.run('1-widen', '2-switch', '3-finish');
    const sql = blocksIn(section, 'sql')[isPostgres ? 0 : 1]!;
    await database.sql(...sql.split(';').filter((statement) => statement.trim()));

    const optionsFile = save(
      folderForTest(GENERATED),
      'options.ts',
      blocksOfStep(planned.read('PLAN.md'), 4, 'ts')[0]!,
    );
    const { options } = await import(optionsFile);
    const { renumber } = await importExample('migrating.md', 'Renumbering old rows');
    const connection = isPostgres
      ? database.url
      : { uri: database.url, supportBigNumbers: true, bigNumberStrings: true };
    const db = connect({ client: isPostgres ? 'pg' : 'mysql2', connection });
    onTestFinished(() => db.destroy());
    const backfill = await openBackfill({ store: storeFor(database.url), ...options });
    await renumber(db, backfill, 2 ** 31);
    await backfill.close();

    const rows = await db('orders as o')
      .join('customers as c', 'c.id', 'o.customer_id')
      .select('c.*', 'o.first_id');
    expect(rows).toHaveLength(old.length);
    for (const row of rows) {
      expect(Number(row.legacy_id)).toBe(row.first_id);
      expect(decodeId(row.id, options.layout).timestamp).toBe(row.created_at.getTime());
    }
  });
});
