import { randomUUID } from 'node:crypto';
import type { SnowflakeOptions, StoreOptions } from '@snowlease/core';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { databaseForTest, type TestDatabase, type TestServer } from '../support/databases.ts';
import type { Version } from './versions.ts';

/** A use of the release's API. `covers` names what it shows to work, as inventory.test.ts spells it. */
export interface Case {
  readonly covers: string[];
  run(this: void, stage: Stage): unknown;
}

export const covering = (covers: string[], run: Case['run']): Case => ({ covers, run });

/** `named('take', 'a b')` is `['take a', 'take b']`. */
export const named = (owner: string, names: string) => names.split(' ').map((name) => `${owner} ${name}`);

export function storeOf({ core }: Pick<Version, 'core'>, url: string, options?: StoreOptions) {
  return url.startsWith('mysql:')
    ? core.mysqlStore(mysql.createPool(url), options)
    : core.postgresStore(new pg.Pool({ connectionString: url }), options);
}

export function closedAtEnd<Source extends { close(): Promise<void> }>(source: Source): Source {
  onTestFinished(() => source.close());
  return source;
}

export type Stage = ReturnType<typeof stageFor>;

/** What one case works with: a version, a database that it shares with other cases, and a namespace of its own. */
export function stageFor(version: Version, server: TestServer, database: TestDatabase) {
  const namespace: string = randomUUID();
  const store = (options?: StoreOptions) => storeOf(version, database.url, options);
  const where = `WHERE namespace = '${namespace}'`;
  return {
    ...version,
    server,
    database,
    namespace,
    store,
    open: async (options: Partial<SnowflakeOptions> = {}) =>
      closedAtEnd(await version.core.openSnowflake({ store: store(), namespace, ...options })),
    leases: () => database.sql(`SELECT * FROM ${database.workerTable} ${where} ORDER BY node`),
    /** Makes the namespace's nodes look held by another process. */
    holdNodesFor: (ms: number) =>
      database.sql(
        `UPDATE ${database.workerTable} SET holder = 'other', reserved_until = ${Date.now() + ms} ${where}`,
      ),
    /** A name for `leaseSchema` that no other case uses. On MySQL a schema is a database, and must exist. */
    newSchema: async () =>
      server.dialect === 'mysql' ? (await databaseForTest(server)).name : `s${randomUUID().slice(0, 8)}`,
  };
}
