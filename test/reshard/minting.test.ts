import { decodeId, layouts } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import { homeOf, openCluster, upTo } from './cluster.ts';

const insert = (table: string) =>
  `INSERT INTO ${table} (fresh) VALUES ${upTo(150)
    .map(() => '(1)')
    .join()}`;

describe.each(realServers)('on $name', (server) => {
  test('the new database mints with a node of its own, and every ID that a shard mints routes to it', async () => {
    const tables = ['notes_0', 'notes_1'];
    const { databases, step, shards } = await openCluster(server, {
      schema: tables.map((table) => `CREATE TABLE ${table} (id BIGINT PRIMARY KEY, fresh INT)`),
      rows: () => upTo(20).map((id) => `INSERT INTO notes_${homeOf(id, 2)} VALUES (${id}, 0)`),
      tables: ['notes_{n}'],
      more: ['--tables-per-database', '2'],
      minted: tables,
    });
    for (const name of ['copy', 'switch']) await step(name);

    const nodes: number[] = [];
    for (const [at, { sql }] of databases.entries()) {
      for (const [part, table] of tables.entries()) {
        const ids = (await sql(insert(table), `SELECT id FROM ${table} WHERE fresh = 1`)).map(
          ({ id }) => id!,
        );
        expect(ids.map((id) => homeOf(id, 4))).toEqual(upTo(150).map(() => 2 * at + part));
        nodes[at] = decodeId(ids[0]!, layouts.sharded).worker;
      }
    }
    expect(nodes[0]).not.toBe(nodes[1]);
    await step('delete');
    expect(await shards()).toMatchObject({ code: 0 });
  });
});
