import { defineLayout, installSql, uninstallSql } from '@snowlease/core';
import { onTestFinished } from 'vitest';
import { openSession } from '../../tools/support/session.ts';
import { databaseForTest, type TestServer } from '../support/databases.ts';

export const ORDERS = { columns: [{ table: 'orders', column: 'id' }] };

export const layoutOf = (epoch: number, tickMs: number, widths: Record<string, number>) =>
  defineLayout({
    epoch,
    tickMs,
    fields: Object.entries(widths).map(([name, bits]) => ({ name, bits })) as never,
  });

export type Minting = Awaited<ReturnType<typeof mintingDatabase>>;

/** A database with an empty table `orders`, in which nothing is installed yet. */
export async function mintingDatabase(server: TestServer) {
  const database = await databaseForTest(server);
  const { dialect, sql } = database;
  const postgres = dialect === 'postgres';
  const named = (name: string) => (postgres ? `snowlease.${name}` : `snowlease_${name}`);
  const column = async (query: string) => (await sql(query)).map((row) => String(Object.values(row)[0]));
  await sql('CREATE TABLE orders (id BIGINT PRIMARY KEY, label VARCHAR(40))');
  return {
    ...database,
    postgres,
    named,
    column,
    install: (options = {}) => sql(...installSql(dialect, options)),
    uninstall: (options = {}) => sql(...uninstallSql(dialect, options)),
    nextId: async (suffix = '') => BigInt((await column(`SELECT ${named(`next_id${suffix}`)}()`))[0]!),
    workers: () => sql(`SELECT * FROM ${database.workerTable} WHERE node >= 0 ORDER BY namespace, node`),
    /** The node that the lease table holds for the database. */
    async node(namespace = 'default') {
      const condition = `namespace = '${namespace}' AND token LIKE 'database-%'`;
      return Number((await column(`SELECT node FROM ${database.workerTable} WHERE ${condition}`)).join());
    },
    /** The names of the functions, triggers, tables and sequences that begin with, or lie in, `snowlease`. */
    objects: () =>
      column(
        postgres
          ? `SELECT proname FROM pg_proc WHERE pronamespace = to_regnamespace('snowlease') UNION ALL
             SELECT relname FROM pg_class WHERE relnamespace = to_regnamespace('snowlease') AND relkind <> 'i'`
          : `SELECT routine_name FROM information_schema.routines WHERE routine_schema = DATABASE() AND routine_type = 'FUNCTION' UNION ALL
             SELECT trigger_name FROM information_schema.triggers WHERE trigger_schema = DATABASE() UNION ALL
             SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name LIKE 'snowlease%'`,
      ).then((names) => names.sort()),
    /** Puts the default layout's counter where it would be had the clock been ahead by `ms`. */
    async lead(ms: number) {
      await this.nextId();
      if (postgres) {
        await sql(`SELECT setval('snowlease.shift', last_value + ${ms * 4096}) FROM snowlease.shift`);
        return;
      }
      // From 2^62 on, a value stands for 32 positions.
      await sql(
        'INSERT INTO snowlease_counter VALUES (NULL, 0, 1)',
        `INSERT INTO snowlease_counter VALUES (LAST_INSERT_ID() + ${ms} * IF(LAST_INSERT_ID() >> 62, 128, 4096), 0, 2)`,
        'DELETE FROM snowlease_counter WHERE lane = 0 AND connection_id IN (1, 2)',
      );
    },
    async session(url = database.url) {
      const session = await openSession(url);
      onTestFinished(() => session.end());
      return session;
    },
  };
}

/** A table of the numbers from 1 to `count`, named `n`, for a FROM clause. */
export function numbers(count: number): string {
  const digit = `(${Array.from({ length: 10 }, (_, value) => `SELECT ${value} AS d`).join(' UNION ALL ')})`;
  const places = Array.from({ length: String(count - 1).length }, (_, place) => place);
  const sum = places.map((place) => `p${place}.d * ${10 ** place}`).join(' + ');
  return `(SELECT ${sum} + 1 AS n FROM ${places.map((place) => `${digit} p${place}`).join(', ')} WHERE ${sum} < ${count}) numbers`;
}
