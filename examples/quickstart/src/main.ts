import { decodeId } from '@snowlease/core';
import { TABLE, type Database, type Demo } from './demo.js';
import { startEmbedded } from './embedded.js';
import { showLeases } from './leases.js';
import { withDrizzle } from './with-drizzle.js';
import { withKnex } from './with-knex.js';
import { withKysely } from './with-kysely.js';
import { withPrisma } from './with-prisma.js';
import { withTypeorm } from './with-typeorm.js';

function databaseAt(text: string): Database {
  const [, scheme = '', rest] = /^(postgres|postgresql|mysql|mariadb):(\/\/.*)$/i.exec(text) ?? [];
  if (!rest) throw new Error('DATABASE_URL must start with postgres://, mysql:// or mariadb://.');
  const dialect = /^p/i.test(scheme) ? 'postgres' : 'mysql';
  return { dialect, url: `${dialect}:${rest}` };
}

async function run(database: Database): Promise<void> {
  // Knex goes first, because it creates the table.
  const demos: Demo[] = [];
  for (const demo of [withKnex, withTypeorm, withPrisma, withDrizzle, withKysely])
    demos.push(await demo(database));
  const rows = demos.flatMap((demo) => demo.rows.toReversed());

  console.log('\nThe rows, as each ORM reads them back and JSON.stringify writes them:');
  for (const row of rows) console.log(JSON.stringify(row));
  await showLeases('The leases. The five ORMs are in one process, so they share a node:', database);
  console.log('\nThe last ID, decoded:', decodeId(rows.at(-1)!.id));

  for (const demo of demos) await demo.close();
  await showLeases('After the ORMs have closed, the node is released:', database);
}

try {
  const url = process.env.DATABASE_URL?.trim();
  const embedded = url ? undefined : await startEmbedded();
  console.log(
    embedded
      ? 'Running on embedded PostgreSQL (PGlite). Set DATABASE_URL to use a server.'
      : `Running on the server in DATABASE_URL. The table ${TABLE} and the lease tables stay there afterwards.`,
  );
  await run(databaseAt(embedded?.url ?? url!));
  await embedded?.stop();
} catch (error) {
  // A refused connection has a code, and may have no message.
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`The demo failed: ${message || code}`);
  process.exit(1);
}
