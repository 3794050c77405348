// Leases through the clients that a runtime brings, and prints the IDs. It does not exit by force.
import { openSnowflake, sqliteStore } from '@snowlease/core';
import { drizzleShop } from '../shops.ts';

const urls = JSON.parse(process.argv[2]);
const file = urls.sqlite.slice('file:'.length);
const ids = {};

const { DatabaseSync, Database = DatabaseSync } = await import(globalThis.Bun ? 'bun:sqlite' : 'node:sqlite');
const database = new Database(file);
const source = await openSnowflake({ store: sqliteStore(database) });
ids.source = String(source.next());
database.prepare("INSERT INTO customers (id, email) VALUES (?, 'source')").run(ids.source);

if (globalThis.Bun) {
  const { drizzle: onSqlite } = await import('drizzle-orm/bun-sqlite');
  const shop = drizzleShop(onSqlite(database), 'sqlite');
  [{ id: ids['bun:sqlite'] }] = await shop.find(await shop.insert('bun:sqlite'));
}
if (globalThis.Bun && urls.postgres) {
  const { drizzle } = await import('drizzle-orm/bun-sql');
  // The transaction has the pool's only connection.
  const client = new globalThis.Bun.SQL(urls.postgres, { max: 1 });
  await drizzleShop(drizzle({ client }), 'postgres').transaction(async (inside) => {
    [{ id: ids['Bun.SQL'] }] = await inside.find(await inside.insert('Bun.SQL'));
  });
  await client.close();
}
console.log(JSON.stringify(ids));
