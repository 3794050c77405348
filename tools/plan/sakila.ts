// Usage: sakila.ts <a copy of github.com/jOOQ/sakila> [postgres] [mysql] [mariadb]
// Moves all of Sakila with the plan's files alone, and compares its rows, views and catalog after each.
import { deepEqual, equal, ok } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeId } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import { fail } from '../faults/command.ts';
import { onEachServer } from './command.ts';
import { columnFindings, dump, isMysql, runScript, snowlease } from './programs.ts';
import { readSakila, withWideKeys } from './sakila-files.ts';

const [given, ...servers] = process.argv.slice(2);
if (!given) fail('Name the folder that holds a copy of github.com/jOOQ/sakila.');
const source = resolve(process.env.INIT_CWD ?? '.', given);

/** A row for every table with a key, each under the newest rows of its parents. */
const NEW_ROWS = {
  country: "(country) VALUES ('New')",
  city: "(city, country_id) VALUES ('New', <country>)",
  address: "(address, district, phone, city_id) VALUES ('New', '', '', <city>)",
  staff: "(first_name, last_name, username, address_id, store_id) VALUES ('A', 'B', 'c', <address>, <store>)",
  store: '(manager_staff_id, address_id) VALUES (<staff>, <address>)',
  customer:
    "(first_name, last_name, create_date, store_id, address_id) VALUES ('A', 'B', NOW(), <store>, <address>)",
  actor: "(first_name, last_name) VALUES ('A', 'B')",
  category: "(name) VALUES ('New')",
  language: "(name) VALUES ('New')",
  film: "(title, language_id, original_language_id) VALUES ('New', <language>, <language>)",
  inventory: '(film_id, store_id) VALUES (<film>, <store>)',
  rental:
    '(rental_date, inventory_id, customer_id, staff_id) VALUES (NOW(), <inventory>, <customer>, <staff>)',
  // On PostgreSQL a rule sends this date to a child table.
  payment:
    "(amount, payment_date, rental_id, customer_id, staff_id) VALUES (1, '2007-02-02', <rental>, <customer>, <staff>)",
};

/** Stored code that takes, returns or copies a key as an integer, which the plan must list. */
const NARROW_CODE = [
  'film_in_stock',
  'film_not_in_stock',
  'get_customer_balance',
  'inventory_held_by_customer',
  'inventory_in_stock',
  'rewards_report',
];

await onEachServer(servers, async ({ newDatabase, folder }) => {
  const [database, expected] = [await newDatabase(), await newDatabase()];
  const { url } = database;
  const { schema, data } = readSakila(source, isMysql(url));
  await runScript(database, `${schema}\n${data}`);
  await runScript(expected, withWideKeys(schema));
  const relations = await runSql(
    url,
    `SELECT table_name AS name, table_type AS type FROM information_schema.tables
     WHERE table_schema = ${isMysql(url) ? 'DATABASE()' : "'public'"}`,
  );
  const before = await contents(url, relations);
  const views = relations.filter(({ type }) => type === 'VIEW').length;
  console.log(`${relations.length - views} tables and ${views} views, with ${before.length} rows in all.`);

  // As PLAN.md says: plan, take in the columns that surely hold a key, and plan again.
  const decisions = ['--decisions', join(folder, 'decisions.json')];
  const plan = (...args: string[]) =>
    snowlease(database, 'plan', '--all', ...args, ...decisions, '--out', folder);
  const also = (await plan()).toCheck.flatMap(({ kind, subject, evidence }) =>
    kind === 'column' && evidence === 'strong' ? ['--also', subject] : [],
  );
  const { keys, widened, toCheck } = await plan(...also);
  console.log(
    `${['plan --all', ...also].join(' ')}: ${keys.length} keys, ${widened.length} columns. For a person:`,
  );
  for (const { subject, reason } of toCheck) console.log(`  ${subject} ${reason}`);
  deepEqual(
    keys.toSorted(),
    Object.keys(NEW_ROWS)
      .map((table) => `${table}.${table}_id`)
      .toSorted(),
  );
  const listed = toCheck.map(({ subject }) => subject.split(' ')[1]);
  for (const name of [...NARROW_CODE, ...(isMysql(url) ? [] : ['payment_insert_p2007_02'])]) {
    ok(listed.includes(name), `${name} is not listed.`);
  }

  // The routines stay as they are, so that the catalog can be compared.
  await plan(...toCheck.flatMap(({ subject }) => ['--ignore', subject]));

  const catalog = (await dump(expected, 'schema')).replace(/ AUTO_INCREMENT=\d+/g, '');
  for (const step of ['1-widen', '2-switch', '3-finish']) {
    await runScript(database, readFileSync(join(folder, `${step}.sql`), 'utf8'));
    deepEqual(await contents(url, relations), before);
    const actual = (await dump(database, 'schema')).replace(/ AUTO_INCREMENT=\d+/g, '');
    if (step === '1-widen') equal(actual, catalog);
    else deepEqual(withoutCounters(actual), withoutCounters(catalog));
    console.log(`${step}.sql: every row and view is the same, and the catalog is as expected.`);
  }

  for (const [table, row] of Object.entries(NEW_ROWS)) {
    const newest = (name: string) => `(SELECT MAX(${name}_id) FROM ${name})`;
    const [stored] = await runSql(
      url,
      `INSERT INTO ${table} ${row.replace(/<(\w+)>/g, (_, parent) => newest(parent))}`,
      `SELECT ${newest(table)} AS id`,
    );
    ok(
      Math.abs(decodeId(String(stored!.id)).timestamp - Date.now()) < 60_000,
      `${table} got no Snowflake ID.`,
    );
  }
  const findings = await columnFindings(database, ...decisions);
  // Each column that --also took in is a primary key too.
  deepEqual(findings, Array(keys.length + also.length / 2).fill('ok'));
  console.log('A new row in each table got a Snowflake ID, and doctor --all passes every key.');
});

/** Each relation's rows as text, in which a number and its digits are the same. */
async function contents(url: string, relations: Record<string, unknown>[]) {
  const plain = (column: string, value) => {
    // These are a GROUP_CONCAT with no ORDER BY, whose order changes with the server's statistics.
    if (column === 'actors' || column === 'film_info')
      return value?.split(/[,;] (?=[\w-]+: )/).map(sortedItems);
    return typeof value === 'number' ? String(value) : value;
  };
  const all: string[] = [];
  for (const { name } of relations) {
    const rows = await runSql(url, `SELECT * FROM ${String(name)}`);
    all.push(...rows.map((row) => `${String(name)} ${JSON.stringify(row, plain)}`).toSorted());
  }
  return all;
}

function sortedItems(list: string): string {
  return list.split(/[:,] /).toSorted().join();
}

/** A dump's lines, less Snowlease's own objects and whatever says how a key is filled. */
function withoutCounters(schema: string): string[] {
  return schema
    .replace(/^(?:CREATE SEQUENCE|ALTER TABLE \S+_seq|CREATE TABLE `snowlease_)[^;]*;/gm, '')
    .replace(/^DELIMITER ;;\n[^]*?^DELIMITER ;$/gm, (program) =>
      program.includes('snowlease_') ? '' : program,
    )
    .replace(/nextval\(.*?\)|snowlease\.next_id\(\)/g, 'COUNTER')
    .replace(/(?<=^ {2}`\w+_id` bigint.* NOT NULL) (?:AUTO_INCREMENT|DEFAULT 0)/gm, '')
    .split('\n')
    .filter((line) => !/^(?:$|--|\/\*!\d+ SET )/.test(line));
}
