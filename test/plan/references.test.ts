// References that no foreign key declares, and the switch that waits for a decision on each.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dump, tryScript } from '../../tools/plan/programs.ts';
import { doctor, limitedUser } from '../cli/run.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { decisionsIn, folderForTest, numbersUpTo, plan, settledPlan, smallShop, tryPlan } from './tools.ts';

const ranked = (toCheck) => toCheck.map(({ evidence, subject }) => `${evidence} ${subject}`);

describe.each(realServers)('on $name', (server) => {
  const isPostgres = server.dialect === 'postgres';
  const counter = `${isPostgres ? 'SERIAL' : 'INT AUTO_INCREMENT'} PRIMARY KEY`;

  /** 600 documents, whose numbers have gaps if `step` is above 1. */
  async function wiki(step = 1) {
    const database = await databaseForTest(server);
    await database.sql(
      `CREATE TABLE doc (doc_id ${counter})`,
      `INSERT INTO doc SELECT n * ${step} FROM ${numbersUpTo(600)}`,
    );
    return database;
  }

  test('names and values find references of every type, and rank them above quantities and statuses', async () => {
    const database = await wiki();
    await database.sql(
      `CREATE TABLE edit (ed_doc INT, latest INT, approver INT, dock_id VARCHAR(11), amount_id DECIMAL(10, 0), source DOUBLE PRECISION,
         reportable_type VARCHAR(40), reportable_id INT, quantity INT, status INT, mode INT, outside INT, tax DECIMAL(6, 2),
         country_id VARCHAR(2), roomy_doc VARCHAR(20), wide_doc BIGINT ${isPostgres ? ', seen INT[]' : ''})`,
      `INSERT INTO edit SELECT n, 601 - n, n % 90, CONCAT(n), n, n, 'Wiki::Doc', n, n, n % 5, n % 4, n * 1000, n / 7.0, 'de', CONCAT(n), n
         ${isPostgres ? ', ARRAY[n, NULL, 1]' : ''} FROM ${numbersUpTo(580)}`,
    );
    const { toCheck, read } = await plan(database, ['--all']);
    expect(ranked(toCheck)).toEqual([
      'strong edit.ed_doc',
      'strong edit.reportable_id',
      ...['latest', 'dock_id', 'amount_id', 'source', ...(isPostgres ? ['seen'] : [])].map(
        (name) => `likely edit.${name}`,
      ),
      'weak edit.approver',
    ]);
    expect(read('PLAN.md')).toMatch(
      /almost surely[^]*named like `doc.doc_id`, whose values it holds[^]*Little speaks[^]*edit.approver/,
    );
  });

  test("a column that skips a key's gaps is found under any name, even in the newest rows of a long table alone", async () => {
    const database = await wiki(3);
    await database.sql(
      'CREATE TABLE edit (a INT, b INT, amount INT, spread INT, PRIMARY KEY (b, a))',
      `INSERT INTO edit SELECT 0, n + 9000, CASE WHEN n > 4900 THEN (n - 4900) * 3 END, n % 1800 FROM ${numbersUpTo(5000)}`,
    );
    expect(ranked((await plan(database, ['--all'])).toCheck)).toEqual(['strong edit.amount']);
  });

  test('a column that is named after a key which stays, and holds its values, is in no doubt', async () => {
    const database = await wiki();
    await database.sql(
      `CREATE TABLE authors (id ${counter})`,
      `INSERT INTO authors SELECT n FROM ${numbersUpTo(100)}`,
      'CREATE TABLE edit (author_id INT, other_author_id INT)',
      `INSERT INTO edit SELECT 1 + n % 100, n FROM ${numbersUpTo(500)}`,
    );
    expect(ranked((await plan(database, ['--column', 'doc.doc_id'])).toCheck)).toEqual([
      'likely edit.other_author_id',
    ]);
  });

  test('the switch waits for each doubt, the decisions outlast the run, and doctor reads them', async () => {
    const database = await wiki();
    const collation = isPostgres ? '"C"' : 'utf8mb4_bin';
    await database.sql(
      `CREATE TABLE edit (ed_doc INT, reportable_type VARCHAR(9), reportable_id INT, dock_id VARCHAR(11) COLLATE ${collation},
         doc_ref DECIMAL(12, 2), ticket_id INT)`,
      "INSERT INTO edit VALUES (7, 'Doc', 7, '7', 7, 7)",
    );
    const folder = folderForTest();
    const also = ['ed_doc', 'reportable_id', 'dock_id', 'doc_ref'].flatMap((name) => [
      '--also',
      `edit.${name}`,
    ]);
    const first = await plan(database, ['--all', ...also], folder);
    await first.run('1-widen');
    const before = await dump(database, 'schema');
    expect(before).toMatch(new RegExp(`dock_id.*\\(20\\).*${collation}`));
    expect((await tryScript(database, first.read('2-switch.sql'), false)).stderr).toContain(
      'Still open: edit.ticket_id',
    );
    expect(await dump(database, 'schema')).toBe(before);

    await plan(database, ['--all', '--ignore', ' Edit . TICKET_ID '], folder);
    const { toCheck, run, read } = await plan(database, ['--all'], folder);
    expect([toCheck, read('PLAN.md')]).toEqual([[], expect.stringContaining('- [x] `edit.ticket_id`')]);
    await run('1-widen', '2-switch', '3-finish');
    await database.sql(
      `INSERT INTO doc ${isPostgres ? 'DEFAULT VALUES' : 'VALUES ()'}`,
      "INSERT INTO edit SELECT MAX(doc_id), 'Doc', MAX(doc_id), CONCAT(MAX(doc_id)), MAX(doc_id), 0 FROM doc",
    );
    const joined =
      'ed_doc = doc_id AND reportable_id = doc_id AND dock_id = CONCAT(doc_id) AND doc_ref = doc_id';
    expect(await database.sql(`SELECT doc_id FROM edit JOIN doc ON ${joined}`)).toHaveLength(2);
    expect((await doctor(database.url, ['--all', ...decisionsIn(folder)])).faults).toEqual([]);
    expect((await doctor(database.url, ['--all'])).faults).toEqual(['warn column']);
  });

  test('doctor finds what was missed or added after the switch, and what was decided and never widened', async () => {
    const database = await wiki();
    await (await plan(database, ['--all'])).run('1-widen', '2-switch', '3-finish');
    await database.sql(
      'CREATE TABLE edit (ed_doc INT, reportable_type VARCHAR(9), reportable_id INT, dock_id VARCHAR(11), latest INT)',
      "INSERT INTO edit VALUES (7, 'Doc', 7, '7', 500), (7, 'Doc', 7, '7', 2147483647)",
    );
    const found = await doctor(database.url, ['--all', '--strict']);
    expect(found.faults).toEqual(['fail column', 'fail column', 'fail column', 'warn column']);
    expect(found.message('column')).toMatch(
      /ed_doc .*\n.*reportable_id .*\n.*latest .* may have been cut.*\n.*dock_id /,
    );

    const ignore = ['reportable_id', 'dock_id', 'latest'].flatMap((name) => ['--ignore', `edit.${name}`]);
    const { folder, run } = await plan(database, [
      '--column',
      'doc.doc_id',
      '--also',
      'edit.ed_doc',
      ...ignore,
    ]);
    const decided = await doctor(database.url, ['--all', ...decisionsIn(folder)]);
    expect([decided.faults, decided.message('column')]).toEqual([
      ['fail column'],
      expect.stringContaining('ed_doc holds a key'),
    ]);
    await run('1-widen');
    expect((await doctor(database.url, ['--all', ...decisionsIn(folder)])).faults).toEqual([]);
  });

  test('a decision holds for its keys alone, can be changed, and is refused if it is misspelt or its file is broken', async () => {
    const database = await smallShop(server);
    await database.sql('CREATE TABLE notes (thing_id INT, float_id DOUBLE PRECISION)');
    const folder = folderForTest();
    const file = join(folder, 'decisions.json');
    const planFor = (key: string, ...args: string[]) => plan(database, ['--column', key, ...args], folder);
    for (const [args, reason] of [
      [['--ignore', 'notes.thign_id'], 'names no doubt'],
      [['--ignore', 'notes.thing_id', '--also', 'notes.thing_id'], 'both'],
      [['--also', 'notes.float_id'], 'by hand'],
    ] as const) {
      expect(await tryPlan(database, ['--all', ...args], folder)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(reason),
      });
    }
    expect(existsSync(file)).toBe(false);

    await planFor('orders.id', '--also', 'notes.thing_id', '--ignore', 'notes.float_id');
    writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    expect((await planFor('orders.id')).widened).toContain('notes.thing_id');
    expect(await planFor('orders.id', '--ignore', 'notes.thing_id')).toMatchObject({
      widened: ['orders.id'],
      toCheck: [],
    });
    expect(await planFor('orders.id')).toMatchObject({ widened: ['orders.id'], toCheck: [] });
    expect((await planFor('customers.id')).toCheck).toHaveLength(2);
    writeFileSync(file, '{ "ignore": [] }');
    expect(await tryPlan(database, ['--all'], folder)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('cannot be read'),
    });
  });

  test('a narrowing cast holds the switch, and doctor names it', async () => {
    const database = await smallShop(server);
    const casts = isPostgres
      ? {
          'default owner on files':
            "ALTER TABLE files ALTER owner SET DEFAULT current_setting('app.who')::int",
          'index by_customer on files': "CREATE INDEX by_customer ON files (((doc->>'customer_id')::int))",
          'policy own on files': "CREATE POLICY own ON files USING (owner = current_setting('app.org')::int)",
          'view short': 'CREATE VIEW short AS SELECT (id + 0)::varchar(11) AS id FROM orders',
        }
      : { 'view short': 'CREATE VIEW short AS SELECT CAST(id AS CHAR(11)) AS id FROM orders' };
    await database.sql(
      'CREATE TABLE files (doc JSON, owner BIGINT)',
      ...Object.values(casts),
      ...(isPostgres ? ["CREATE INDEX by_size ON files (((doc->>'size')::int))"] : []),
    );
    const { toCheck } = await plan(database, ['--all']);
    expect(toCheck.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual(
      Object.keys(casts).map((subject) => `cast ${subject}`),
    );
    const { run, folder } = await settledPlan(database, ['--all']);
    await run('1-widen', '2-switch', '3-finish');
    expect((await doctor(database.url, ['--all'])).faults).toHaveLength(toCheck.length);
    expect((await doctor(database.url, ['--all', ...decisionsIn(folder)])).faults).toEqual([]);
  });

  test('old keys below 0 are named, and outlast every step', async () => {
    const database = await smallShop(server);
    await database.sql('INSERT INTO customers VALUES (-1)');
    const { stderr, read, run } = await plan(database, ['--all']);
    expect([stderr, read('PLAN.md')]).toEqual(
      Array(2).fill(expect.stringMatching(/below 0 are in `?customers.id`?\./)),
    );
    await run('1-widen', '2-switch', '3-finish');
    await database.sql(
      'INSERT INTO customers VALUES (-2)',
      'INSERT INTO orders (customer_id) VALUES (-1), (-2)',
    );
    expect((await doctor(database.url, ['--all'])).faults).toEqual([]);
  });

  test.runIf(isPostgres)('doctor says which rows it could not search', async () => {
    const { user, urlOf } = await limitedUser(server);
    const database = await smallShop(server);
    await (await plan(database, ['--all'])).run('1-widen', '2-switch', '3-finish');
    await database.sql(
      'CREATE TABLE guarded (latest INT)',
      'ALTER TABLE guarded ENABLE ROW LEVEL SECURITY',
      `GRANT SELECT ON ALL TABLES IN SCHEMA public TO ${user}`,
    );
    expect((await doctor(await urlOf(database), ['--all'])).message('column')).toContain(
      'table guarded has rows that this user may not read',
    );
  });
});
