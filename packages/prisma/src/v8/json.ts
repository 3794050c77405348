// Prisma parses a JSON column with JSON.parse, which rounds an ID that another writer has stored as a number.
import { JsonObjectExpr, type AnyQueryAst } from '@prisma/orm-family-sql/relational-core/ast';
import { quoteLongIntegers, type Row } from '@snowlease/core/adapter/internal';
import { visitNodes } from './nodes.js';

type Repair = (text: string) => unknown;

const isJson = (codec: { codecId: string; many?: boolean } | undefined) =>
  !codec?.many && (codec?.codecId === 'pg/jsonb@1' || codec?.codecId === 'pg/json@1');

/** For each column of a statement's result that holds JSON, what to make of the server's text before Prisma reads it. */
export function jsonRepairs(statement: AnyQueryAst, isIdName: (name: string) => boolean): [string, Repair][] {
  const quote = (text: string) => quoteLongIntegers(text, isIdName);
  if (statement.kind === 'raw-query') {
    const columns = statement.result.kind === 'rows' ? Object.entries(statement.result.columns) : [];
    return columns.filter(([, column]) => isJson(column.codec ?? column)).map(([name]) => [name, quote]);
  }
  const items = (statement.kind === 'select' ? statement.projection : statement.returning) ?? [];
  return items.flatMap(({ alias, expr, codec }): [string, Repair][] => {
    const documents = expr.kind === 'subquery' ? documentsIn(expr) : undefined;
    if (!documents?.size) return isJson(codec) ? [[alias, quote]] : [];
    function quoteDocument(this: Row, key: string, value: unknown) {
      return typeof value === 'string' && documents?.has(placeOf(key, Object.keys(this)))
        ? quote(value)
        : value;
    }
    return [[alias, (text) => JSON.stringify(JSON.parse(text, quoteDocument))]];
  });
}

/** A row's keys tell its model, so that a text field is not taken for another model's document of the same name. */
const placeOf = (key: string, keys: string[]) => `${key} of ${keys.join()}`;

/** An include is JSON in which each row is an object, and each document is a string. */
function documentsIn(include: unknown): Set<string> {
  const places = new Set<string>();
  visitNodes(include, (node) => {
    if (!(node instanceof JsonObjectExpr)) return;
    const keys = node.entries.map(({ key }) => key);
    for (const { key, value } of node.entries) {
      if (value.kind === 'codec' && isJson(value.codec)) places.add(placeOf(key, keys));
    }
  });
  return places;
}
