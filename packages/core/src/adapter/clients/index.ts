import type { LeaseStore } from '../../lease/store.js';
import type { StoreOptions } from '../../store/tables.js';
import type { Attachment } from '../attachment.js';
import { cannotLease } from '../drivers.js';
import type { Row } from '../objects.js';
import { betterSqlite3 } from './better-sqlite3.js';
import type { ClientDriver, ImportModule } from './client-driver.js';
import { mysql2 } from './mysql2.js';
import { pg } from './pg.js';
import { pglite } from './pglite.js';
import { postgresJs } from './postgres-js.js';

const DRIVERS: ClientDriver[] = [pg, postgresJs, pglite, mysql2, betterSqlite3];

/**
 * The driver of a client of pg, postgres.js, PGlite, mysql2 or better-sqlite3. Undefined for any other.
 *
 * @example
 * const exactPool = clientDriverOf(pool)?.exact(pool);
 */
export function clientDriverOf(client: unknown): ClientDriver | undefined {
  return client ? DRIVERS.find((driver) => driver.recognises(client as Row)) : undefined;
}

/**
 * For `openStore`: a store with the client's settings. From then on, closing the client closes the attachment too.
 *
 * @example
 * const attachment: Attachment = new Attachment({
 *   dialect: dialects.postgres,
 *   options: {},
 *   openStore: (options) => storeOnClient(pool, attachment, options, (name) => import(name)),
 * });
 */
export function storeOnClient(
  client: unknown,
  attachment: Attachment,
  options: StoreOptions,
  importModule: ImportModule,
): LeaseStore | Promise<LeaseStore> {
  const driver = clientDriverOf(client);
  if (!driver)
    throw cannotLease('this driver, only through pg, postgres.js, PGlite, mysql2 and better-sqlite3');
  driver.onClose(client as object, () => attachment.close());
  return driver.openStore(client as object, options, importModule);
}
