// Validators and other tools go by a column's `dataType`. `customType` always sets it to "custom", which to them
// means any value. Drizzle's own statements do not read it.
import type { Column } from 'drizzle-orm';
import * as drizzle from 'drizzle-orm';

/** From Drizzle 1.0 a string can be said to hold a 64-bit integer, whose digits and range are then checked. */
export type IdDataType = 'string uint64' extends Column['dataType'] ? 'string uint64' : 'string';
const DATA_TYPE = 'extractExtendedColumnType' in drizzle ? 'string uint64' : 'string';

/** Wraps what `customType` returns. */
export function ofStrings<Builder>(custom: (name: string, config: never) => object) {
  return (name: string, config: object): Builder => {
    const builder = custom(name, config as never);
    Object.assign(Reflect.get(builder, 'config') as object, { dataType: DATA_TYPE });
    return builder as Builder;
  };
}
