import { mysqlStore, openSnowflake, postgresStore, type Snowflake } from '@snowlease/core';
import { runSql, scratchDatabase, type Server } from '@snowlease/test-servers';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { isMysql } from './app.ts';

export const ORDERS_PER_CUSTOMER = 10;
/** Sets differ by about 2% for one row, so fewer could not tell whether a target of 5% is met. */
const SETS_OF_PROCESSES = 3;

const TABLES = [
  `CREATE TABLE customers (id BIGINT PRIMARY KEY CHECK (id > 0), email VARCHAR(100) NOT NULL UNIQUE,
     name VARCHAR(100) NOT NULL DEFAULT 'unnamed')`,
  `CREATE TABLE orders (id BIGINT PRIMARY KEY CHECK (id > 0), customer_id BIGINT NOT NULL, label VARCHAR(100) NOT NULL,
     ref_id BIGINT, amount BIGINT, FOREIGN KEY (customer_id) REFERENCES customers (id) ON DELETE CASCADE)`,
];

export interface Database {
  url: string;
  /** A lease in this database, for the IDs that are ready-made. */
  ids: Snowflake;
}

/** Runs `work` on empty tables in a database of their own. */
export async function inNewDatabase<Result>(server: Server, work: (database: Database) => Promise<Result>) {
  const { url, drop } = await scratchDatabase(server.url, 'bench');
  const pool = isMysql(url) ? mysql.createPool(url) : new pg.Pool({ connectionString: url });
  let ids: Snowflake | undefined;
  try {
    await runSql(url, ...TABLES);
    // A vacuum would take a core from whichever side was running.
    if (!isMysql(url)) await runSql(url, 'ALTER TABLE orders SET (autovacuum_enabled = false)');
    ids = await openSnowflake({ store: pool instanceof pg.Pool ? postgresStore(pool) : mysqlStore(pool) });
    return await work({ url, ids });
  } finally {
    await ids?.close();
    await pool.end();
    await drop();
  }
}

/** Runs `work` once for each set of processes that a figure pools, each time in a new database. */
export async function inSets<Result>(
  server: Server,
  quick: boolean,
  work: (database: Database) => Promise<Result>,
) {
  const sets: Result[] = [];
  while (sets.length < (quick ? 1 : SETS_OF_PROCESSES)) sets.push(await inNewDatabase(server, work));
  return sets;
}

/** Returns one customer's ID. */
export async function seed({ url, ids }: Database, orderCount: number): Promise<bigint> {
  const customers = await ids.take(orderCount / ORDERS_PER_CUSTOMER);
  const references = await ids.take(orderCount);
  const orders = (await ids.take(orderCount)).map(
    (id, at) =>
      `(${id}, ${customers[Math.floor(at / ORDERS_PER_CUSTOMER)]}, 'order ${at}', ${references[at]})`,
  );
  await runSql(
    url,
    `INSERT INTO customers (id, email) VALUES ${customers.map((id, at) => `(${id}, 'c${at}@example.com')`).join()}`,
    `INSERT INTO orders (id, customer_id, label, ref_id) VALUES ${orders.join()}`,
    isMysql(url) ? 'ANALYZE TABLE customers, orders' : 'ANALYZE',
  );
  return customers.at(-1)!;
}

export async function countOrders({ url }: Database): Promise<number> {
  const [row] = await runSql(url, 'SELECT COUNT(*) AS n FROM orders');
  return Number(row!.n);
}

/** Whether a commit waits for the disk. */
export async function isDurable({ url }: Server): Promise<boolean> {
  const condition = isMysql(url)
    ? '@@innodb_flush_log_at_trx_commit = 1'
    : "current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off'";
  return (await runSql(url, `SELECT 1 WHERE ${condition}`)).length > 0;
}
