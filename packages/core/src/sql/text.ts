import type { Dialect } from './dialect.js';

const QUOTED_OR_PLACEHOLDER = /'[^']*'|"[^"]*"|`[^`]*`|\?/g;

/** Puts text between two marks, and doubles each mark inside it. */
export function enclose(mark: string, text: string): string {
  return mark + text.replaceAll(mark, mark + mark) + mark;
}

export function quoteWith(mark: string): Dialect['quote'] {
  return (...parts) => parts.flatMap((part) => (part === undefined ? [] : enclose(mark, part))).join('.');
}

export function literalWith(text: (value: string) => string): Dialect['literal'] {
  return (value) => (typeof value === 'string' ? text(value) : String(value).toUpperCase());
}

/** Replaces each `?` of a statement, except in a name from `quote` or a constant from `literal`. */
export function replacePlaceholders(sql: string, replacement: (index: number) => string): string {
  let index = 0;
  return sql.replace(QUOTED_OR_PLACEHOLDER, (token) => (token === '?' ? replacement(index++) : token));
}

/** PostgreSQL: quotes a routine's body with a tag that no name inside it contains. */
export function dollarQuoted(body: string): string {
  let tag = '$$';
  for (let count = 1; body.includes(tag); count++) tag = `$body${count}$`;
  return `${tag}\n${body}\n${tag}`;
}
