import { Inject } from '@nestjs/common';

/**
 * The token under which `SnowleaseModule` provides the source of IDs.
 *
 * @example
 * const provider = { provide: 'FIRST_ID', inject: [SNOWFLAKE_IDS], useFactory: (ids: Snowflake) => ids.next() };
 */
export const SNOWFLAKE_IDS = Symbol.for('snowlease.nestjs.ids');

/**
 * Injects the source of IDs.
 *
 * @example
 * class OrdersService {
 *   constructor(@InjectIds() private readonly ids: Snowflake) {}
 * }
 */
export function InjectIds(): PropertyDecorator & ParameterDecorator {
  return Inject(SNOWFLAKE_IDS);
}
