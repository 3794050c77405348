import { sqlDialects } from '@snowlease/core/internal';
import { groupBy } from '../../catalog/model.js';
import type { RowDialect, UniqueKey, Value } from './dialect.js';

/** The setting by which a trigger knows that the writer is a move. */
export const MOVING = 'snowlease.moving';

/** The settings on which a value's text depends. */
export const TEXT_SETTINGS = {
  DateStyle: 'ISO',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  extra_float_digits: 3,
  lc_monetary: 'C',
  bytea_output: 'hex',
};

const TABLES = `
  SELECT nspname AS schema, relname AS name, relispartition AS is_partition,
    ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid AND attgenerated <> '') AS generated,
    (SELECT json_agg(json_build_object(
        'name', i.relname, 'isPrimary', indisprimary,
        'isPlain', indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL,
        'columns', ARRAY(SELECT attname FROM unnest(indkey) WITH ORDINALITY k (number, place)
                         JOIN pg_attribute ON attrelid = indrelid AND attnum = number
                         WHERE place <= indnkeyatts ORDER BY place)) ORDER BY i.relname)
     FROM pg_index JOIN pg_class i ON i.oid = indexrelid
     WHERE indrelid = c.oid AND (indisunique OR indisexclusion)) AS unique_keys
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE relkind IN ('r', 'p', 'f')`;

const { literal } = sqlDialects.postgres;
const list = (values: readonly Value[]) => values.map(({ sql }) => sql).join(', ');
const typed = (key: readonly Value[], texts: readonly string[]) =>
  `(${key.map(({ field }, at) => `${literal(texts[at]!)}::${field.type}`).join(', ')})`;

export const postgres: RowDialect = {
  settings: {
    ...TEXT_SETTINGS,
    // A policy would hide rows from the copy. With this it is an error.
    row_security: 'off',
    // Rows are found by key, and a table that is being filled has no statistics to tell the planner so.
    enable_seqscan: 'off',
    jit: 'off',
    // One database waits in its transaction while another works.
    idle_in_transaction_session_timeout: 0,
  },
  unchecked: {
    settings: { session_replication_role: 'replica', [MOVING]: 'on' },
    around: (_, work) => work(),
  },

  keyText: ({ sql }) => `${sql}::text`,
  showKey: (_, text) => text,
  keyIn: (key, texts) =>
    key.length === 1
      ? `${list(key)} IN (${texts.map(([text]) => literal(text!)).join(', ')})`
      : `(${list(key)}) IN (VALUES ${texts.map((each) => typed(key, each)).join(', ')})`,
  keyAfter: (key, texts) => `(${list(key)}) > ${typed(key, texts)}`,
  digest: (values) => `encode(sha256(convert_to(ROW(${list(values)})::text, 'UTF8')), 'hex')`,
  size: (values) => `octet_length(ROW(${list(values)})::text)`,

  async readFacts(database) {
    const rows = await database.transaction({ settings: { jit: 'off' } }, () => database.select(TABLES));
    const byName = groupBy(rows, ({ schema, name }) => database.quote(schema as string, name as string));
    return ({ schema, name }) => {
      const [row] = byName.get(database.quote(schema, name)) ?? [];
      return {
        uniqueKeys: (row?.unique_keys ?? []) as UniqueKey[],
        generated: (row?.generated ?? []) as string[],
        isPartition: row?.is_partition === true,
      };
    };
  },
};
