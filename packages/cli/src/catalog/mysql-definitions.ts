import { sqlDialects } from '@snowlease/core/internal';
import { wideType } from './capacity.js';
import { tableLabel, type Column, type ForeignKey, type Table } from './model.js';
import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';

const { quote: name } = sqlDialects.mysql;

/**
 * Columns and foreign keys as SHOW CREATE TABLE prints them. MODIFY resets whatever it does not repeat, and
 * information_schema leaves some of that out, such as MariaDB's check on a column.
 */
export class Definitions {
  readonly #texts: ReadonlyMap<Table, string>;

  private constructor(texts: ReadonlyMap<Table, string>) {
    this.#texts = texts;
  }

  static async read(database: Database, tables: Iterable<Table>): Promise<Definitions> {
    const texts = new Map<Table, string>();
    await database.withSettings({ settings: { sql_mode: '', sql_quote_show_create: 1 } }, async () => {
      for (const table of tables) {
        const [row] = await database.select(`SHOW CREATE TABLE ${name(table.schema, table.name)}`);
        texts.set(table, String(row!['Create Table']));
      }
    });
    return new Definitions(texts);
  }

  /** The clause that gives the column room for an ID, and changes nothing else. */
  widen(column: Column): string {
    const rest = this.#after(column.table, `${name(column.name)} `);
    // A display width means something only with ZEROFILL.
    const type =
      column.width !== 'other' && column.type.includes('zerofill') ? /^\w+/ : /^\w+(?:\([\d,]+\))?/;
    return `MODIFY ${name(column.name)} ${rest.replace(type, (column.width === 'other' && wideType(column)) || 'bigint')}`;
  }

  /** The clause that leaves the column a BIGINT, with `replacement` in place of AUTO_INCREMENT. */
  stopCounting(column: Column, replacement = ''): string {
    const start = `MODIFY ${name(column.name)}`;
    return start + this.widen(column).slice(start.length).replace(' AUTO_INCREMENT', replacement);
  }

  /** Whether an enforced check keeps the column above 0. */
  refusesZero(column: Column): boolean {
    const checks = this.#texts.get(column.table)!.match(/ CHECK \((?!.*NOT ENFORCED).*/g) ?? [];
    const isBound = (rest: string) => /^(?:> \d|>= [1-9]|<> 0|between [1-9])/.test(rest);
    return checks.some((check) =>
      check
        .split(`${name(column.name)} `)
        .slice(1)
        .some(isBound),
    );
  }

  addForeignKey(key: ForeignKey): string {
    const start = `CONSTRAINT ${name(key.name)} FOREIGN KEY `;
    return `ADD ${start}${this.#after(key.table, start)}`;
  }

  /** Undefined for RESTRICT and NO ACTION. */
  action(key: ForeignKey, event: 'UPDATE' | 'DELETE'): string | undefined {
    const actions = this.addForeignKey(key).split('`)').at(-1)!;
    return new RegExp(`ON ${event} (CASCADE|SET NULL|SET DEFAULT)`).exec(actions)?.[1];
  }

  /** The name of an index on exactly the key's columns, unless an index has the key's own name. */
  otherIndexName(key: ForeignKey): string | undefined {
    const text = this.#texts.get(key.table)!;
    if (text.includes(`KEY ${name(key.name)} (`)) return undefined;
    const columns = `(${key.columns.map((column) => name(column.name)).join(',')})`;
    const indexes = [...text.matchAll(/^ {2}KEY `((?:[^`]|``)+)` (\(.*\)),?$/gm)];
    return indexes.find(([, , list]) => list === columns)?.[1]?.replaceAll('``', '`');
  }

  /** The rest of the line that starts so. A line break in a comment or a default is printed as an escape. */
  #after(table: Table, start: string): string {
    const [, rest] = this.#texts.get(table)!.split(`\n  ${start}`);
    if (rest === undefined) throw usageError(`${tableLabel(table)} changed while it was read. Plan again.`);
    return /^(?:`[^`]*`|'(?:[^'\\]|\\.)*'|[^\n])*/.exec(rest)![0].replace(/,$/, '');
  }
}
