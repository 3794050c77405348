import type * as internal from '@snowlease/core/internal';

/** The code under test. It is passed around, not imported, so that a sabotaged copy can take its place. */
export type Core = typeof internal;

export const loadCore = (): Promise<Core> => import('@snowlease/core/internal');
