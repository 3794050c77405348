import { SnowleaseError } from '../error.js';
import { geometryOf } from '../id/geometry.js';
import { defaultLayout, type Layout } from '../id/layout.js';
import { firstIdFrom, span } from '../id/range.js';
import { isoTime, type TimeInput } from '../id/time.js';
import { dialectNamed, type DialectName } from '../store/dialect.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';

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
// PostgreSQL cuts a name at 63 bytes without a word, and `_2026_01` takes 8.
const MAX_TABLE_BYTES = 55;

/**
 * The statements that give a table one partition a month, by ranges of its ID.
 *
 * @example
 * monthlyPartitionsSql('postgres', { table: 'messages', from: new Date('2026-01'), to: new Date('2027-01') });
 */
export function monthlyPartitionsSql(dialect: DialectName, options: PartitionOptions): string[] {
  refuseUnknownOptions(options, OPTIONS);
  const grammar = dialectNamed(dialect);
  const quote = (option: string, name: unknown) => {
    if (typeof name !== 'string' || name === '') throw invalidOption(option, 'a name', name);
    return grammar.quote(name);
  };
  const prefix = options.schema === undefined ? '' : `${quote('schema', options.schema)}.`;
  const table = prefix + quote('table', options.table);
  const months = monthsOf(options);

  if (dialect === 'postgres') {
    if (new TextEncoder().encode(options.table).length > MAX_TABLE_BYTES) {
      throw invalidOption('table', `at most ${MAX_TABLE_BYTES} bytes long`, options.table);
    }
    return months.map(
      ({ name, first, next }) =>
        `CREATE TABLE IF NOT EXISTS ${prefix}${grammar.quote(`${options.table}_${name}`)} ` +
        `PARTITION OF ${table} FOR VALUES FROM (${first}) TO (${next})`,
    );
  }

  if (months.length === 0) return [];
  const partitions = [
    ...months.map(({ name, next }) => `PARTITION p${name} VALUES LESS THAN (${next})`),
    'PARTITION future VALUES LESS THAN MAXVALUE',
  ];
  const action = options.append
    ? 'REORGANIZE PARTITION future INTO'
    : `PARTITION BY RANGE (${quote('column', options.column ?? 'id')})`;
  return [`ALTER TABLE ${table} ${action} (\n  ${partitions.join(',\n  ')}\n)`];
}

function monthsOf({ from, to, layout = defaultLayout }: PartitionOptions) {
  const geometry = geometryOf(layout);
  const [start, end] = span(from, to);
  const monthStart = (index: number) =>
    Date.UTC(new Date(start).getUTCFullYear(), new Date(start).getUTCMonth() + index);

  const months: { name: string; first: bigint; next: bigint }[] = [];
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
