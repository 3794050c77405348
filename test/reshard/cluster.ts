import { installSql, layouts, shardOf } from '@snowlease/core';
import { expect, onTestFinished } from 'vitest';
import { openSession } from '../../tools/support/session.ts';
import { run } from '../cli/run.ts';
import { databaseForTest, realServers, type TestDatabase, type TestServer } from '../support/databases.ts';

export const homeOf = (id: number | string, shards: number) => shardOf(id, shards, layouts.sharded);
export const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
export const sqlStateOf = (error) => error.sqlState ?? error.code;
export const exits = (code: number, message: string | RegExp) => ({
  code,
  stderr: typeof message === 'string' ? expect.stringContaining(message) : expect.stringMatching(message),
});

/** For a test of what MySQL and MariaDB do alike: every server but this one, unless it is the only one of its dialect. */
export const serversBut = (name: 'mysql' | 'mariadb') =>
  realServers.filter(
    (server) => server.name !== name || realServers.filter(({ dialect }) => dialect === 'mysql').length === 1,
  );

export interface Setup {
  /** Run in every database. */
  schema: string[];
  /** For an old database. `owns` says whether a key leads to it. */
  rows(owns: (id: number) => boolean): string[];
  tables: string[];
  more?: string[];
  old?: number;
  /** The tables whose `id` the database fills. */
  minted?: string[];
  /** In place of today's install. */
  install?: (url: string) => Promise<unknown>;
}

async function succeed(args: string[]) {
  const result = await run(args);
  expect(result.code, `${args[0]} ${args[1]}: ${result.stderr}${result.stdout}`).toBe(0);
  return result;
}

/** Old databases with their rows, and one new one. */
export async function openCluster(server: TestServer, setup: Setup) {
  const { schema, tables, more = [], old = 1, minted = [], install } = setup;
  const databases: TestDatabase[] = [];
  for (let at = 0; at <= old; at++) {
    const database = await databaseForTest(server);
    databases.push(database);
    await database.sql(...schema, ...(at < old ? setup.rows((id) => homeOf(id, old) === at) : []));
    if (at === old) break;
    const options = {
      layout: layouts.sharded,
      workerId: at,
      columns: minted.map((table) => ({ table, column: 'id' })),
    };
    await (install ? install(database.url) : database.sql(...installSql(server.dialect, options)));
  }

  const urls = databases.flatMap(({ url }, at) => [at < old ? '--url' : '--new-url', url]);
  const allUrls = databases.flatMap(({ url }) => ['--url', url]);
  const tableArgs = [...tables.flatMap((table) => ['--table', table]), ...more];
  /** Only the first two steps are told the tables. */
  const argsOf = (step: string) => [
    'reshard',
    step,
    ...(['plan', 'copy'].includes(step) ? [...urls, ...tableArgs] : allUrls),
  ];
  const reshard = (step: string, ...args: string[]) => run([...argsOf(step), ...args]);
  return {
    databases,
    first: databases[0]!,
    added: databases[old]!,
    urls,
    allUrls,
    tableArgs,
    argsOf,
    reshard,
    step: (step: string, ...args: string[]) => succeed([...argsOf(step), ...args]),
    shards: (...args: string[]) => run(['shards', ...allUrls, ...tableArgs, ...args]),
    /** The rows of these queries on every database, in one order. */
    union: (...queries: string[]) => union(databases, queries),
    /** What the databases still have of a move. */
    leftovers: () => union(databases, leftoverQueries(server)),
  };
}

export async function union(databases: readonly TestDatabase[], queries: readonly string[]) {
  const rows: string[] = [];
  for (const { url } of databases) {
    const session = await openSession(url);
    try {
      for (const [at, query] of queries.entries())
        for (const row of await session.query(query)) rows.push(`${at} ${JSON.stringify(row)}`);
    } finally {
      await session.end();
    }
  }
  return rows.sort();
}

function leftoverQueries({ dialect }: TestServer) {
  const named = "LIKE 'snowlease\\_move%'";
  return dialect === 'postgres'
    ? [
        `SELECT relname FROM pg_class WHERE relname ${named}`,
        `SELECT proname FROM pg_proc WHERE proname ${named}`,
      ]
    : [
        `SHOW TABLES ${named}`,
        `SELECT trigger_name FROM information_schema.triggers WHERE trigger_schema = DATABASE() AND trigger_name ${named}`,
      ];
}

/** A session that ends with the test. */
export async function sessionOn({ url }: { url: string }) {
  const session = await openSession(url);
  onTestFinished(() => session.end());
  return session;
}

export const CUSTOMERS = upTo(60);
/** Customers who go to the second of two shards, and who stay. */
export const MOVING = CUSTOMERS.filter((id) => homeOf(id, 2) === 1);
export const STAYING = CUSTOMERS.filter((id) => homeOf(id, 2) === 0);
export const orderOf = (customer: number, at = 0) => 1000 + customer * 7 + at;
export const itemOf = (order: number, at = 0) => 20_000 + order * 11 + at;

/** 60 customers with 120 orders and 600 items. Their keys are old ones, so none tells where its owner is. */
export const SHOP: Setup = {
  schema: [
    'CREATE TABLE plans (code VARCHAR(9) PRIMARY KEY, price INT)',
    `CREATE TABLE customers (id BIGINT PRIMARY KEY, plan VARCHAR(9), balance INT,
       FOREIGN KEY (plan) REFERENCES plans (code) ON UPDATE CASCADE)`,
    `CREATE TABLE orders (id BIGINT PRIMARY KEY, customer_id BIGINT NOT NULL,
       FOREIGN KEY (customer_id) REFERENCES customers (id) ON DELETE CASCADE ON UPDATE CASCADE)`,
    `CREATE TABLE items (id BIGINT PRIMARY KEY, order_id BIGINT NOT NULL, quantity INT,
       FOREIGN KEY (order_id) REFERENCES orders (id) ON DELETE CASCADE)`,
    'CREATE TABLE shard_count (shards INT)',
  ],
  rows(owns) {
    const customers = CUSTOMERS.filter(owns);
    const orders = customers.flatMap((id) => [0, 1].map((at) => [orderOf(id, at), id] as const));
    return [
      "INSERT INTO plans VALUES ('free', 0), ('paid', 9)",
      `INSERT INTO customers VALUES ${customers.map((id) => `(${id}, '${id % 2 ? 'free' : 'paid'}', 100)`).join()}`,
      `INSERT INTO orders VALUES ${orders.map((order) => `(${order.join()})`).join()}`,
      `INSERT INTO items VALUES ${orders.flatMap(([id]) => upTo(5).map((at) => `(${itemOf(id, at - 1)}, ${id}, 1)`)).join()}`,
      'INSERT INTO shard_count VALUES (1)',
    ];
  },
  // A child comes first, which the command must put right.
  tables: ['items', 'customers', 'orders'],
};

export const SHOP_ROWS = ['SELECT * FROM customers', 'SELECT * FROM orders', 'SELECT * FROM items'];
export const SHOP_JOIN = `SELECT i.id, quantity, c.id AS customer, price FROM items i JOIN orders o ON o.id = order_id
  JOIN customers c ON c.id = customer_id JOIN plans ON code = plan`;

export function shopWith(schema: string[], more: Partial<Setup> = {}): Setup {
  return { ...SHOP, schema: [...SHOP.schema, ...schema], ...more };
}
