// Drizzle passes a value through its column only where the two are compared directly, and always sends an ID as a
// string. This checks the other operands too, and has them all sent as integers where that matters.
import { eachId, operandTextFor, type AdapterDialect } from '@snowlease/core/adapter/internal';
import {
  Column,
  entityKind,
  is,
  isSQLWrapper,
  Param,
  Placeholder,
  SQL,
  StringChunk,
  Subquery,
} from 'drizzle-orm';
import type { SQLChunk } from 'drizzle-orm';
import { noteColumnsOf, textOf } from './columns.js';
import { valueOf } from './rows.js';
import { arrayOfIds, markOf } from './tables.js';

/** The text between an ID and its operand. `?` stands for the first bound of a range. */
const COMPARISON = /^\s*(?:[<>!]?=|[<>]|<>|@>|<@|&&|(?:not )?(?:in|between(?:\s*\?\s*and)?))\s*$/i;
/** After this, a column is only a part of what is compared, as in `'INV-' || id = …`. */
const ENDS_IN_OPERATOR = /[-+*/%&|^]\s*$/;
/** The text of an expression that gives one of its arguments. */
const CHOICE = /^\s*(?:(?:min|max|coalesce|ifnull|nullif|greatest|least)?\([\s\d,]*\))?\s*$/i;

type Entity<Instance> = (new (...args: never[]) => Instance) & { readonly [entityKind]: string };

/** Drizzle's `is` for a class with no subclasses. That takes long to say no, and every chunk of a statement comes here. */
function isExactly<Instance>(chunk: unknown, type: Entity<Instance>): chunk is Instance {
  return kindOf(chunk) === type[entityKind];
}

function kindOf(chunk: unknown): string | undefined {
  return (chunk as { constructor?: Entity<object> } | null | undefined)?.constructor?.[entityKind];
}

/** Changes a statement's chunks in place. A second call changes nothing more. */
export function bindOperands(chunks: SQLChunk[], dialect: AdapterDialect): void {
  let left: SQLChunk;
  let operator = '';
  for (let at = 0; at < chunks.length; at++) {
    const chunk = chunks[at];
    if (isExactly(chunk, StringChunk)) {
      operator += chunk.value.length === 1 ? chunk.value[0] : String(chunk.value);
      continue;
    }
    if (left && operator && COMPARISON.test(operator)) {
      if (Array.isArray(chunk)) chunks[at] = chunk.map((each: unknown) => exactOperand(each, left, dialect));
      else if (!/in\s*$/i.test(operator)) chunks[at] = exactOperand(chunk, left, dialect);
      operator += '?';
    } else {
      left = operator && ENDS_IN_OPERATOR.test(operator) ? undefined : chunk;
      operator = '';
    }
    const inner = isExactly(chunk, Param) ? checkElements(chunk) : chunksIn(chunk);
    if (inner) bindOperands(inner, dialect);
  }
}

/** Drizzle passes an array's elements through a column that may have no name to put in an error. */
function checkElements({ value, encoder }: Param): undefined {
  if (!Array.isArray(value) || !is(encoder, Column) || !arrayOfIds(encoder)) return;
  eachId(value, (id) => operandTextFor(encoder.name, id));
}

function chunksIn(chunk: SQLChunk): SQLChunk[] | undefined {
  if (Array.isArray(chunk)) return chunk;
  if (isExactly(chunk, SQL)) return chunk.queryChunks;
  if (!kindOf(chunk)) return undefined;
  if (is(chunk, Subquery)) return chunk._.sql.queryChunks;
  noteColumnsOf(chunk);
  const inner = isSQLWrapper(chunk) ? chunk.getSQL().queryChunks : undefined;
  // A table, a column or a name gives SQL that holds only itself.
  return inner?.length === 1 && kindOf(inner[0]) === kindOf(chunk) ? undefined : inner;
}

/** The ID column that a chunk is, or takes its value from. */
function idColumnIn(chunk: unknown): Column | undefined {
  if (is(chunk, Column)) return markOf(chunk) && chunk;
  if (is(chunk, SQL.Aliased)) return idColumnIn(chunk.sql);
  if (!is(chunk, SQL)) {
    const [only, another] = Object.values((chunk as Partial<Subquery> | null)?._?.selectedFields ?? {});
    return only && !another ? idColumnIn(only) : undefined;
  }
  const isInteger = (each: unknown) => typeof each === 'number' || typeof each === 'bigint';
  const parts = chunk.queryChunks.filter((each) => !is(each, StringChunk) && !isInteger(valueOf(each)));
  const text = textOf(chunk.queryChunks.filter((each) => is(each, StringChunk)));
  const columns = CHOICE.test(text) ? parts.map(idColumnIn) : [];
  // `min` and `max` read their result as their column does, and so does SQL with `mapWith(column)`.
  return (columns.every(Boolean) && columns[0]) || idColumnIn(Reflect.get(chunk, 'decoder'));
}

function exactOperand(operand: unknown, left: SQLChunk, { integerCast }: AdapterDialect): SQLChunk {
  const column = idColumnIn(left);
  // Beside the column itself, a plain value is in the application's own SQL, since Drizzle would have bound it.
  const isUnbound = isExactly(operand, Placeholder) || (column !== left && typeof operand !== 'object');
  const bound = column && isUnbound ? new Param(operand, column) : operand;
  if (!integerCast || !isExactly(bound, Param) || !markOf(bound.encoder)) return bound as SQLChunk;
  return new SQL([new StringChunk(integerCast[0]), bound, new StringChunk(integerCast[1])]);
}
