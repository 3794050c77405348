import { parseId, SnowleaseError } from '@snowlease/core';
import { z } from 'zod';

/** Gives the ID as plain digits. A JSON number beyond 2^53 is refused, since it has been rounded. */
export const Id = z.unknown().transform((value, context) => {
  try {
    return String(parseId(value));
  } catch (error) {
    if (!(error instanceof SnowleaseError)) throw error;
    context.addIssue(error.message);
    return z.NEVER;
  }
});

const NewItem = z.strictObject({
  sku: z
    .string()
    .trim()
    .regex(/^[\w.-]{1,64}$/, 'Expected 1 to 64 letters, digits, _, . and -'),
  quantity: z.int().min(1).max(1_000_000),
});

export const NewOrder = z.strictObject({ customerId: Id, items: z.array(NewItem).min(1).max(100) });
export type NewOrder = z.infer<typeof NewOrder>;

export const Page = z.strictObject({
  before: Id.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(20),
});
export type Page = z.infer<typeof Page>;
