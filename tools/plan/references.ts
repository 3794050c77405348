// Usage: references.ts mediawiki|sharetribe <its schema> [mysql] [mariadb]
// The schema is MediaWiki's maintenance/tables-generated.sql, or Sharetribe's db/structure.sql. This fills it with
// consistent rows, and counts the undeclared references that `plan --all` finds, misses and falsely suspects.
import { ok } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runSql } from '@snowlease/test-servers';
import { fail } from '../faults/command.ts';
import { seededRandom } from '../support/random.ts';
import { onEachServer } from './command.ts';
import { runScript, snowlease } from './programs.ts';
import { LABELS } from './reference-labels.ts';

const [name = '', file, ...servers] = process.argv.slice(2);
const labels = LABELS[name] ?? fail(`The schemas are ${Object.keys(LABELS).join(' and ')}.`);
const schema = readFileSync(
  resolve(process.env.INIT_CWD ?? '.', file ?? fail('Name the file with the schema.')),
  'utf8',
);

interface Column {
  tbl: string;
  col: string;
  type: string;
  size: string | null;
  nullable: string;
  extra: string;
}

const labelOf = ({ tbl, col }: Column) => `${tbl}.${col}`;
const isCounter = ({ extra }: Column) => extra.includes('auto_increment');
const targetOf = (column: Column) =>
  Object.entries(labels.references).find(
    ([, list]) => list.includes(column.col) || list.includes(labelOf(column)),
  )?.[0];
const isReference = (column: Column) =>
  targetOf(column) !== undefined || labelOf(column) in labels.polymorphic;

/**
 * Tables have 30 to 5,000 rows. Whatever its name, any other integer is a flag, a status, a count or a size, so that
 * it overlaps the keys. With no gaps in the keys, the values tell the least that they can.
 */
function rowsSql(columns: Column[], deletedShare: number): string {
  const random = seededRandom(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const tables = [...new Set(columns.map(({ tbl }) => tbl))];
  const numbered = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
  const keys = new Map(
    tables.map((table) => [
      table,
      numbered(Math.round(30 * 166 ** random())).filter(() => random() >= deletedShare),
    ]),
  );
  // Older rows have more children.
  const pick = (table: string) => keys.get(table)![Math.floor(random() ** 2 * keys.get(table)!.length)]!;
  const others = [
    () => below(2),
    () => below(6),
    () => Math.floor(-8 * Math.log(1 - random())),
    () => Math.floor(1e5 ** random()),
  ];

  const generatorOf = (column: Column): ((id: number) => string | number) => {
    const { tbl, col, type, size, nullable } = column;
    const kindOf = (tables: Record<string, string>, id: number) =>
      Object.entries(tables)[id % Object.keys(tables).length]!;
    const own = labels.polymorphic[labelOf(column)];
    const typed = Object.entries(labels.polymorphic).find(
      ([label, { typeColumn }]) => label.startsWith(`${tbl}.`) && typeColumn === col,
    );
    const target = targetOf(column);
    if (isCounter(column)) return (id) => id;
    if (own) return (id) => pick(kindOf(own.tables, id)[1]);
    if (typed) return (id) => `'${kindOf(typed[1].tables, id)[0]}'`;
    if (target) return () => (nullable === 'YES' && random() < 0.3 ? 'NULL' : pick(target));
    if (/int|float|double|decimal/.test(type)) return others[below(type === 'tinyint' ? 2 : others.length)]!;
    if (/char|binary/.test(type)) return (id) => `'${`x${id.toString(36)}`.slice(0, Number(size))}'`;
    return () => 'DEFAULT';
  };
  const inserts = tables.map((table) => {
    const own = columns.filter(({ tbl }) => tbl === table);
    const generators = own.map(generatorOf);
    const rows = keys.get(table)!.map((id) => `(${generators.map((generate) => generate(id)).join()})`);
    // A table with no counter skips the rows that repeat its primary key.
    return `INSERT IGNORE INTO \`${table}\` VALUES ${rows.join()};`;
  });
  return ["SET sql_mode = '', foreign_key_checks = 0;", ...inserts].join('\n');
}

await onEachServer(servers.length > 0 ? servers : ['mysql'], async ({ newDatabase, folder }) => {
  for (const deletedShare of [0, 0.1]) {
    const database = await newDatabase();
    // Random values would break other unique indexes, and the rows that were skipped would leave orphans.
    await runScript(database, schema.replace(/UNIQUE (?=KEY|INDEX)/g, ''));
    const columns = (await runSql(
      database.url,
      `SELECT table_name AS tbl, column_name AS col, data_type AS type, character_maximum_length AS size, is_nullable AS nullable, extra AS extra
       FROM information_schema.columns WHERE table_schema = DATABASE() ORDER BY table_name, ordinal_position`,
    )) as unknown as Column[];
    await runScript(database, rowsSql(columns, deletedShare));

    const { toCheck } = await snowlease(database, 'plan', '--all', '--out', folder);
    const evidence = new Map<string, string>(toCheck.map((doubt) => [doubt.subject, doubt.evidence]));
    const atRisk = columns
      .filter((column) => isReference(column) && /^(?:tiny|small|medium)?int$/.test(column.type))
      .map(labelOf);
    const found = atRisk.filter((label) => evidence.has(label));
    const wrong = [...evidence.keys()].filter((label) => !atRisk.includes(label));
    const ranks = (list: string[]) =>
      ['strong', 'likely', 'weak']
        .map((rank) => `${list.filter((label) => evidence.get(label) === rank).length} ${rank}`)
        .join(', ');
    console.log(`With ${deletedShare * 100}% of the rows deleted: ${atRisk.length} narrow references.`);
    console.log(
      `  Found ${found.length}: ${ranks(found)}. Missed: ${atRisk.filter((label) => !evidence.has(label)).join(' ') || 'none'}.`,
    );
    console.log(`  Falsely suspected ${wrong.length}: ${ranks(wrong)}. ${wrong.join(' ')}`);
    ok(found.length >= 0.95 * atRisk.length, 'Under 95% were found.');
  }
});
