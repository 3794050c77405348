import { SnowleaseError } from '@snowlease/core';
import {
  idFromDriver,
  intercept,
  isRounded,
  quoteLongIntegers,
  roundingModel,
  wasRounded,
  withLosslessReads,
} from '@snowlease/core/adapter/internal';
import type { ModelCheck, ReadPolicy } from '@snowlease/core/adapter/internal';
import type { DataSource, Driver, EntityTarget } from 'typeorm';
import { isIdColumn, nameOf } from './model.js';

/** Only a driver that the kit cannot repair is refused, such as pg-native or the older package `mysql`. */
export const DRIVER_REMEDY =
  'Remove the setting that reads a BIGINT as a number, or use pg or mysql2 themselves';

const MODEL_REMEDY =
  'Declare it as a string, with @Column(snowflakeReference()). If it holds no IDs, a transformer may make a number of it';

/** TypeORM parses a column whose type is `Number`, as a bare `@Column()` on a number has, whatever the table says. */
export function modelCheck({ entityMetadatas, driver }: DataSource): ModelCheck {
  const columns = entityMetadatas.flatMap(({ schema, database, tableName, columns }) =>
    columns.map((column) => {
      const hydrate = (id: string): unknown => driver.prepareHydratedValue(id, column);
      const read = column.type === Number ? Number : column.transformer && hydrate;
      const place = { schema: schema ?? database, table: tableName, column: column.databaseName };
      return { ...place, label: nameOf(column), holdsIds: isIdColumn(column), read };
    }),
  );
  return { columns, remedy: MODEL_REMEDY };
}

/** Makes TypeORM's connections round no integer, and its entities hold each ID as a string, however small. */
export function readLosslessly(driver: Driver, policy: ReadPolicy): void {
  for (const name of ['obtainMasterConnection', 'obtainSlaveConnection'] as const) {
    intercept(driver, name, (obtain: () => Promise<object>) => async () => {
      const obtained = await obtain();
      if (!Array.isArray(obtained)) return obtained && withLosslessReads(obtained, policy);
      // PostgreSQL's comes with the function that releases it.
      const [connection, release] = obtained as [object, () => void];
      try {
        return [withLosslessReads(connection, policy), release];
      } catch (refusal) {
        release();
        throw refusal;
      }
    });
  }
  // TypeORM parses these itself.
  const jsonTexts: unknown[] = [
    'simple-json',
    ...(driver.options.type === 'better-sqlite3' ? ['json', 'jsonb'] : []),
  ];
  intercept(driver, 'prepareHydratedValue', (hydrate) => (value: unknown, column): unknown => {
    if (typeof value !== 'string' && isIdColumn(column)) return idFromDriver(value);
    const isJson = typeof value === 'string' && jsonTexts.includes(column.type);
    const read: unknown = hydrate(isJson ? quoteLongIntegers(value, policy.isIdName) : value, column);
    if (wasRounded(value, read) && !column.transformer) throw roundingModel(nameOf(column), MODEL_REMEDY);
    return read;
  });
}

/** For the arguments and the result of `maximum` or `minimum`, which TypeORM parses as a float. */
export function checkAggregate(dataSource: DataSource, [target, property]: unknown[], result: unknown) {
  const entity = isRounded(result) ? dataSource.getMetadata(target as EntityTarget<object>) : undefined;
  const column = entity?.findColumnWithPropertyPathStrict(String(property));
  if (!column || !isIdColumn(column)) return result;
  throw new SnowleaseError(
    'ID_PRECISION_LOST',
    `maximum() and minimum() give a JavaScript number, which would round ${nameOf(column)}. ` +
      "Use the query builder, as in select('MAX(o.id)', 'id').getRawOne().",
  );
}
