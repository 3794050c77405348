import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Sakila's scripts for an empty database of any name, from a copy of github.com/jOOQ/sakila. */
export function readSakila(folder: string, isMysql: boolean) {
  const read = (dialect: string, part: string) =>
    readFileSync(join(folder, `${dialect}-sakila-db`, `${dialect}-sakila-${part}.sql`), 'utf8').replaceAll(
      '\r\n',
      '\n',
    );
  const copies = read('postgres', 'insert-data-using-copy');
  if (!isMysql) return { schema: read('postgres', 'schema'), data: copies };
  const schema = read('mysql', 'schema').replace(/^(?:DROP SCHEMA|CREATE SCHEMA|USE) .*|\bsakila\./gm, '');
  return { schema, data: mysqlInserts(copies) };
}

/** The schema as it would be if it had been written with 64-bit keys. Sakila names every such column `…_id`. */
export function withWideKeys(schema: string): string {
  return schema.replace(/^CREATE TABLE [^;]*;/gm, (table) =>
    table.replace(/(?<=^\s+\w+_id )(?:integer|smallint|int)\b/gim, 'bigint'),
  );
}

const POSTGRES_ONLY = ['fulltext', 'activebool'];

/** Every server gets the same rows. */
function mysqlInserts(copies: string): string {
  const inserts = [...copies.matchAll(/^COPY public\.(\w+) \((.*)\) FROM stdin;\n([^]*?)\n\\\.$/gm)].map(
    ([, table, list, lines]) => {
      const columns = list!.split(', ');
      const shared = (items: string[]) =>
        items.filter((_, at) => !POSTGRES_ONLY.includes(columns[at]!)).join();
      const rows = lines!.split('\n').map((line) => `(${shared(line.split('\t').map(mysqlValue))})`);
      return `INSERT INTO ${table} (${shared(columns)}) VALUES ${rows.join(',\n')};`;
    },
  );
  return ['SET NAMES utf8mb4, foreign_key_checks = 0;', ...inserts].join('\n');
}

function mysqlValue(text: string): string {
  const word = new Map([
    ['\\N', 'NULL'],
    ['t', 'TRUE'],
    ['f', 'FALSE'],
  ]).get(text);
  // An array becomes a SET.
  return word ?? `'${(text.startsWith('{') ? text.replace(/[{}"]/g, '') : text).replaceAll("'", "''")}'`;
}
