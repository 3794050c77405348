// The text in which snowlease_namespace stores a layout's fields and lists of nodes. Operators type the same text,
// so spaces and letter case are forgiven.
import { SnowleaseError } from '../error.js';
import type { FieldName, Layout } from '../id/layout.js';
import type { NodeRange } from './nodes.js';

/** As in `time:41,worker:10,sequence:12`. */
export function formatFields(fields: Layout['fields']): string {
  return fields.map(({ name, bits }) => `${name}:${bits}`).join(',');
}

/** Reads what `formatFields` writes. `defineLayout` checks the names and the widths. */
export function parseFields(text: string): Layout['fields'] {
  return text.split(',').map((field) => {
    const [, name, bits] = /^\s*([a-z]+)\s*:\s*(\d+)\s*$/.exec(field.toLowerCase()) ?? [];
    if (name !== undefined) return { name: name as FieldName, bits: Number(bits) };
    throw new SnowleaseError(
      'INVALID_OPTION',
      'The fields of a layout are written as in time:41,worker:10,sequence:12.',
    );
  });
}

/** Reads a list of nodes, such as `7,16-31`. Empty text is an empty list. */
export function parseNodes(text: string): NodeRange[] {
  if (text.trim() === '') return [];
  return text.split(',').map((entry) => {
    const [, first, last = first] = /^\s*(\d{1,10})\s*(?:-\s*(\d{1,10})\s*)?$/.exec(entry) ?? [];
    if (Number(first) <= Number(last)) return [Number(first), Number(last)];
    throw new SnowleaseError(
      'INVALID_OPTION',
      'A list of nodes must be numbers and rising ranges, as in 7,16-31.',
    );
  });
}
