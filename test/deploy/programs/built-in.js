// Leases through the clients that a runtime brings, and prints the IDs. It does not exit by force.
/* global IS_BUN */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openSnowflake, sqliteStore } from '@snowlease/core';
import { openStoreOn, withLosslessReads } from '@snowlease/core/adapter/internal';
import { drizzleShop } from '../shops.ts';

const urls = JSON.parse(process.argv[2]);
const file = urls.sqlite.slice('file:'.length);
const ids = {};

const { DatabaseSync, Database = DatabaseSync } = await import(IS_BUN ? 'bun:sqlite' : 'node:sqlite');
// conda-forge's Bun has no SQLite inside it, and has to be told where the one beside it is.
const library = join(process.execPath, '../../lib/libsqlite3.so');
if (IS_BUN && existsSync(library)) Database.setCustomSQLite(library);
const database = new Database(file);
const source = await openSnowflake({ store: sqliteStore(database) });
database.prepare("INSERT INTO customers (id, email) VALUES (?, 'source')").run(source.next());
ids.source = withLosslessReads(database, {}).prepare('SELECT id FROM customers').get().id;

if (IS_BUN) {
  const { drizzle: onSqlite } = await import('drizzle-orm/bun-sqlite');
  const shop = drizzleShop(onSqlite(database), 'sqlite');
  [{ id: ids['bun:sqlite'] }] = await shop.find(await shop.insert('bun:sqlite'));
}
if (IS_BUN && urls.postgres) {
  const { drizzle } = await import('drizzle-orm/bun-sql');
  // The transaction has the pool's only connection.
  const client = new globalThis.Bun.SQL(urls.postgres, { max: 1 });
  await drizzleShop(drizzle({ client }), 'postgres').transaction(async (inside) => {
    [{ id: ids['Bun.SQL'] }] = await inside.find(await inside.insert('Bun.SQL'));
  });
  await client.close();
}
if (IS_BUN && urls.mysql) {
  // Only Drizzle 1.0 has a driver for it.
  const client = new globalThis.Bun.SQL(urls.mysql, { tls: { rejectUnauthorized: false } });
  const leased = await openSnowflake({ store: await openStoreOn(client, {}) });
  await client.unsafe(`INSERT INTO customers (id, email) VALUES (${leased.next()}, 'Bun.SQL on MySQL')`);
  [{ id: ids['Bun.SQL on MySQL'] }] = await client.unsafe('SELECT id FROM customers');
  await client.close();
}
console.log(JSON.stringify(ids));
