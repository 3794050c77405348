import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { connectToSqlite } from './sqlite.js';

export type Row = Record<string, unknown>;

/** Runs statements on a connection of their own, and returns the last one's rows. Every BIGINT is a string. */
export async function runSql(url: string, ...statements: string[]): Promise<Row[]> {
  const connection = await connect(url);
  try {
    let rows: Row[] = [];
    for (const sql of statements) rows = await connection.query(sql);
    return rows;
  } finally {
    await connection.end();
  }
}

async function connect(url: string) {
  if (url.startsWith('file:')) return connectToSqlite(url);
  if (url.startsWith('mysql:')) {
    const connection = await mysql.createConnection({
      uri: url,
      // MySQL needs this for a user's first login without TLS. It then caches the password for other clients.
      allowPublicKeyRetrieval: true,
      supportBigNumbers: true,
      bigNumberStrings: true,
    });
    return {
      query: async (sql: string) => (await connection.query(sql))[0] as Row[],
      end: () => connection.end(),
    };
  }
  const client = new pg.Client(url);
  await client.connect();
  return { query: async (sql: string) => (await client.query<Row>(sql)).rows, end: () => client.end() };
}

/** `failure` ends the wait early by returning a reason. */
export async function untilAnswering(url: string, failure: () => string | undefined = () => undefined) {
  const deadline = performance.now() + 120_000;
  for (;;) {
    try {
      await runSql(url, 'SELECT 1');
      return;
    } catch (cause) {
      const reason = failure() ?? (performance.now() > deadline ? 'no answer in two minutes' : undefined);
      if (reason) throw new Error(`The server did not start: ${reason}`, { cause });
      await sleep(100);
    }
  }
}

export function withDatabase(url: string, name: string): string {
  return Object.assign(new URL(url), { pathname: `/${name}` }).href;
}

/** Creates an empty database with a name of its own, such as `snowlease_test_3fa91c02b7de`. */
export async function scratchDatabase(serverUrl: string, purpose: string) {
  const name = `snowlease_${purpose}_${randomBytes(6).toString('hex')}`;
  const force = serverUrl.startsWith('mysql:') ? '' : ' WITH (FORCE)';
  await runSql(serverUrl, `CREATE DATABASE ${name}`);
  return {
    name,
    url: withDatabase(serverUrl, name),
    drop: async () => {
      await runSql(serverUrl, `DROP DATABASE ${name}${force}`);
    },
  };
}
