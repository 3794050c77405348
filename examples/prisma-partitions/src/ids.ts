import { defaultLayout, defineLayout } from '@snowlease/core';

/** An epoch earlier than any message that may be imported. Stored IDs depend on it, so it can never change. */
export const layout = defineLayout({ ...defaultLayout, epoch: Date.UTC(2020, 0, 1) });

/** Never leased to a live instance, so that IDs made for past times meet no other. */
export const backfillNodes: [number, number][] = [[992, 1023]];
