/** `T` with every bigint, at any depth, replaced by a string. */
export type JsonSafe<T> = T extends bigint
  ? string
  : T extends Date | ArrayBufferView | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
    ? T
    : T extends ((...args: never[]) => unknown) | { toJSON(): string }
      ? T
      : T extends object
        ? { [Key in keyof T]: JsonSafe<T[Key]> }
        : T;

/**
 * A replacer for `JSON.stringify` that writes each bigint as a string of its digits.
 *
 * @example
 * JSON.stringify({ id: 319807291392151557n }, jsonReplacer); // {"id":"319807291392151557"}
 */
export function jsonReplacer(_key: string, value: unknown): unknown {
  return typeof value === 'bigint' ? value.toString() : value;
}

/**
 * A deep copy with each bigint as a string, for serializers that take no replacer. Dates, binary data, maps,
 * sets and class instances with their own `toJSON` are kept as they are; other objects become plain ones.
 *
 * @example
 * toJsonSafe({ id: 319807291392151557n, at: new Date() }).id; // '319807291392151557'
 */
export function toJsonSafe<T>(value: T): JsonSafe<T> {
  return convert(value) as JsonSafe<T>;
}

function convert(value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString();
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(convert);
  if (isOpaque(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, convert(item)]));
}

function isOpaque(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === null || prototype === Object.prototype) return false;
  return 'toJSON' in prototype || ArrayBuffer.isView(value) || value instanceof Map || value instanceof Set;
}
