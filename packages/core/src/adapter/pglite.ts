/**
 * Whether the result of `SELECT version()` is PGlite's. It has one session, so an adapter must take its lease
 * before a transaction begins.
 *
 * @example
 * isPglite('PostgreSQL 17.5 on x86_64-pc-linux-gnu'); // false
 */
export function isPglite(version: string): boolean {
  return /pglite|emscripten|wasm/i.test(version);
}
