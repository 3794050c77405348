import { expect, test } from 'vitest';
import { digitsOf } from '../../support/ids.ts';
import { customers, type Stage } from '../stage.ts';

/** 600 rows are enough for Knex and Prisma to split an insert on SQLite. */
export function scale(stage: Stage, { rows } = { rows: 600 }) {
  test(`a bulk insert of ${rows} rows gets IDs in row order, and returns the stored ones`, async () => {
    const app = await stage.shared();
    const returned = await app.insertCustomers(customers(rows));

    const stored = await stage.stored('customers');
    expect(stored.map((row) => row.email)).toEqual(customers(rows).map((row) => row.email));
    const reportsNoRows = (stage.isPrisma || stage.fixture === 'kysely') && stage.server.dialect === 'mysql';
    expect(returned && digitsOf(returned)).toEqual(reportsNoRows ? undefined : digitsOf(stored));
  });
}
