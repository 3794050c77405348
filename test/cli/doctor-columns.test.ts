import { describe, expect, test } from 'vitest';
import { plan, settledPlan, smallShop } from '../plan/tools.ts';
import { realServers } from '../support/databases.ts';
import { A } from '../support/ids.ts';
import { doctor, hold, limitedUser, usedDatabase } from './run.ts';

const serversOf = (dialect: string) => realServers.filter((server) => server.dialect === dialect);

describe.each(serversOf('postgres'))('on $name', (server) => {
  test('each narrow column in a chain of foreign keys fails, until the plan that is advised has widened it', async () => {
    const database = await usedDatabase(server);
    await database.sql(
      'CREATE TABLE customers (id BIGINT PRIMARY KEY)',
      'CREATE TABLE profiles (owner INT PRIMARY KEY REFERENCES customers)',
      'CREATE TABLE avatars (profile SMALLINT REFERENCES profiles)',
      'CREATE TABLE tags (id BIGSERIAL PRIMARY KEY, parent INT REFERENCES tags)',
    );
    for (const args of [['--all'], ['--column', 'customers.id']]) {
      const result = await doctor(database.url, args);
      expect(result.faults).toEqual(['fail column', 'fail column']);
      expect(result.message('column')).toMatch(
        /^profiles.owner refers to customers.id .*\navatars.profile refers/,
      );
    }
    await (await plan(database, ['--column', 'customers.id'])).run('1-widen');
    expect((await doctor(database.url, ['--all'])).faults).toEqual([]);
  });

  test("a domain's default and a function that is not Snowlease's are found, until the advice is run", async () => {
    const database = await usedDatabase(server);
    await database.sql(
      'CREATE SEQUENCE numbers',
      "CREATE DOMAIN counted AS BIGINT DEFAULT nextval('numbers')",
      'CREATE DOMAIN zero AS BIGINT DEFAULT 0',
      "CREATE FUNCTION next_id() RETURNS BIGINT LANGUAGE sql AS 'SELECT 1'",
      'CREATE TABLE a (id counted PRIMARY KEY)',
      'CREATE TABLE b (id zero PRIMARY KEY)',
      'CREATE TABLE c (id BIGINT PRIMARY KEY DEFAULT next_id())',
      ...['a', 'b', 'c'].map((table) => `INSERT INTO ${table} VALUES (${A})`),
    );
    const named = await doctor(database.url, ['--column', 'a.id', '--column', 'b.id']);
    expect(named.faults).toEqual(['fail column', 'warn column']);
    const result = await doctor(database.url, ['--all']);
    expect(result.faults).toEqual(['fail column', 'fail column', 'fail column']);
    await database.sql(...result.sql);
    expect((await doctor(database.url, ['--all'])).faults).toEqual([]);
    await expect(database.sql('INSERT INTO a DEFAULT VALUES')).rejects.toThrow('not-null');
  });

  test('row-level security on a lease table fails, unless its policies allow every row', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await usedDatabase(server);
    const [url, table] = [await urlOf(database), database.workerTable];
    await database.sql(...(await doctor(url)).sql, `ALTER TABLE ${table} ENABLE ROW LEVEL SECURITY`);
    const seen = [(await doctor(url)).faults];
    for (const policy of [
      `p ON ${table} TO ${user} USING (true)`,
      `q ON ${table} AS RESTRICTIVE USING (node > 5)`,
    ]) {
      await database.sql(`CREATE POLICY ${policy}`);
      seen.push((await doctor(url)).faults);
    }
    const hidden = ['fail grants', 'warn namespace'];
    expect(seen).toEqual([hidden, [], hidden]);
    await database.sql(...(await doctor(url)).sql);
    expect((await doctor(url)).faults).toEqual([]);
  });
});

describe.each(serversOf('mysql'))('on $name', (server) => {
  test('a key that can be given 0 is found, until the advice is run', async () => {
    const database = await usedDatabase(server);
    await database.sql('CREATE TABLE orders (id BIGINT PRIMARY KEY, paid BIGINT CHECK (paid > 0))');
    expect((await doctor(database.url, ['--column', 'orders.id'])).faults).toEqual(['warn column']);
    const result = await doctor(database.url, ['--all']);
    expect(result.faults).toEqual(['fail column']);
    await database.sql(...result.sql, 'INSERT IGNORE INTO orders (paid) VALUES (1)').catch(() => {});
    expect(await database.sql('SELECT * FROM orders')).toEqual([]);
    expect((await doctor(database.url, ['--all'])).faults).toEqual([]);
  });

  test('a primary key that a trigger copies from a moved key needs no check of its own', async () => {
    const database = await smallShop(server);
    await database.sql(
      'CREATE TABLE customer_text (customer_id INT PRIMARY KEY)',
      'CREATE TRIGGER copied AFTER INSERT ON customers FOR EACH ROW INSERT INTO customer_text VALUES (NEW.id)',
    );
    const { run } = await plan(database, ['--all', '--also', 'customer_text.customer_id']);
    await run('1-widen', '2-switch', '3-finish');
    await database.sql('INSERT INTO customers VALUES ()');
    const result = await doctor(database.url, ['--all']);
    expect(result.faults).toEqual([]);
    expect(result.message('column')).toContain('customer_text.customer_id is a BIGINT');
  });

  test('the advice that takes AUTO_INCREMENT off runs on a key that a foreign key refers to', async () => {
    const database = await smallShop(server);
    await (await plan(database, ['--all'])).run('1-widen', '2-switch');
    const result = await doctor(database.url, ['--all']);
    expect(result.faults).toEqual(['warn column', 'warn column']);
    await database.sql(...result.sql);
    expect((await doctor(database.url, ['--all'])).faults).toEqual([]);
  });

  test("a user who cannot see the switch's triggers is told so, and no key fails", async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await smallShop(server);
    await (await plan(database, ['--all'])).run('1-widen', '2-switch');
    await database.sql(
      'INSERT INTO customers VALUES ()',
      `GRANT SELECT, INSERT, UPDATE ON ${database.name}.* TO ${user}`,
    );
    const result = await doctor(await urlOf(database), ['--all']);
    expect([result.faults, result.message('column')]).toEqual([
      ['warn minting', 'warn column'],
      expect.stringContaining('read no trigger'),
    ]);
  });
});

describe.each(realServers)('on $name', (server) => {
  test('--all leaves counted keys alone, and after a move warns of a reference with no foreign key', async () => {
    const database = await smallShop(server);
    await database.sql(
      'CREATE TABLE imports (customer_id INT)',
      'CREATE VIEW recent AS SELECT id FROM orders',
    );
    await hold(database.url);
    expect((await doctor(database.url, ['--all'])).message('column')).toMatch(/^No key/);

    await (await settledPlan(database, ['--all'])).run('1-widen', '2-switch', '3-finish');
    const result = await doctor(database.url, ['--all', '--column', 'recent.id']);
    expect(result.faults).toEqual(['warn column']);
    expect(result.message('column').split('\n')).toEqual([
      'customers.id is a BIGINT that the database fills.',
      'orders.id is a BIGINT that the database fills.',
      'recent.id is a BIGINT with no auto-increment.',
      expect.stringMatching(/^imports.customer_id is int.* named like customers.id/),
    ]);
  });
});
