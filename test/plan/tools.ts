import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { runScript } from '../../tools/plan/programs.ts';
import { call } from '../cli/call.ts';
import { databaseForTest, type TestDatabase, type TestServer } from '../support/databases.ts';

/** One customer with one order. */
export async function smallShop(server: TestServer, type: 'INT' | 'BIGINT' = 'INT') {
  const database = await databaseForTest(server);
  const key = server.dialect === 'mysql' ? `${type} AUTO_INCREMENT` : type === 'INT' ? 'SERIAL' : 'BIGSERIAL';
  await database.sql(
    `CREATE TABLE customers (id ${key} PRIMARY KEY)`,
    `CREATE TABLE orders (id ${key} PRIMARY KEY, customer_id ${type} NOT NULL,
       CONSTRAINT orders_customer FOREIGN KEY (customer_id) REFERENCES customers (id) ON UPDATE CASCADE)`,
    'INSERT INTO customers VALUES (DEFAULT)',
    'INSERT INTO orders (customer_id) VALUES (1)',
  );
  return database;
}

/** Makes `orders` larger than 1 MB. */
export async function addManyOrders(database: TestDatabase) {
  await database.sql(
    'CREATE TABLE digits (digit INT)',
    'INSERT INTO digits VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)',
    'INSERT INTO orders (customer_id) SELECT 1 FROM digits a, digits b, digits c, digits d, digits e WHERE e.digit < 4',
    'DROP TABLE digits',
    database.dialect === 'postgres' ? 'ANALYZE orders' : 'ANALYZE TABLE orders',
  );
}

export function folderForTest(parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'plan-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function tryPlan({ url }: Pick<TestDatabase, 'url'>, args: string[], folder = folderForTest()) {
  return call(['plan', '--url', url, '--out', folder, ...args]);
}

export async function plan(
  database: Pick<TestDatabase, 'url' | 'dialect'>,
  args: string[],
  folder = folderForTest(),
) {
  const { code, stdout, stderr } = await tryPlan(database, ['--json', ...args], folder);
  expect({ code, errors: code === 0 ? '' : stderr }).toEqual({ code: 0, errors: '' });
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  return {
    ...JSON.parse(stdout),
    stderr,
    folder,
    read,
    run: async (...steps: string[]) => {
      for (const step of steps) await runScript(database, read(`${step}.sql`));
    },
  };
}
