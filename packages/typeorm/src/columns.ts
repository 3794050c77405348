import { SnowleaseError } from '@snowlease/core';
import { refuseUnknownOptions, type DatabaseMints } from '@snowlease/core/adapter/internal';
import { Column, type ColumnOptions, type ValueTransformer } from 'typeorm';

const OPTIONS = [
  'name',
  'primary',
  'primaryKeyConstraintName',
  'nullable',
  'unique',
  'unsigned',
  'select',
  'update',
  'comment',
  'default',
] as const;

/**
 * TypeORM's column options that apply to an ID.
 *
 * @example
 * const options: SnowflakeReferenceOptions = { name: 'author_id', nullable: true };
 */
export type SnowflakeReferenceOptions = Pick<ColumnOptions, (typeof OPTIONS)[number] | 'array'>;

/**
 * The options of a column that is filled on insert. `primary` defaults to true.
 *
 * @example
 * const options: SnowflakeColumnOptions = { shardFrom: 'customerId' };
 */
export interface SnowflakeColumnOptions extends Omit<SnowflakeReferenceOptions, 'array'> {
  /** The property, or the relation, whose shard each new ID is put on. The layout needs a `shard` field. */
  shardFrom?: string;
  /** Other writers get an ID from the database: `synchronize` and migrations keep what `snowlease install` gives a column. */
  databaseMints?: DatabaseMints;
}

type IdColumnDefinition = SnowflakeReferenceOptions & { type: 'bigint'; transformer: ValueTransformer };

export interface Mark {
  readonly filled: boolean;
  readonly shardFrom?: string | undefined;
  readonly databaseMints?: DatabaseMints | undefined;
}

// A transformer is the one option that reaches the column's metadata from decorators and EntitySchema alike.
const MARK = Symbol.for('snowlease.typeorm.mark');

export function markOf(transformer: ColumnOptions['transformer']): Mark | undefined {
  return transformer && MARK in transformer ? (transformer[MARK] as Mark) : undefined;
}

/**
 * A BIGINT column that gets a Snowflake ID on insert. It is the primary key unless `primary` is false.
 *
 * @example
 * class Order {
 *   @SnowflakeColumn() id!: string;
 * }
 */
export function SnowflakeColumn(options?: SnowflakeColumnOptions): PropertyDecorator {
  return Column(snowflakeColumn(options));
}

/**
 * `@SnowflakeColumn()` for an `EntitySchema`.
 *
 * @example
 * const columns = { id: snowflakeColumn() };
 */
export function snowflakeColumn(options: SnowflakeColumnOptions = {}): IdColumnDefinition {
  const { shardFrom, databaseMints, primary = true, ...others } = options;
  if (databaseMints && options.default !== undefined) {
    throw new SnowleaseError('INVALID_OPTION', 'A column with databaseMints can have no default of its own.');
  }
  return define({ ...others, primary }, { filled: true, shardFrom, databaseMints });
}

/**
 * Options for a BIGINT column that holds an ID from elsewhere: it is checked and kept exact, and never filled.
 * They suit `@Column()` and `EntitySchema`. The join column of a relation needs no mark.
 *
 * @example
 * const columns = { invoiceId: snowflakeReference({ nullable: true }) };
 */
export function snowflakeReference(options: SnowflakeReferenceOptions = {}): IdColumnDefinition {
  return define(options, { filled: false });
}

function define(options: SnowflakeReferenceOptions, mark: Mark): IdColumnDefinition {
  refuseUnknownOptions(options, [...(mark.filled ? ['shardFrom', 'databaseMints'] : ['array']), ...OPTIONS]);
  // withSnowflake() takes this transformer off again, so it runs only where that call is missing.
  const to = (value: unknown) => {
    if (value !== undefined || !mark.filled || options.default !== undefined) return value;
    throw new SnowleaseError(
      'INVALID_OPTION',
      'A Snowflake column has no value, and its data source fills none. Wrap the data source in withSnowflake().',
    );
  };
  const transformer = { to, from: (value: unknown) => value, [MARK]: mark };
  return { ...options, type: 'bigint', transformer };
}
