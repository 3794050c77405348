// One table takes rows from every kind of writer at once, while the server's clock steps both ways.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runSql } from '@snowlease/test-servers';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { open as openKnex } from '../../bench/suites/adapters/knex.ts';
import { open as openPrisma } from '../../bench/suites/adapters/prisma.ts';
import { open as openTypeorm } from '../../bench/suites/adapters/typeorm.ts';
import type { OpenApp } from '../../bench/suites/adapters/app.ts';
import { bulkLoad, isMysql, runScript } from '../../support/clients.ts';
import { importReleasedCore, RELEASES, type Release } from '../../support/release.ts';
import { openSession } from '../../support/session.ts';
import { MINTED_BY_DATABASE, type Stage } from './stage.ts';

const BATCH = 100;
const INSERT = 'INSERT INTO orders (customer_id, label)';

interface Writer {
  /** Stores `count` rows with its label. */
  write(count: number): Promise<unknown>;
  close?(): Promise<unknown>;
}

interface WriterKind {
  readonly label: string;
  /** Its share of the rows. */
  readonly share: number;
  readonly databaseMints: boolean;
  open(url: string, label: string, stage: Stage): Promise<Writer> | Writer;
}

const rowsOf = (label: string, count: number) => Array(count).fill(`(1, '${label}')`).join();

async function inBatches(count: number, write: (size: number) => PromiseLike<unknown>): Promise<void> {
  for (let left = count; left > 0; left -= BATCH) await write(Math.min(left, BATCH));
}

/** Each round is one row, a list of 49, and 50 from INSERT … SELECT. */
function client(url: string, label: string): Writer {
  const round = `${INSERT} VALUES (1, '${label}'); ${INSERT} VALUES ${rowsOf(label, 49)};
    ${INSERT} SELECT 1, '${label}' FROM fifty;\n`;
  const fifty = `CREATE TABLE fifty (n INT); INSERT INTO fifty VALUES ${Array(50).fill('(1)').join()};\n`;
  return { write: (count) => runScript(url, fifty + round.repeat(count / BATCH)) };
}

function loader(url: string, label: string, stage: Stage): Writer {
  return {
    write(count) {
      const path = join(stage.folder, 'rows.tsv');
      writeFileSync(path, `1\t${label}\n`.repeat(count));
      return runScript(url, bulkLoad(url, path, 'orders', 'customer_id, label'));
    },
  };
}

/** It keeps one transaction open, with a row minted, from before the others start until they have all finished. */
async function transactions(url: string, label: string): Promise<Writer> {
  const [open, session] = [await openSession(url), await openSession(url)];
  for (const sql of ['BEGIN', `${INSERT} VALUES (1, 'rolled back')`]) await open.query(sql);
  return {
    write: (count) =>
      inBatches(count, async (size) => {
        const undone = ['BEGIN', `${INSERT} VALUES ${rowsOf('rolled back', 20)}`, 'ROLLBACK'];
        for (const sql of [...undone, `${INSERT} VALUES ${rowsOf(label, size)}`]) await session.query(sql);
      }),
    close: () => Promise.all([open.end(), session.end()]),
  };
}

const orm =
  <Id>(open: OpenApp<Id>) =>
  async (url: string, label: string): Promise<Writer> => {
    const app = await open(url, true);
    const row = () => ({ customer_id: app.toId(1n), label });
    // This takes the lease, while the clocks still agree.
    await app.insertOne(row());
    return {
      write: (count) => inBatches(count - 1, (size) => app.insertMany(Array.from({ length: size }, row))),
      close: () => app.close(),
    };
  };

async function releasedProcess(release: Release, url: string, label: string): Promise<Writer> {
  const core = await importReleasedCore(release);
  const store = isMysql(url)
    ? core.mysqlStore(mysql.createPool(url))
    : core.postgresStore(new pg.Pool({ connectionString: url }));
  const [ids, session] = [await core.openSnowflake({ store, onEvent: () => {} }), await openSession(url)];
  return {
    write: (count) =>
      inBatches(count, async (size) => {
        const rows = (await ids.take(size)).map((id) => `(${id}, 1, '${label}')`);
        await session.query(`INSERT INTO orders (id, customer_id, label) VALUES ${rows.join()}`);
      }),
    close: () => Promise.all([ids.close(), session.end()]),
  };
}

const WRITERS: WriterKind[] = [
  { label: 'the SQL client', share: 0.25, databaseMints: true, open: client },
  { label: 'a bulk load', share: 0.3, databaseMints: true, open: loader },
  { label: 'transactions', share: 0.1, databaseMints: true, open: transactions },
  { label: 'TypeORM', share: 0.1, databaseMints: false, open: orm(openTypeorm) },
  { label: 'Prisma', share: 0.1, databaseMints: false, open: orm(openPrisma) },
  { label: 'Knex', share: 0.1, databaseMints: false, open: orm(openKnex) },
  ...RELEASES.map((release): WriterKind => ({
    label: `commit ${release}`,
    share: 0.05 / RELEASES.length,
    databaseMints: false,
    open: (url, label) => releasedProcess(release, url, label),
  })),
];

/** `rows` is a multiple of 2,000. The key refuses a repeat, so one shows as a failed insert or a missing row. */
export async function runCrowd(stage: Stage, rows: number) {
  const url = await stage.newDatabase();
  const problems: string[] = [];
  const writers: Writer[] = [];
  for (const writer of WRITERS) writers.push(await writer.open(url, writer.label, stage));

  const writing = WRITERS.map(({ label, share }, index) =>
    writers[index]!.write(rows * share).catch((error) => problems.push(`${label} failed: ${error.message}`)),
  );
  const steps = await stage.withClockSteps(Promise.all(writing));
  for (const writer of writers) await writer.close?.();

  const stored = await runSql(
    url,
    `SELECT label, COUNT(DISTINCT id) AS ids, COUNT(CASE WHEN ${MINTED_BY_DATABASE} THEN 1 END) AS minted
     FROM orders GROUP BY label`,
  );
  const table = WRITERS.map(({ label, share, databaseMints }) => {
    const row = stored.find((candidate) => candidate.label === label);
    const [ids, minted] = [Number(row?.ids ?? 0), Number(row?.minted ?? 0)];
    if (ids !== rows * share) problems.push(`${label} stored ${ids} rows of ${rows * share}`);
    if (minted !== (databaseMints ? ids : 0))
      problems.push(`the database minted ${minted} of the IDs of ${label}`);
    return { writer: label, rows: ids, 'minted by the database': minted };
  });
  return { table, steps, problems };
}
