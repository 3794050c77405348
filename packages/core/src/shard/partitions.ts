import { SnowleaseError } from '../error.js';
import { assumedLayout } from '../id/assumed-layout.js';
import { geometryOf } from '../id/geometry.js';
import type { Layout } from '../id/layout.js';
import { firstIdFrom, span } from '../id/range.js';
import { isoTime, type TimeInput } from '../id/time.js';
import { sqlDialects, type DialectName } from '../sql/index.js';
import { dialectNamed } from '../store/dialect.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import { closePartitionsSql } from './open-partitions.js';

export interface PartitionOptions {
  table: string;
  /** The table's schema, or on MySQL its database. */
  schema?: string;
  /** MySQL only; PostgreSQL names it in `PARTITION BY RANGE`. Default `'id'`. */
  column?: string;
  /** Each UTC month that the span from `from` up to `to` touches gets a partition. */
  from: TimeInput;
  to: TimeInput;
  layout?: Layout;
  /** MySQL only: the table is partitioned already, and these months follow its last. */
  append?: boolean;
}

const OPTIONS = ['table', 'schema', 'column', 'from', 'to', 'layout', 'append'];
const MAX_MONTHS = 1200;
// PostgreSQL cuts a name at 63 bytes without a word, and a partition's `_2026_01` takes 8.
const MAX_TABLE_BYTES = 55;

interface Month {
  name: string;
  first: bigint;
  next: bigint;
}

/**
 * The statements that give a new table one partition a month, by ranges of its ID. It cannot see which partitions
 * exist, so leave the later months to the command `snowlease partitions`. Each partition is as closed as the table is
 * by then, so set up its grants and its row-level security first.
 *
 * @example
 * monthlyPartitionsSql('postgres', { table: 'messages', from: new Date('2026-01'), to: new Date('2027-01') });
 */
export function monthlyPartitionsSql(dialect: DialectName, options: PartitionOptions): string[] {
  refuseUnknownOptions(options, OPTIONS);
  const { schema, table, column = 'id' } = options;
  for (const [option, name] of Object.entries({ table, column, ...(schema !== undefined && { schema }) })) {
    if (typeof name !== 'string' || name === '') throw invalidOption(option, 'a name', name);
  }
  const statementOf = dialectNamed(dialect).name === 'postgres' ? postgresPartitions : mysqlPartitions;
  const months = monthsOf(options);
  return months.length === 0 ? [] : [statementOf(options, months)];
}

function postgresPartitions({ schema, table }: PartitionOptions, months: Month[]): string {
  if (new TextEncoder().encode(table).length > MAX_TABLE_BYTES) {
    throw invalidOption('table', `at most ${MAX_TABLE_BYTES} bytes long`, table);
  }
  const { quote } = sqlDialects.postgres;
  const parent = quote(schema, table);
  const creates = months.map(
    ({ name, first, next }) =>
      `CREATE TABLE IF NOT EXISTS ${quote(schema, `${table}_${name}`)} PARTITION OF ${parent} FOR VALUES FROM (${first}) TO (${next})`,
  );
  return closePartitionsSql(parent, { first: creates });
}

function mysqlPartitions(
  { schema, table, column = 'id', append }: PartitionOptions,
  months: Month[],
): string {
  const { quote } = sqlDialects.mysql;
  const partitions = [
    ...months.map(({ name, next }) => `PARTITION p${name} VALUES LESS THAN (${next})`),
    'PARTITION future VALUES LESS THAN MAXVALUE',
  ];
  const action = append ? 'REORGANIZE PARTITION future INTO' : `PARTITION BY RANGE (${quote(column)})`;
  return `ALTER TABLE ${quote(schema, table)} ${action} (\n  ${partitions.join(',\n  ')}\n)`;
}

function monthsOf({ from, to, layout = assumedLayout('monthlyPartitionsSql', 'time') }: PartitionOptions) {
  const geometry = geometryOf(layout);
  const [start, end] = span(from, to);
  const monthStart = (index: number) =>
    Date.UTC(new Date(start).getUTCFullYear(), new Date(start).getUTCMonth() + index);

  const months: Month[] = [];
  for (let index = 0; start < end && monthStart(index) < end; index++) {
    if (index === MAX_MONTHS) throw invalidOption('The span', `at most ${MAX_MONTHS} months`, isoTime(end));
    const name = isoTime(monthStart(index)).slice(0, 7);
    const first = firstIdFrom(geometry, monthStart(index));
    const next = firstIdFrom(geometry, monthStart(index + 1));
    if (first === next || geometry.tickAt(monthStart(index + 1)) > geometry.lastTick) {
      throw new SnowleaseError(
        'INVALID_OPTION',
        `${name} is outside the layout, whose epoch is ${isoTime(layout.epoch)} and whose end is ` +
          `${isoTime(geometry.endOf(geometry.lastTick))}.`,
      );
    }
    months.push({ name: name.replace('-', '_'), first, next });
  }
  return months;
}
