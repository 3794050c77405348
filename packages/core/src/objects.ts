export type Row = Record<string, unknown>;

/** Any object, such as an entity. */
export function isRow(value: unknown): value is Row {
  return typeof value === 'object' && value !== null;
}

/** An object of no class. False for arrays, dates, decimals, bytes and an ORM's other special values. */
export function isPlain(value: unknown): value is Row {
  return isRow(value) && Object.getPrototypeOf(value) === Object.prototype;
}

/** For an argument that takes one item or a list. */
export function listOf<Item>(given: Item | Item[]): Item[] {
  return Array.isArray(given) ? given : [given];
}

/** Calls `make` once for each object, and keeps the result for as long as that object lives. */
export function memoize<Key extends object, Value extends object>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (!value) made.set(key, (value = make(key)));
    return value;
  };
}

/** Replaces a method of this one object. `replace` makes the new method from the original, which is bound already. */
export function intercept<Name extends string, Owner extends Record<Name, (...args: never[]) => unknown>>(
  owner: Owner,
  name: Name,
  replace: (original: Owner[Name]) => Owner[Name],
): void {
  const original = owner[name];
  // Not `bind`, which V8 is slow to apply to an async function. Drizzle's adapter comes here for every insert.
  owner[name] = replace(((...args) => original.apply(owner, args)) as Owner[Name]);
}
