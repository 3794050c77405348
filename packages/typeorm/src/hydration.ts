import { intercept, roundingModel, unsafeDriver, wasRounded, type ModelCheck } from '@snowlease/core/adapter';
import type { DataSource, Driver } from 'typeorm';
import { isIdColumn, nameOf } from './model.js';

export const DRIVER_REMEDY =
  'With pg, remove parseInt8, `binary: true`, and any parser for type 20 in extra.types or pg.types.setTypeParser. ' +
  'With mysql2, leave supportBigNumbers on, and remove any typeCast that turns a LONGLONG into a number. ' +
  'A column that should be a number can have a transformer';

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

/** An exact driver may still give a bigint, or a number for a small ID. ID properties are strings regardless. */
export function hydrateIdsAsStrings(driver: Driver): void {
  intercept(driver, 'prepareHydratedValue', (hydrate) => (value: unknown, column): unknown => {
    if ((typeof value !== 'number' && typeof value !== 'bigint') || !isIdColumn(column)) {
      const read: unknown = hydrate(value, column);
      if (wasRounded(value, read) && !column.transformer) throw roundingModel(nameOf(column), MODEL_REMEDY);
      return read;
    }
    // pg's parsers are global, so one can be set after the driver was checked.
    if (typeof value === 'bigint' || Number.isSafeInteger(value)) return String(value);
    throw unsafeDriver('read an ID as a JavaScript number', DRIVER_REMEDY);
  });
}
