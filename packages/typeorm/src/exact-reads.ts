import { SnowleaseError } from '@snowlease/core';
import { FIRST_UNSAFE_INTEGER } from '@snowlease/core/adapter';
import type { DataSource } from 'typeorm';
import { isIdColumn } from './model.js';

/** Refuses a driver that rounds BIGINTs, whichever setting causes it. Returns the server's version. */
export async function probeDriver(dataSource: DataSource): Promise<string> {
  const [row] = await dataSource.query<{ id: unknown; version: string }[]>(
    `SELECT ${FIRST_UNSAFE_INTEGER} AS id, version() AS version`,
  );
  if (!row || String(row.id) !== FIRST_UNSAFE_INTEGER) throw roundingDriver(dataSource);
  return row.version;
}

/** An exact driver may still give a bigint, or a number for a small ID. ID properties are strings regardless. */
export function hydrateIdsAsStrings(dataSource: DataSource): void {
  const { driver } = dataSource;
  const hydrate = driver.prepareHydratedValue.bind(driver);
  driver.prepareHydratedValue = (value: unknown, column): unknown => {
    if ((typeof value !== 'number' && typeof value !== 'bigint') || !isIdColumn(column)) {
      return hydrate(value, column);
    }
    // pg's parsers are global, so one can be set after the probe.
    if (typeof value === 'number' && !Number.isSafeInteger(value)) throw roundingDriver(dataSource);
    return String(value);
  };
}

function roundingDriver({ options }: DataSource): SnowleaseError {
  const remedy =
    options.type === 'postgres'
      ? 'Remove parseInt8, and any parser for type 20 in extra.types or pg.types.setTypeParser'
      : 'Leave supportBigNumbers on, and remove any typeCast that turns a LONGLONG into a number';
  return new SnowleaseError(
    'UNSAFE_DRIVER',
    `The driver reads a BIGINT as a JavaScript number, which rounds IDs. ${remedy}. ` +
      'A column that should be a number can have a transformer.',
  );
}
