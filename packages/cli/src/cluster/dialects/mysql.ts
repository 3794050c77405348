import { groupBy } from '../../catalog/model.js';
import type { Field } from '../design.js';
import type { RowDialect, Value } from './dialect.js';

/** The variable by which a trigger knows that the writer is a move. */
export const MOVING = '@snowlease_moving';

/** The most that MySQL allows on every system. */
export const LONGEST_IDLE_SECONDS = 2_147_483;

const BYTES = /^(?:(?:var)?binary|\w*blob|bit|vector|geo\w+|(?:multi)?(?:point|linestring|polygon))\b/;
const SHORT = /^(?:\w*int|decimal|float|double|date|datetime|time|timestamp|year|bit)\b/;

export const isBytes = ({ type }: Field) => BYTES.test(type);

/** A FLOAT prints with six digits, and a DOUBLE with all that it has. */
export const inFull = ({ field, sql }: Value) => (/^float\b/.test(field.type) ? `${sql} + 0e0` : sql);

/** Text stays in its column's character set, so that a conversion which loses something shows as a difference. */
export const bytesOf = (value: Value) => `CAST(${inFull(value)} AS BINARY)`;

interface KeyForm {
  readonly types: RegExp;
  text(sql: string): string;
  constant(text: string): string;
  show?(text: string): string;
}

/** Numbers are written out, since MySQL compares a list of quoted ones as doubles. */
const KEY_FORMS: KeyForm[] = [
  { types: /^(?:\w*int|decimal|year)\b/, text: (sql) => `CONCAT(${sql})`, constant: String },
  // These sort by their numbers.
  { types: /^(?:enum|set|bit)\b/, text: (sql) => `CONCAT(${sql} + 0)`, constant: String },
  { types: /^(?:float|double)\b/, text: (sql) => `CONCAT(${sql} + 0e0)`, constant: String },
  // A trigger runs in its writer's time zone.
  {
    types: /^timestamp\b/,
    text: (sql) => `CONCAT(UNIX_TIMESTAMP(${sql}))`,
    constant: (text) => `FROM_UNIXTIME(${text})`,
  },
  { types: BYTES, text: (sql) => `HEX(${sql})`, constant: (text) => `X'${text}'` },
  {
    types: /^/,
    text: (sql) => `HEX(CONVERT(${sql} USING utf8mb4))`,
    constant: (text) => `_utf8mb4 X'${text}'`,
    show: (text) => Buffer.from(text, 'hex').toString(),
  },
];

const formOf = ({ type }: Field) => KEY_FORMS.find(({ types }) => types.test(type))!;

/** Comparisons of whole rows are avoided, since the servers use no index for some of them. */
function comparer(key: readonly Value[]) {
  const forms = key.map(({ field }) => formOf(field));
  return (texts: readonly string[], last: number, operator: string) =>
    key
      .slice(0, last + 1)
      .map(({ sql }, at) => `${sql} ${at === last ? operator : '='} ${forms[at]!.constant(texts[at]!)}`)
      .join(' AND ');
}

const UNIQUE_KEYS = `
  SELECT table_schema AS db, table_name AS tbl, index_name AS name, column_name AS col, sub_part AS prefix
  FROM information_schema.statistics WHERE table_schema = ? AND non_unique = 0 ORDER BY index_name, seq_in_index`;

const GENERATED = `
  SELECT table_schema AS db, table_name AS tbl, column_name AS col
  FROM information_schema.columns WHERE table_schema = ? AND generation_expression <> ''`;

export const mysql: RowDialect = {
  settings: {
    time_zone: '+00:00',
    // This lets every stored value be stored again, even a zero date.
    sql_mode: 'NO_AUTO_VALUE_ON_ZERO,ALLOW_INVALID_DATES',
    // One database waits in its transaction while another works.
    wait_timeout: LONGEST_IDLE_SECONDS,
  },
  unchecked: {
    settings: { foreign_key_checks: 0 },
    async around(database, work) {
      await database.run(`SET ${MOVING} = 1`);
      try {
        return await work();
      } finally {
        // This fails only if the session is gone, and the variable with it.
        await database.run(`SET ${MOVING} = NULL`).catch(() => {});
      }
    },
  },

  keyText: ({ field, sql }) => formOf(field).text(sql),
  showKey: (field, text) => formOf(field).show?.(text) ?? text,

  keyIn(key, texts) {
    if (key.length === 1) {
      const form = formOf(key[0]!.field);
      return `${key[0]!.sql} IN (${texts.map(([text]) => form.constant(text!)).join(', ')})`;
    }
    const compare = comparer(key);
    return `(${texts.map((each) => compare(each, key.length - 1, '=')).join(' OR ')})`;
  },

  keyAfter(key, texts) {
    const compare = comparer(key);
    return `(${key.map((_, at) => compare(texts, at, '>')).join(' OR ')})`;
  },

  digest(values) {
    // Long values are hashed one by one, since a joined text over max_allowed_packet would be NULL.
    const texts = values.map((value) =>
      SHORT.test(value.field.type) ? `HEX(${bytesOf(value)})` : `SHA2(${bytesOf(value)}, 256)`,
    );
    return `SHA2(CONCAT_WS(',', ${texts.map((text) => `COALESCE(${text}, '-')`).join(', ')}), 256)`;
  },

  size: (values) =>
    values.map(({ field, sql }) => (SHORT.test(field.type) ? 20 : `COALESCE(LENGTH(${sql}), 0)`)).join(' + '),

  async readFacts(database, tables) {
    const byTable = async (sql: string) => {
      const rows: Record<string, string | null>[] = [];
      for (const schema of new Set(tables.map((table) => table.schema)))
        rows.push(...((await database.select(sql, [schema])) as typeof rows));
      return groupBy(rows, ({ db, tbl }) => database.quote(db!, tbl!));
    };
    const [keys, generated] = [await byTable(UNIQUE_KEYS), await byTable(GENERATED)];
    return ({ schema, name }) => {
      const path = database.quote(schema, name);
      return {
        uniqueKeys: [...groupBy(keys.get(path) ?? [], (row) => row.name!)].map(([index, rows]) => ({
          name: index,
          columns: rows.flatMap(({ col }) => col ?? []),
          isPrimary: index === 'PRIMARY',
          isPlain: rows.every(({ col, prefix }) => col !== null && prefix === null),
        })),
        generated: generated.get(path)?.map(({ col }) => col!) ?? [],
        isPartition: false,
      };
    };
  },
};
