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

/**
 * The statements that give a new table one partition a month, by ranges of its ID. It cannot see which partitions
 * exist, so leave the later months to the command `snowlease partitions`.
 *
 * @example
 * monthlyPartitionsSql('postgres', { table: 'messages', from: new Date('2026-01'), to: new Date('2027-01') });
 */
export function monthlyPartitionsSql(dialect: DialectName, options: PartitionOptions): string[] {
  refuseUnknownOptions(options, OPTIONS);
  const { schema, table, column = 'id', append = false } = options;
  for (const [option, name] of Object.entries({ table, column, ...(schema !== undefined && { schema }) })) {
    if (typeof name !== 'string' || name === '') throw invalidOption(option, 'a name', name);
  }
  return dialectNamed(dialect).partitionSql({ schema, table, column, append, ranges: monthsOf(options) });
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
