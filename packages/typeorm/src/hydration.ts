import { intercept, unsafeDriver } from '@snowlease/core/adapter';
import type { Driver } from 'typeorm';
import { isIdColumn } from './model.js';

export const DRIVER_REMEDY =
  'With pg, remove parseInt8, `binary: true`, and any parser for type 20 in extra.types or pg.types.setTypeParser. ' +
  'With mysql2, leave supportBigNumbers on, and remove any typeCast that turns a LONGLONG into a number. ' +
  'A column that should be a number can have a transformer';

/** An exact driver may still give a bigint, or a number for a small ID. ID properties are strings regardless. */
export function hydrateIdsAsStrings(driver: Driver): void {
  intercept(driver, 'prepareHydratedValue', (hydrate) => (value: unknown, column): unknown => {
    if ((typeof value !== 'number' && typeof value !== 'bigint') || !isIdColumn(column)) {
      return hydrate(value, column);
    }
    // pg's parsers are global, so one can be set after the driver was checked.
    if (typeof value === 'bigint' || Number.isSafeInteger(value)) return String(value);
    throw unsafeDriver('read an ID as a JavaScript number', DRIVER_REMEDY);
  });
}
