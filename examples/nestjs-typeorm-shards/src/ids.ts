import { defineId, type IdOf } from '@snowlease/core';
import { readKeys } from './config';

const keys = readKeys();

// Sealed, so that a customer cannot tell from them how many orders the shop takes, or guess another's.
export const orderId = defineId('ord', { keys });
export const itemId = defineId('itm', { keys });
// Plain, because they come from another service, which does not have these keys.
export const customerId = defineId('cus');

export type OrderId = IdOf<typeof orderId>;
export type ItemId = IdOf<typeof itemId>;
export type CustomerId = IdOf<typeof customerId>;
