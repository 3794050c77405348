// Drizzle passes a value in a condition through its column, which checks it. This covers the two cases that it misses.
import { PendingId } from '@snowlease/core/adapter';
import { is, isSQLWrapper, Param, Placeholder, SQL, sql, StringChunk, Subquery } from 'drizzle-orm';
import type { Column, Query, SQLChunk } from 'drizzle-orm';
import { markOf } from './tables.js';

const COMPARISON = /^(?:=|<>|[<>]=?|(?:not )?between|between and|not between and)$/;
const MEMBERSHIP = /^(?:not )?in$/;

/** A quick test, so that most statements are not searched. */
export function needsBinding({ sql: text, params }: Query, comparesAsDouble: boolean): boolean {
  // Drizzle's `is` takes long to say no to an object, so new IDs are passed over first.
  const isPlaceholder = (param: unknown) => !(param instanceof PendingId) && is(param, Placeholder);
  return params.some(isPlaceholder) || (comparesAsDouble && text.includes(' in ('));
}

/**
 * Binds each placeholder that is compared with an ID column to that column. On MySQL, it also casts the IDs in a list
 * that may hold null, which would be compared as doubles. Changes `statement` in place, and says whether it did.
 */
export function bindOperands(statement: SQL, comparesAsDouble: boolean): boolean {
  const chunks = statement.queryChunks;
  let changed = false;
  let column: Column | undefined;
  let operator = '';
  for (const [at, chunk] of chunks.entries()) {
    if (is(chunk, StringChunk)) operator = `${operator} ${[chunk.value].flat().join('').trim()}`.trim();
    else if (markOf(chunk)) [column, operator] = [chunk as Column, ''];
    else if (column && is(chunk, Placeholder) && COMPARISON.test(operator)) {
      chunks[at] = new Param(chunk, column);
      changed = true;
    } else if (column && Array.isArray(chunk) && MEMBERSHIP.test(operator)) {
      if (chunk.every((item) => is(item, Param) && item.value != null && !is(item.value, Placeholder)))
        continue;
      chunks[at] = chunk.map((item: SQLChunk) => exactMember(item, column!, comparesAsDouble));
      changed = true;
    } else {
      const inner = innerSqlOf(chunk);
      if (inner && bindOperands(inner, comparesAsDouble)) changed = true;
    }
  }
  return changed;
}

function exactMember(item: SQLChunk, column: Column, comparesAsDouble: boolean): SQLChunk {
  const bound = is(item, Placeholder) ? new Param(item, column) : item;
  return comparesAsDouble && is(bound, Param) ? sql`cast(${bound} as signed)` : bound;
}

function innerSqlOf(chunk: SQLChunk): SQL | undefined {
  if (is(chunk, Subquery)) return chunk._.sql;
  if (Array.isArray(chunk)) return new SQL(chunk);
  const inner = isSQLWrapper(chunk) ? chunk.getSQL() : undefined;
  // A table, a name or a value gives SQL that holds only itself.
  return inner?.queryChunks[0] === chunk ? undefined : inner;
}
