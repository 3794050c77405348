import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// Declaring tables changes Knex's types for a whole program, so this one is compiled apart from the tests.
const PROGRAM = `
import { withSnowflake, type KnexSnowflakeOptions } from '@snowlease/knex';
import type { Knex } from 'knex';

declare module 'knex/types/tables.js' {
  interface Tables {
    customers: { id: string };
    orders: { id: string };
    'billing.invoices': { id: string };
  }
}
declare const db: Knex;

withSnowflake(db, { tables: ['customers', 'shop.orders', { name: 'orders', idColumns: ['customer_id'] }] });
withSnowflake(db, { tables: ['billing.invoices', 'invoices'] });
withSnowflake<Knex>(db, { tables: ['orders'] });
const computed = ['anything', { name: 'else' }];
withSnowflake(db, { tables: computed });
const options: KnexSnowflakeOptions = { tables: ['orders'] };
withSnowflake(db, options);
withSnowflake(db, { tables: Math.random() < 0.5 ? computed : options.tables });

// @ts-expect-error
withSnowflake(db, { tables: ['ordres'] });
// @ts-expect-error
withSnowflake(db, { tables: ['customers', { name: 'ordres' }] });
// @ts-expect-error
withSnowflake(db, { tables: [{ name: 'orders', idColumn: 'customer_id' }] });
`;

test('where a program declares its tables to Knex, a misspelt name is a type error', () => {
  const folder = mkdtempSync(here('../node_modules/.declared-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    types: ['node'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['program.ts'] }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'program.ts'), PROGRAM);

  const tsc = here('../../node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
