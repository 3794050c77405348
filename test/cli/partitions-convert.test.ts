import { idRange } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSession } from '../../tools/support/session.ts';
import { realServers, type TestDatabase } from '../support/databases.ts';
import { call } from './call.ts';
import { doctor, limitedUser, usedDatabase } from './run.ts';

const DAY_MS = 86_400_000;
const idIn = (days: number) => idRange(Date.now() + days * DAY_MS, Date.now() + (days + 1) * DAY_MS).min;

const convert = ({ url }: TestDatabase, ...args: string[]) =>
  call(['partitions', '--url', url, '--table', 'events', '--convert', ...args]);

/** What an application or an ORM can tell of the table that has the name. */
const shapeOf = ({ sql }: TestDatabase) =>
  sql(`SELECT replace(indexdef, ' ONLY', '') AS fact FROM pg_indexes WHERE tablename = 'events'
    UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid = 'events'::regclass
    UNION ALL SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE tgrelid = 'events'::regclass AND NOT tgisinternal
    UNION ALL SELECT p::text FROM pg_policies p
    UNION ALL SELECT concat(grantee, privilege_type, is_grantable) FROM information_schema.table_privileges WHERE table_name = 'events'
    UNION ALL SELECT concat(attname, attacl, attnotnull, atthasdef) FROM pg_attribute WHERE attrelid = 'events'::regclass AND attnum > 0
    UNION ALL SELECT concat(relowner, relrowsecurity, obj_description(oid), pg_get_serial_sequence('events', 'number')) FROM pg_class WHERE relname = 'events'
    ORDER BY 1`);

describe.each(realServers.filter(({ dialect }) => dialect === 'postgres'))('on $name', (server) => {
  test('the table becomes the first partition, with its files, and the new one has all that it had', async () => {
    const [{ user, urlOf }, { user: stranger }] = [await limitedUser(server), await limitedUser(server)];
    const database = await usedDatabase(server);
    await database.sql(
      'CREATE TABLE users (id INT PRIMARY KEY); INSERT INTO users VALUES (1)',
      `CREATE TABLE events (id BIGINT PRIMARY KEY CHECK (id > 0), who INT REFERENCES users, "paid?" TEXT DEFAULT 'no', number SERIAL, UNIQUE (who, id))`,
      'CREATE INDEX by_paid ON events (lower("paid?")) WHERE who > 0',
      'CREATE FUNCTION mark() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW."paid?" := NEW."paid?" || \'!\'; RETURN NEW; END $$',
      'CREATE TRIGGER marked BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION mark()',
      'ALTER TABLE events ENABLE ROW LEVEL SECURITY; CREATE POLICY own ON events FOR SELECT USING (who = 1)',
      `GRANT SELECT, UPDATE ("paid?") ON events TO ${user}; COMMENT ON TABLE events IS 'It''s kept'`,
      `ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO ${stranger}`,
      `INSERT INTO events (id, who) VALUES (599, 1), (${idIn(0)}, NULL)`,
    );
    const files = () =>
      database.sql(
        "SELECT relfilenode FROM pg_class WHERE relname ~ '^(events|events_pkey|by_paid)(_old|)$' AND relfilenode <> 0 ORDER BY 1",
      );
    const before = [await shapeOf(database), await files()];
    const writer = await openSession(database.url);
    onTestFinished(() => writer.end());
    await writer.query('PREPARE add (bigint) AS INSERT INTO events (id, who) VALUES ($1, 1)');
    await writer.query('EXECUTE add (600)');

    expect((await convert(database, '--dry-run')).stdout).toContain('ATTACH PARTITION "public"."events_old"');
    expect(await database.sql('SELECT 1 FROM pg_inherits')).toEqual([]);
    expect(await convert(database)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Created events_old.'),
    });
    expect([await shapeOf(database), await files()]).toEqual(before);
    expect((await convert(database)).lines).toEqual([expect.stringContaining('has partitions until')]);

    await writer.query(`EXECUTE add (${idIn(70)})`);
    const url = await urlOf(database);
    expect(await runSql(url, 'SELECT "paid?" AS paid FROM events')).toEqual(Array(3).fill({ paid: 'no!' }));
    expect(await runSql(url, 'SELECT 1 FROM events_old')).toEqual([]);
    expect((await doctor(database.url)).faults).toEqual([]);
  });

  test('what would stay with the old table is refused by name, and a row beyond the bound leaves no check', async () => {
    const database = await usedDatabase(server);
    await database.sql(
      'CREATE TABLE events (id BIGINT PRIMARY KEY, number SERIAL, code INT UNIQUE)',
      'CREATE TABLE notes (event BIGINT REFERENCES events); CREATE VIEW recent AS SELECT id FROM events',
      `INSERT INTO events VALUES (${idIn(400)})`,
    );
    expect(await convert(database)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/notes_event_fkey.*view recent.*events_code_key lacks the ID/),
    });
    await database.sql('DROP VIEW recent; DROP TABLE notes; ALTER TABLE events DROP code');
    const before = await shapeOf(database);
    expect(await convert(database)).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('is violated by some row'),
    });
    expect(await shapeOf(database)).toEqual(before);

    // As after a kill.
    await database.sql(
      `ALTER TABLE events ADD CONSTRAINT snowlease_first_partition CHECK (id < ${idIn(30)}) NOT VALID`,
      'DELETE FROM events',
    );
    expect((await doctor(database.url)).faults).toEqual(['fail partitions']);
    await convert(database);
    expect((await doctor(database.url)).faults).toEqual([]);
  });
});
