// What a name suggests, for columns that no foreign key describes.
import type { Table } from './model.js';

/** `OrderLines` and `order_lines` both give `order` and `lines`. */
export function nameParts(name: string): string[] {
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, '_')
    .toLowerCase()
    .split(/[_\s-]+/);
}

/** Not always a word, but the same for a regular noun and its plural. */
export function singular(parts: readonly string[]): string {
  return parts.join('').replace(/ies$/, 'y').replace(/e?s*$/, '').replace(/s+$/, '');
}

/** What one row of the table is called. */
export function rowName({ name }: Table): string {
  return singular(nameParts(name));
}
