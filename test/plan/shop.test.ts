import { readFileSync } from 'node:fs';
import { decodeId } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dump, runScript } from '../../tools/plan/programs.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { plan, settledPlan } from './tools.ts';

describe.each(realServers)('a schema with every feature, on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';
  const odd = isPostgres ? `"Other Schema"."Odd ""$$?.'\\;Name"` : '"Odd ""$$?.\'\\;`Name"';

  /** Returns a function that makes the schema with keys of one type. */
  async function shops() {
    const [owner, reader] = ['owner', 'reader'].map((role) => `${role}_${crypto.randomUUID().slice(0, 8)}`);
    if (isPostgres) {
      await runSql(server.url, `CREATE ROLE ${owner}`, `CREATE ROLE ${reader}`);
      onTestFinished(async () => {
        await runSql(server.url, `DROP ROLE ${owner}, ${reader}`);
      });
    }
    return async (id: 'int' | 'bigint') => {
      const database = await databaseForTest(server);
      const values = { id, serial: id === 'int' ? 'serial' : 'bigserial', owner, reader };
      const template = readFileSync(new URL(`shop.${server.dialect}.sql`, import.meta.url), 'utf8');
      await runScript(
        database,
        template.replace(/<(\w+)>/g, (_, name) => values[name]),
      );
      return database;
    };
  }

  test('the widening gives the schema that BIGINT keys would have had, and changes no row', async () => {
    const shop = await shops();
    const [database, expected] = [await shop('int'), await shop('bigint')];
    const [schema, rows] = [await dump(database, 'schema'), await dump(database, 'data')];
    const { run } = await plan(database, ['--all', '--also', 'audit.who']);
    expect(await dump(database, 'schema')).toBe(schema);

    for (const _ of ['once', 'again']) {
      await run('1-widen');
      expect(await dump(database, 'schema')).toBe(await dump(expected, 'schema'));
      expect(await dump(database, 'data')).toBe(rows);
    }
    for (const view of isPostgres ? ['northern', 'totals'] : ['northern']) {
      const select = `SELECT * FROM ${view} ORDER BY id`;
      expect(await database.sql(select)).toEqual(await expected.sql(select));
    }
  });

  test('after the switch and after the finish, every writer that omits a key gets a Snowflake ID', async () => {
    const database = await (await shops())('int');
    const { run } = await settledPlan(database, ['--all', '--also', 'audit.who']);
    const quoted = isPostgres ? odd : '`Odd "$$?.\'\\;``Name`';
    const [oddKey, select] = isPostgres ? ['"Größe Id"', '"select"'] : ['`Größe Id`', '`select`'];
    await run('1-widen');

    for (const step of ['2-switch', '2-switch', '3-finish', '3-finish', '1-widen', '2-switch']) {
      await run(step);
      const start = Date.now();
      await database.sql(
        "INSERT INTO customers (region) VALUES ('north')",
        'INSERT INTO orders (customer_id) SELECT MAX(id) FROM customers',
        `INSERT INTO ${quoted} (${select}) SELECT MAX(id) FROM customers`,
        `INSERT INTO ${isPostgres ? 'events_new' : 'events'} (day) VALUES ('2026-06-06')`,
        'INSERT INTO payments (amount) VALUES (500)',
      );
      const newest = [
        ...['customers', 'orders', 'events', 'payments'].map((table) => `SELECT MAX(id) AS id FROM ${table}`),
        `SELECT MAX(${oddKey}) FROM ${quoted}`,
        'SELECT MAX(who) FROM audit',
      ];
      for (const { id } of await database.sql(newest.join(' UNION ALL '))) {
        expect(Math.abs(decodeId(id!).timestamp - start)).toBeLessThan(60_000);
      }
    }
    const counters = isPostgres
      ? "SELECT sequencename FROM pg_sequences WHERE schemaname <> 'snowlease'"
      : "SELECT table_name FROM information_schema.columns WHERE table_schema = DATABASE() AND extra LIKE '%auto_inc%' AND table_name NOT LIKE 'snowlease%'";
    expect(await database.sql(counters)).toEqual([]);
  });

  test('it refuses by name what it cannot move, and lists what it cannot prove', async () => {
    const database = await (await shops())('int');
    const { keys, refusals, toCheck, read } = await plan(database, ['--all']);
    expect(keys.toSorted()).toEqual([
      `${odd}."Größe Id"`,
      'customers.id',
      'events.id',
      'orders.id',
      'payments.id',
    ]);
    expect(refusals).toEqual([
      expect.stringMatching(/^regions.code cannot be moved: it is (text|varchar)/),
      expect.stringMatching(/^sessions.id cannot be moved: it is (uuid|char)/),
    ]);
    expect(toCheck.map(({ kind, subject }) => `${kind}: ${subject}`).toSorted()).toEqual(
      [
        'column: audit.who',
        'column: imports.billing_customer_id',
        'column: imports.ownerId',
        'routine: function order_count',
        ...(isPostgres ? ['write: rule route on payments'] : []),
        'write: trigger audited on customers',
        'counter: function newest_customer',
        'bound: check few on avatars',
      ].toSorted(),
    );
    const document = read('PLAN.md');
    for (const { subject } of toCheck) expect(document).toContain(`- [ ] \`${subject}\``);
    expect(document).toContain('`audit.who`');
    expect(document.split('renumber old rows')[1]).toContain(
      isPostgres ? 'trigger moved on events' : 'customers.changed',
    );
  });

  test('one key takes along only what the catalog ties to it, under the name that the plan prints', async () => {
    const database = await (await shops())('int');
    const { widened } = await plan(database, ['--column', ' Orders . ID ', '--column', `${odd}."Größe Id"`]);
    expect(widened.toSorted()).toEqual([
      `${odd}."Größe Id"`,
      'customers.last_order_id',
      ...(isPostgres ? ['events.order_id', 'events_new.order_id', 'events_old.order_id'] : []),
      'orders.id',
    ]);
  });
});
