import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { PrismaPg } from '@prisma/adapter-pg';
import { snowflake } from '@snowlease/prisma';
import { runSql } from '@snowlease/test-servers';
import { ROOT } from '../../docs/blocks.ts';
import { migrateFor } from '../../prisma/schema-engine.ts';
import { linesOf, save, type Application, type Context, type Version } from './service.ts';

const KEY = 'id Int @id @default(autoincrement())';
const BEFORE = `// customers\n${KEY}\n// orders\n${KEY}\ncustomer_id Int\n`;

export function prisma({ database, folder, blocks }: Context): Application {
  const isPostgres = database.dialect === 'postgres';

  function schemaOf(version: Version) {
    // A later step's line for a field replaces an earlier one's.
    const changes = [2, 4].filter((step) => step <= version).flatMap((step) => blocks(step, 'prisma'));
    const fields = (table) => {
      const lines = [BEFORE, ...changes].flatMap((block) => linesOf(block, table).trim().split('\n'));
      return [...new Map(lines.map((line) => [line.split(' ')[0], line])).values()].join('\n');
    };
    return `
      generator client {
        provider = "prisma-client"
        output = "./client-${version}"
        importFileExtension = "ts"
      }
      datasource db {
        provider = "${isPostgres ? 'postgresql' : 'mysql'}"
      }
      model customers {
        ${fields('customers')}
        name String
        orders orders[]
      }
      model orders {
        ${fields('orders')}
        customer customers @relation(fields: [customer_id], references: [id])
        label String
      }`;
  }

  const generated = new Set<Version>();
  async function clientClass(version: Version) {
    if (!generated.has(version)) {
      const schema = save(folder, `schema-${version}.prisma`, schemaOf(version));
      const script = join(ROOT, 'scripts/prisma-generate.mjs');
      await promisify(execFile)(process.execPath, [script, schema], { cwd: join(ROOT, 'test') });
      generated.add(version);
    }
    return (await import(join(folder, `client-${version}/client.ts`))).PrismaClient;
  }

  const applied = new Set<string>();
  return {
    async createSchema() {
      if (isPostgres) return (await migrateFor(database.url, schemaOf(0))).push();
      return database.sql(
        'CREATE TABLE customers (id INTEGER NOT NULL AUTO_INCREMENT PRIMARY KEY, name VARCHAR(191) NOT NULL)',
        'CREATE TABLE orders (id INTEGER NOT NULL AUTO_INCREMENT PRIMARY KEY, customer_id INTEGER NOT NULL, label VARCHAR(191) NOT NULL)',
        `ALTER TABLE orders ADD CONSTRAINT orders_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES customers (id)
           ON DELETE RESTRICT ON UPDATE CASCADE`,
      );
    },

    async start(version) {
      const adapter = isPostgres
        ? new PrismaPg({ connectionString: database.url, max: 2 })
        : new PrismaMariaDb(`${database.url}?connectionLimit=2&allowPublicKeyRetrieval=true`);
      let client = new (await clientClass(version))({
        adapter,
        transactionOptions: { maxWait: 60_000, timeout: 60_000 },
      });
      if (version >= 4) {
        client = client.$extends(
          snowflake((await import(save(folder, 'options.ts', blocks(4, 'ts')[0]!))).options),
        );
      }
      const orderFor = ({ id, name }) => ({ customer_id: id, label: name });
      return {
        async signUp(names) {
          const data = names.map((name) => ({ name }));
          if (names.length === 1) {
            return client.customers.create({
              data: { ...data[0], orders: { create: { label: names[0] } } },
            });
          }
          await client.$transaction(async (tx) => {
            const customers = isPostgres
              ? await tx.customers.createManyAndReturn({ data })
              : await Promise.all(data.map((row) => tx.customers.create({ data: row })));
            await tx.orders.createMany({ data: customers.map(orderFor) });
          });
        },
        async reorder() {
          const customers = await client.customers.findMany({ orderBy: { id: 'desc' }, take: 3 });
          return (await client.orders.createMany({ data: customers.map(orderFor) })).count;
        },
        close: () => client.$disconnect(),
      };
    },

    // Migrate's engine is a download, so each file goes to the server as one text, which is how that engine sends it.
    async migrate(migrations) {
      for (const name of readdirSync(migrations).filter((each) => !applied.has(each))) {
        const url = isPostgres ? database.url : `${database.url}?multipleStatements=true`;
        await runSql(url, readFileSync(join(migrations, name, 'migration.sql'), 'utf8'));
        applied.add(name);
      }
    },

    async drift(version) {
      if (!isPostgres) return undefined;
      const script = await (await migrateFor(database.url, schemaOf(version))).diff();
      return script === '-- This is an empty migration.' ? [] : [script!];
    },
  };
}
