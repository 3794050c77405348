import { isPlain, isRow } from '@snowlease/core/adapter/internal';
import { isPrismaValue } from '../internals.js';

/** A deep copy, since IDs are parsed and filled in place. An instance of a class, such as a DTO, becomes a plain object. */
export function copyArguments(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyArguments);
  if (!isRow(value) || (!isPlain(value) && isPrismaValue(value))) return value;
  const entries: [string, unknown][] = [];
  // Prisma reads inherited properties too.
  for (const key in value) entries.push([key, copyArguments(value[key])]);
  return Object.fromEntries(entries);
}
