// All that the adapter takes from Kysely itself past its public API. test/kysely/internals.test.ts notices a change.
import { isPlain, type Row } from '@snowlease/core/adapter/internal';
import type { Dialect, Driver, Kysely } from 'kysely';

/** Where the dialects for pg and mysql2, better-sqlite3, PGlite and postgres.js keep the application's client. */
const CLIENT_SETTINGS = ['pool', 'database', 'pglite', 'postgres'];

/**
 * Creates the dialect's driver, with `replace` applied to the pool or database in its settings.
 *
 * A lease needs a connection outside the pool, and so the pool's settings. Kysely keeps the pool in private fields,
 * and shows it once: a new driver passes a copy of its settings to `Object.freeze`. So that function is replaced
 * for the length of this one synchronous call, in which no other code can run.
 */
export function createDriverWith(dialect: Dialect, replace: (client: object) => unknown): Driver {
  const { freeze } = Object;
  const watch = (settings: Row) => {
    const name =
      isPlain(settings) && CLIENT_SETTINGS.find((each) => Object(settings[each]) === settings[each]);
    return freeze(name ? { ...settings, [name]: replace(Object(settings[name]) as object) } : settings);
  };
  // This has no effect where the built-ins are frozen. The driver is then one that the adapter does not know.
  Reflect.set(Object, 'freeze', watch);
  try {
    return dialect.createDriver();
  } finally {
    Reflect.set(Object, 'freeze', freeze);
  }
}

/** The result of the dialect's `createAdapter`, which every copy of an instance and every transaction shares. */
export function adapterOf(db: unknown): unknown {
  return (db as Partial<Kysely<unknown>> | undefined)?.getExecutor?.().adapter;
}
