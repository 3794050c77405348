import { defaultLayout, defineLayout } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { doctor, hold, leaseObjects, limitedUser, run, usedDatabase } from './run.ts';

const DAY_MS = 86_400_000;

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';

  test('a database in use has no fault, and its layout ends when 41 bits run out', async () => {
    const result = await doctor((await usedDatabase(server)).url);
    expect(result).toMatchObject({ faults: [] });
    expect(result.message('lifetime')).toContain(new Date(defaultLayout.epoch + 2 ** 41).toISOString());
  });

  test('missing tables warn a user who may create them, and fail one who may not', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await databaseForTest(server);
    const url = await urlOf(database);
    if (!isPostgres) await database.sql(`GRANT SELECT, INSERT, UPDATE ON ${database.name}.* TO ${user}`);
    expect(await doctor(database.url, ['--strict'])).toMatchObject({
      code: 1,
      faults: ['warn tables', 'warn namespace'],
    });
    expect(await doctor(url)).toMatchObject({ code: 1, faults: ['fail tables', 'warn namespace'] });
    expect(await leaseObjects(database)).toEqual([]);
  });

  test('missing grants fail, and the SQL that is advised lets the user mint', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await usedDatabase(server);
    const url = await urlOf(database);
    const rows = await database.sql(`SELECT * FROM ${database.workerTable}`);
    const before = await doctor(url);
    expect(before).toMatchObject({
      code: 1,
      faults: expect.arrayContaining(['fail grants', 'warn namespace']),
    });
    await database.sql(...before.sql);
    expect(await doctor(url)).toMatchObject({ faults: [] });
    expect(await database.sql(`SELECT * FROM ${database.workerTable}`)).toEqual(rows);
    expect(await run(['generate', '--url', url])).toMatchObject({ code: 0 });

    for (const privilege of ['INSERT', 'UPDATE']) {
      await database.sql(`REVOKE ${privilege} ON ${database.workerTable} FROM ${user}`);
      const { sql } = await doctor(url);
      expect(sql).toEqual([expect.stringMatching(`^GRANT ${privilege} ON .*snowlease_worker`)]);
      await database.sql(...sql);
    }
  });

  test('a lease table that a crash can empty fails, until the advice is run', async () => {
    const database = await usedDatabase(server);
    await database.sql(
      `ALTER TABLE ${database.workerTable} ${isPostgres ? 'SET UNLOGGED' : 'ENGINE = MEMORY'}`,
    );
    const result = await doctor(database.url);
    expect(result).toMatchObject({ code: 1, faults: ['fail durability'] });
    await database.sql(...result.sql);
    expect((await doctor(database.url)).faults).toEqual([]);
  });

  test("this host's wrong clock and a holder's are each named", async () => {
    const { url } = await databaseForTest(server);
    const clock = { now: () => Date.now() - 90_000, monotonic: () => performance.now() };
    const ids = await hold(url, { clock });
    const ahead = encodeURIComponent('const { now } = Date; Date.now = () => now() + 50_000;');
    const result = await doctor(url, [], { NODE_OPTIONS: `--import=data:text/javascript,${ahead}` });
    expect(result).toMatchObject({ faults: ['warn clock', 'warn holders'] });
    expect(result.message('clock')).toMatch(/\d{5} ms ahead/);
    expect(result.message('holders')).toMatch(
      new RegExp(`:${process.pid} on node ${ids.node} is \\d{5} ms behind`),
    );
  });

  test('free nodes leave out those set aside: few warn, and none fails', async () => {
    const { url } = await databaseForTest(server);
    const options = { namespace: 'tight', excludedNodes: [[3, 1000]], backfillNodes: [[990, 1023]] } as const;
    const seen: unknown[] = [];
    for (let held = 1; held <= 3; held++) {
      await hold(url, options);
      const { faults, message } = await doctor(url, ['--namespace', 'tight']);
      seen.push([faults, message('nodes').slice(0, 6)]);
    }
    expect(seen).toEqual([
      [[], '2 of 3'],
      [['warn nodes'], '1 of 3'],
      [['fail nodes'], '0 of 3'],
    ]);
  });

  test('a layout in its last year warns, and one that is over, not begun or unlike the pinned one fails', async () => {
    const { url } = await databaseForTest(server);
    const fields = defaultLayout.fields.with(0, { name: 'time', bits: 36 });
    await hold(url, {
      layout: defineLayout({ fields, tickMs: 1, epoch: Date.now() - 2 ** 36 + 100 * DAY_MS }),
    });
    const ending = await doctor(url);
    expect(ending).toMatchObject({ faults: ['warn lifetime'] });
    expect(ending.message('lifetime')).toContain('0.3 years');
    expect((await doctor(url, ['--layout', 'twitter'])).faults).toContain('fail namespace');

    const over = await doctor(url, [
      '--namespace',
      'new',
      '--layout',
      'uidGenerator',
      '--epoch',
      '2016-05-20',
    ]);
    expect([over.code, over.message('lifetime')]).toEqual([1, expect.stringContaining('ran out at 2024-11')]);
    const early = await doctor(url, ['--namespace', 'new', '--epoch', '2200-01-01']);
    expect([early.code, early.message('lifetime')]).toEqual([1, expect.stringContaining('future')]);
  });

  test('narrow and auto-incrementing columns fail, until the advice is run', async () => {
    const database = await usedDatabase(server);
    const [narrow, wide] = isPostgres
      ? ['SERIAL', 'BIGINT GENERATED ALWAYS AS IDENTITY']
      : ['INT AUTO_INCREMENT', 'BIGINT UNSIGNED AUTO_INCREMENT'];
    const [schema, order] = isPostgres ? ['public', '"Order"'] : [database.name, '`Order`'];
    await database.sql(
      `CREATE TABLE ${order} (id ${narrow} PRIMARY KEY)`,
      `CREATE TABLE items (id ${wide} PRIMARY KEY)`,
    );
    const columns = ['--column', 'Order.id', '--column', `${schema}.items.id`];

    const result = await doctor(database.url, columns);
    expect(result.code).toBe(1);
    expect(result.message('column')).toMatch(
      /^Order.id is int.*\nOrder.id still auto.*\n\w+.items.id still auto.*$/,
    );
    await database.sql(...result.sql);
    const after = await doctor(database.url, [...columns, '--column', "items.it's?"]);
    expect(after.faults).toEqual(['fail column']);
    expect(after.message('column')).toMatch(/^(.* is a BIGINT .*\n){2}items.it's\? was not found/);
  });
});
