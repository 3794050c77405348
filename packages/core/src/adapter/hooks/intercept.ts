/**
 * Replaces a method of this one object. `replace` makes the new method from the original, which is bound already.
 *
 * @example
 * const client = { close: () => pool.end() };
 * intercept(client, 'close', (close) => () => close().then(() => console.log('closed')));
 */
export function intercept<Name extends string, Owner extends Record<Name, (...args: never[]) => unknown>>(
  owner: Owner,
  name: Name,
  replace: (original: Owner[Name]) => Owner[Name],
): void {
  const original = owner[name];
  // Not `bind`, which V8 is slow to apply to an async function. Drizzle's adapter comes here for every insert.
  owner[name] = replace(((...args) => original.apply(owner, args)) as Owner[Name]);
}
