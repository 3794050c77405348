import type { Column } from '../../catalog/model.js';
import { LEASE_TABLES, type Database, type LeaseTable } from '../../database/database.js';
import { fail, type Finding } from '../finding.js';
import {
  PRIVILEGES,
  RISK,
  type DoctorDialect,
  type Grants,
  type Repairs,
  type ServerState,
} from './dialect.js';

export const postgres: DoctorDialect = {
  readGrants,
  readServer,
  readRepairs,
  mayHideTriggers: () => Promise.resolve(false),
};

/** Whether this user's policies on the table `c` let it select, insert and update, and none has a condition. */
const POLICIES_ALLOW_ALL = `COALESCE((
  SELECT bool_and(concat(pg_get_expr(polqual, polrelid), pg_get_expr(polwithcheck, polrelid)) ~ '^(true)+$')
    AND string_agg(polcmd::text, '' ORDER BY polcmd) FILTER (WHERE polpermissive) ~ '[*]|a.*r.*w'
  FROM pg_policy WHERE polrelid = c.oid
    AND EXISTS (SELECT FROM unnest(polroles) AS role WHERE CASE role WHEN 0 THEN true ELSE pg_has_role(role, 'USAGE') END)), false)`;

async function readGrants(database: Database): Promise<Grants> {
  const [schema] = await database.select(
    `SELECT current_user AS name, has_schema_privilege(n.oid, 'USAGE') AS may_use,
       COALESCE(has_schema_privilege(n.oid, 'CREATE'), has_database_privilege(current_database(), 'CREATE')) AS may_create
     FROM (SELECT 1) one LEFT JOIN pg_namespace n ON n.nspname = ?`,
    [database.leaseSchema],
  );
  const rows = await database.select(
    `SELECT relname, ${PRIVILEGES.map((name) => `has_table_privilege(c.oid, '${name}') AS "${name}"`).join(', ')},
       row_security_active(c.oid) AND NOT ${POLICIES_ALLOW_ALL} AS hides_rows
     FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE nspname = ? AND relname = ANY(?)`,
    [database.leaseSchema, LEASE_TABLES],
  );
  return {
    user: database.quote(String(schema?.name)),
    mayCreate: schema?.may_create === true,
    lacksUsage: schema?.may_use === false,
    tables: LEASE_TABLES.map((name) => {
      const row = rows.find(({ relname }) => relname === name);
      return {
        name,
        exists: row !== undefined,
        lacks: PRIVILEGES.filter((privilege) => row?.[privilege] === false),
        hidesRows: row?.hides_rows === true,
      };
    }),
  };
}

async function readServer(database: Database): Promise<ServerState> {
  const [settings = {}] = await database.select(
    `SELECT current_setting('fsync') AS fsync, current_setting('synchronous_commit') AS synchronous_commit,
       current_setting('transaction_read_only') AS read_only, current_user AS role, current_database() AS name`,
  );
  const unlogged = await database.select(
    `SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
     WHERE nspname = ? AND relname = ANY(?) AND relpersistence = 'u'`,
    [database.leaseSchema, LEASE_TABLES],
  );

  const faults: Finding[] = [];
  if (settings.fsync === 'off') {
    faults.push(fail('durability', `fsync is off. ${RISK}`, "Set fsync = on in the server's configuration."));
  }
  if (settings.synchronous_commit === 'off') {
    const scope = `${database.quote(String(settings.role))} IN DATABASE ${database.quote(String(settings.name))}`;
    const sql = [`ALTER ROLE ${scope} SET synchronous_commit = on`];
    faults.push(
      fail('durability', `synchronous_commit is off. ${RISK}`, 'Turn it on, at least for this user:', sql),
    );
  }
  for (const { relname } of unlogged) {
    const table = database.table(relname as LeaseTable);
    faults.push(
      fail('durability', `${table} is unlogged. ${RISK}`, 'Log it:', [`ALTER TABLE ${table} SET LOGGED`]),
    );
  }
  return { readOnly: settings.read_only === 'on' ? 'transaction_read_only' : undefined, faults };
}

function readRepairs(database: Database, column: Column): Promise<Repairs> {
  const name = database.quote(column.name);
  const type = column.type.endsWith('[]') ? 'BIGINT[]' : 'BIGINT';
  return Promise.resolve({
    widen: `ALTER ${name} TYPE ${type} USING ${name}::${type}`,
    // Unlike DROP DEFAULT, this also overrides the default of a domain.
    stopFilling: `ALTER ${name} ${column.counter === 'identity' ? 'DROP IDENTITY' : 'SET DEFAULT NULL'}`,
  });
}
