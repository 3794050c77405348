import { withSnowflake, type KnexSnowflakeOptions } from '@snowlease/knex';
import knex, { type Knex } from 'knex';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { createTables } from '../conformance/tables.ts';
import { createDatabase, type TestDatabase, type TestServer } from '../support/databases.ts';

/** Equal as JavaScript numbers. */
export const A = '319807291392151557';
export const B = '319807291392151558';
export const NEW_ID = /^\d{17,19}$/;

export const TABLES = ['customers', { name: 'orders', idColumns: ['customer_id', 'ref_id'] }];

export function configFor({ url, dialect }: { url: string; dialect: string }, connection = {}): Knex.Config {
  return dialect === 'mysql'
    ? { client: 'mysql2', connection: { uri: url, ...connection } }
    : { client: 'pg', connection: { connectionString: url, ...connection } };
}

/** One database for a `describe`, emptied before each test. `notes` is a table that nobody lists. */
export function useShop(server: TestServer) {
  const open = (config: Knex.Config = {}, options: Partial<KnexSnowflakeOptions> = {}) =>
    withSnowflake(knex({ ...configFor(shop.database), ...config }), { tables: TABLES, ...options });
  const shop = {
    database: undefined as unknown as TestDatabase,
    db: undefined as unknown as Knex,
    /** Another instance, destroyed when the test ends. */
    open(config?: Knex.Config, options?: Partial<KnexSnowflakeOptions>) {
      const db = open(config, options);
      onTestFinished(() => db.destroy());
      return db;
    },
    /** Read past Knex. */
    customers: () => shop.database.sql('SELECT id, email FROM customers ORDER BY email'),
  };
  beforeAll(async () => {
    shop.database = await createDatabase(server);
    await shop.database.sql(
      ...createTables(),
      'CREATE TABLE notes (id INT PRIMARY KEY, order_id BIGINT, mass FLOAT8, body VARCHAR(100), doc JSON)',
    );
    shop.db = open();
  });
  beforeEach(() => shop.database.sql('DELETE FROM customers', 'DELETE FROM notes'));
  afterAll(async () => {
    await shop.db.destroy();
    await shop.database.drop();
  });
  return shop;
}

/** The statements that `db` sends from now on. */
export function statementsOf(db: Knex): string[] {
  const statements: string[] = [];
  const note = ({ sql }) => statements.push(sql);
  db.on('query', note);
  onTestFinished(() => void db.removeListener('query', note));
  return statements;
}
