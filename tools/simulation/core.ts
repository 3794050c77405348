import type * as internal from '@snowlease/core/internal';

/** The code under test. It is passed around, not imported, so that a sabotaged copy can take its place. */
export type Core = typeof internal;

/** The folder of core's built modules. */
export const BUILT = new URL('./', import.meta.resolve('@snowlease/core'));

export function loadCore(folder = BUILT): Promise<Core> {
  return import(new URL('internal/index.js', folder).href);
}
