import { SnowleaseError, type IdDefinition } from '@snowlease/core';

/** Decorators run while files are being imported, so a circular import makes their argument undefined. */
export function requireDefinition(
  caller: string,
  definition: Pick<IdDefinition, 'decode'> | undefined,
): void {
  if (typeof definition?.decode === 'function') return;
  throw new SnowleaseError(
    'INVALID_OPTION',
    `${caller} must be given a result of defineId. If it was, look for a circular import.`,
  );
}
