import { expect } from 'vitest';

/** Two IDs that are equal as JavaScript numbers. */
export const A = '319807291392151557';
export const B = '319807291392151558';

export const digitsOf = (rows) => rows.map((row) => String(row.id));

export function expectIncreasing(ids: (bigint | string)[]) {
  const firstOutOfOrder = ids.findIndex((id, index) => index > 0 && BigInt(id) <= BigInt(ids[index - 1]!));
  expect(firstOutOfOrder).toBe(-1);
}

/** Matches a `SnowleaseError`. */
export const errorWith = (code: string, message: string | RegExp = '') =>
  expect.objectContaining({
    name: 'SnowleaseError',
    code,
    message: typeof message === 'string' ? expect.stringContaining(message) : expect.stringMatching(message),
  });
