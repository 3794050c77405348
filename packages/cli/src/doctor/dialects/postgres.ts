import { LEASE_TABLES, type Database, type LeaseTable } from '../../database/database.js';
import { fail, type Finding } from '../finding.js';
import {
  PRIVILEGES,
  RISK,
  type Column,
  type ColumnName,
  type DoctorDialect,
  type Grants,
  type ServerState,
} from './dialect.js';

export const postgres: DoctorDialect = { readGrants, readServer, readColumn };

async function readGrants(database: Database): Promise<Grants> {
  const [schema] = await database.select(
    `SELECT current_user AS name, has_schema_privilege(n.oid, 'USAGE') AS may_use,
       COALESCE(has_schema_privilege(n.oid, 'CREATE'), has_database_privilege(current_database(), 'CREATE')) AS may_create
     FROM (SELECT 1) one LEFT JOIN pg_namespace n ON n.nspname = ?`,
    [database.leaseSchema],
  );
  const rows = await database.select(
    `SELECT relname, ${PRIVILEGES.map((name) => `has_table_privilege(c.oid, '${name}') AS "${name}"`).join(', ')}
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
  return { readOnly: settings.read_only === 'on', faults };
}

async function readColumn(
  database: Database,
  { schema, table, column }: ColumnName,
): Promise<Column | undefined> {
  // The catalogs, unlike information_schema, know the search path. A domain counts as its base type.
  const [row] = await database.select(
    `SELECT nspname, format_type(atttypid, atttypmod) AS type, 'int8'::regtype IN (atttypid, typbasetype) AS is_bigint,
       attidentity <> '' AS is_identity, pg_get_expr(adbin, adrelid) LIKE '%nextval(%' AS is_serial
     FROM pg_attribute JOIN pg_class c ON c.oid = attrelid JOIN pg_namespace n ON n.oid = relnamespace
       JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
     WHERE relname = ? AND attname = ? AND attnum > 0 AND COALESCE(nspname = ?, pg_table_is_visible(c.oid))`,
    [table, column, schema ?? null],
  );
  if (!row) return undefined;
  const name = database.quote(column);
  const counter = row.is_identity ? 'IDENTITY' : row.is_serial ? 'DEFAULT' : undefined;
  return {
    schema: String(row.nspname),
    type: String(row.type),
    isBigint: row.is_bigint === true,
    widen: `ALTER ${name} TYPE BIGINT USING ${name}::bigint`,
    stopCounting: counter && `ALTER ${name} DROP ${counter}`,
  };
}
