import { describe, expect, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import { exits, homeOf, openCluster, upTo, type Setup } from './cluster.ts';

const USERS = upTo(40);
const ROWS = ['SELECT * FROM users', 'SELECT * FROM payments', 'SELECT * FROM api_keys'];
const BODIES = {
  pay: ['INSERT ON payments', 'UPDATE users SET balance = balance + NEW.amount WHERE id = NEW.user_id'],
  forget: ['DELETE ON users', 'DELETE FROM api_keys WHERE user_id = OLD.id'],
};

/** The triggers are there before the rows, so the balances come to 4,000. */
const bank = (trigger: (name: string, event: string, body: string) => string[]): Setup => ({
  schema: [
    'CREATE TABLE users (id BIGINT PRIMARY KEY, balance INT)',
    'CREATE TABLE payments (id BIGINT PRIMARY KEY, user_id BIGINT NOT NULL, amount INT, FOREIGN KEY (user_id) REFERENCES users (id))',
    'CREATE TABLE api_keys (user_id BIGINT)',
    ...Object.entries(BODIES).flatMap(([name, [event, body]]) => trigger(name, event!, body!)),
  ],
  rows: () => [
    `INSERT INTO users VALUES ${USERS.map((id) => `(${id}, 0)`).join()}`,
    `INSERT INTO payments VALUES ${USERS.map((id) => `(${id + 77}, ${id}, 100)`).join()}`,
    `INSERT INTO api_keys VALUES ${USERS.map((id) => `(${id})`).join()}`,
  ],
  tables: ['users', 'payments'],
});

describe.each(realServers.filter(({ dialect }) => dialect === 'mysql'))('on $name', (server) => {
  test('triggers that would change a balance or delete keys are refused by name, until they step aside', async () => {
    const create = (name, event, body) => [`CREATE TRIGGER ${name} AFTER ${event} FOR EACH ROW ${body}`];
    const { databases, reshard, step, union, leftovers } = await openCluster(server, bank(create));
    const before = await union(...ROWS);
    expect(await reshard('copy')).toMatchObject(
      exits(2, /forget on users in database 1 .* pay on payments in database 2/),
    );
    expect([await union(...ROWS), await leftovers()]).toEqual([before, []]);

    for (const [name, [event, body]] of Object.entries(BODIES)) {
      const aside = `body: BEGIN IF @snowlease_moving THEN LEAVE body; END IF; ${body}; END`;
      for (const { sql } of databases) await sql(`DROP TRIGGER ${name}`, ...create(name, event, aside));
    }
    for (const name of ['copy', 'switch', 'delete']) await step(name);
    expect(await union(...ROWS)).toEqual(before);
  });
});

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('ordinary triggers do not run, and one that is enabled ALWAYS is refused by name, even at the last step', async () => {
    const { first, reshard, step, union } = await openCluster(
      server,
      bank((name, event, body) => [
        `CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN ${body}; RETURN NULL; END'`,
        `CREATE TRIGGER ${name} AFTER ${event} FOR EACH ROW EXECUTE FUNCTION ${name}()`,
      ]),
    );
    const before = await union(...ROWS);
    for (const name of ['copy', 'switch']) await step(name);
    await first.sql('ALTER TABLE users ENABLE ALWAYS TRIGGER forget');
    expect(await reshard('delete')).toMatchObject(exits(2, 'forget on users in database 1'));
    await first.sql('ALTER TABLE users ENABLE TRIGGER forget');
    await step('delete');
    expect(await union(...ROWS)).toEqual(before);
  });

  test("updates to a table that inherits, to a partition, and in a replica's role are all kept", async () => {
    const ids = upTo(100);
    const values = (from: number, more = '') => ids.map((id) => `(${from + id}, 0${more})`).join();
    const { first, added, step, union } = await openCluster(server, {
      schema: [
        'CREATE TABLE notes (id BIGINT PRIMARY KEY, edits INT)',
        'CREATE TABLE old_notes (reason TEXT) INHERITS (notes)',
        'CREATE TABLE events (id BIGINT, edits INT, at DATE, PRIMARY KEY (at, id)) PARTITION BY RANGE (at)',
        'CREATE TABLE events_rest PARTITION OF events DEFAULT',
        'ALTER TABLE events_rest ADD FOREIGN KEY (id) REFERENCES notes',
      ],
      rows: () => [
        `INSERT INTO notes VALUES ${values(0)}`,
        `INSERT INTO old_notes VALUES ${values(100, ", 'aged'")}`,
        `INSERT INTO events VALUES ${values(0, ", '2026-01-02'")}`,
      ],
      tables: ['notes', 'events'],
    });
    await step('copy');
    await expect(first.sql('TRUNCATE old_notes')).rejects.toThrow('cannot be truncated');
    await first.sql(
      'SET DateStyle = SQL, DMY',
      'UPDATE old_notes SET edits = 1',
      'SET session_replication_role = replica',
      'UPDATE ONLY notes SET edits = 1',
      'UPDATE events_rest SET edits = 1',
    );
    for (const name of ['switch', 'delete']) await step(name);

    const kept = ['ONLY notes', 'old_notes', 'events'].map(
      (table) => `SELECT id FROM ${table} WHERE edits = 1`,
    );
    expect(await union(...kept)).toHaveLength(300);
    expect(await added.sql("SELECT id FROM old_notes WHERE reason = 'aged'")).toHaveLength(
      ids.filter((id) => homeOf(100 + id, 2) === 1).length,
    );
  });
});
