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

/** The option that keeps a test's decisions in its plan's folder. */
export const decisionsIn = (folder: string) => ['--decisions', join(folder, 'decisions.json')];

export function tryPlan({ url }: Pick<TestDatabase, 'url'>, args: string[], folder = folderForTest()) {
  return call(['plan', '--url', url, '--out', folder, ...decisionsIn(folder), ...args]);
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

/** A plan in which every doubt is ignored. */
export async function settledPlan(database: Pick<TestDatabase, 'url' | 'dialect'>, args: string[]) {
  const { toCheck, folder } = await plan(database, args);
  return plan(database, [...args, ...toCheck.flatMap(({ subject }) => ['--ignore', subject])], folder);
}

/** Integers from 1, as a table `numbers (n)`. */
export const numbersUpTo = (last: number) => {
  const digits = `(SELECT ${[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => `${digit} AS d`).join(' UNION ALL SELECT ')})`;
  const places = Array.from(String(last - 1), (_, place) => place);
  const sum = places.map((place) => `${10 ** place} * p${place}.d`).join(' + ');
  return `(SELECT * FROM (SELECT 1 + ${sum} AS n FROM ${places.map((place) => `${digits} p${place}`).join(', ')}) every WHERE n <= ${last}) numbers`;
};
