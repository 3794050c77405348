import { Injectable } from '@nestjs/common';
import type { Snowflake } from '@snowlease/core';
import { InjectIds } from './token.js';

interface Health {
  status: 'up' | 'down';
  node: number | undefined;
  reservedUntil: string | undefined;
  /** The code of the last failure. Its message may name hosts and users, and health routes are often public. */
  lastError: string | undefined;
}

/**
 * Tells whether the source can mint, in the form that `@nestjs/terminus` takes. It never waits for the database.
 *
 * @example
 * declare const indicator: SnowleaseHealthIndicator;
 * indicator.check('ids'); // { ids: { status: 'up', node: 7, reservedUntil: '2026-03-01T12:00:30.000Z' } }
 */
@Injectable()
export class SnowleaseHealthIndicator {
  readonly #ids: Pick<Snowflake, 'status'>;

  constructor(@InjectIds() ids: Pick<Snowflake, 'status'>) {
    this.#ids = ids;
  }

  check<Key extends string = 'snowlease'>(key = 'snowlease' as Key): Record<Key, Health> {
    const { canMint, node, reservedUntil, lastError } = this.#ids.status;
    const health: Health = {
      status: canMint ? 'up' : 'down',
      node,
      reservedUntil: reservedUntil === undefined ? undefined : new Date(reservedUntil).toISOString(),
      lastError: lastError?.code,
    };
    return { [key]: health } as Record<Key, Health>;
  }
}
