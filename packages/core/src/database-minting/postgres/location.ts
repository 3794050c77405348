import type { Installation } from '../installation.js';
import type { Location } from '../origin.js';
import { sql } from '../template.js';

/** A base backup keeps the cluster's identifier. A promotion, or a recovery to a point in time, starts a timeline. */
const SERVER = `concat_ws(' ', (SELECT system_identifier FROM pg_control_system()), left(pg_walfile_name(pg_current_wal_lsn()), 8), current_setting('port'))`;

export function locationOf({ schema, minterTable }: Installation): Location {
  const databaseName = 'pg_catalog.current_database()::text';
  // The first database of every cluster has the same OID, so the table's is added.
  const databaseId = `(SELECT oid::text || ' ' || '${minterTable}'::regclass::oid::text FROM pg_catalog.pg_database WHERE datname = pg_catalog.current_database())`;
  const nameIsTaken = 'EXISTS (SELECT FROM pg_catalog.pg_database WHERE datname = database_name)';
  return {
    schema: `'${schema.name}'`,
    databaseName,
    databaseId,
    server: SERVER,
    readServer: sql`
      BEGIN
        v_server := ${SERVER};
      EXCEPTION WHEN OTHERS THEN
        v_server := NULL;
      END;`,
    // A database that was renamed is no copy. But if another has taken its name, that one mints, and only one may.
    isCopy: `(database_name <> ${databaseName} AND (database_id <> ${databaseId} OR ${nameIsTaken}))`,
    textType: 'text',
  };
}
