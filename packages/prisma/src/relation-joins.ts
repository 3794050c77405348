// Before 7.4, Prisma's relation joins carry a BIGINT as a number in JSON, which rounds it. Separate queries are exact.
import { isPlain } from '@snowlease/core/adapter/internal';
import type { Model } from './schema.js';

const TAKES_STRATEGY = /^(?:find\w+|create|update|upsert|delete)$/;

/** Makes an operation load its relations by separate queries, if any of them has IDs. It changes `args` in place. */
export function avoidRelationJoins(model: Model, operation: string, args: unknown): void {
  if (isPlain(args) && TAKES_STRATEGY.test(operation) && loadsRelatedIds(model, args)) {
    args.relationLoadStrategy = 'query';
  }
}

function loadsRelatedIds(model: Model, args: unknown): boolean {
  const selection = isPlain(args) ? (args.select ?? args.include) : undefined;
  if (!isPlain(selection)) return false;
  return model.relations.some(({ field, target }) => {
    const hasIds = [...target.fields.values()].some(({ holdsIds }) => holdsIds);
    return selection[field] && (hasIds || loadsRelatedIds(target, selection[field]));
  });
}
