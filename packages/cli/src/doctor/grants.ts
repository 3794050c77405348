import { LEASE_TABLES, type Database, type LeaseTable } from '../database/database.js';
import { fail, ok, warn, type Finding } from './finding.js';

const PRIVILEGES = ['SELECT', 'INSERT', 'UPDATE'] as const;

interface TableAccess {
  readonly name: LeaseTable;
  /** Undefined where MySQL will not tell a user who has no grant on it. */
  readonly exists: boolean | undefined;
  readonly lacks: readonly string[];
}

interface Grants {
  /** Quoted, as `GRANT … TO` takes it. */
  readonly user: string;
  readonly tables: readonly TableAccess[];
  readonly mayCreate: boolean;
  readonly lacksUsage: boolean;
}

export async function readAccess(database: Database): Promise<Grants & { readable: boolean }> {
  const grants = await (database.dialect === 'postgres' ? postgresGrants(database) : mysqlGrants(database));
  return {
    ...grants,
    readable: !grants.lacksUsage && grants.tables.every(({ lacks }) => !lacks.includes('SELECT')),
  };
}

async function postgresGrants(database: Database): Promise<Grants> {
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

async function mysqlGrants(database: Database): Promise<Grants> {
  const tables: TableAccess[] = [];
  let mayCreate = true;
  for (const name of LEASE_TABLES) {
    const table = database.table(name);
    const answers = [
      await database.rehearse(`SELECT * FROM ${table}`),
      await database.rehearse(`INSERT INTO ${table} (token) VALUES ('')`),
      await database.rehearse(`UPDATE ${table} SET token = '' WHERE FALSE`),
    ];
    const exists = answers.includes('missing') ? false : answers.includes('allowed') || undefined;
    if (exists === false)
      mayCreate &&= (await database.rehearse(`CREATE TABLE ${table} (n INT)`)) !== 'denied';
    tables.push({ name, exists, lacks: PRIVILEGES.filter((_, index) => answers[index] === 'denied') });
  }
  const [row] = await database.select('SELECT CURRENT_USER() AS name');
  const account = String(row?.name).split(/@(?=[^@]*$)/);
  return {
    user: account.map((part) => database.quote(part) || "''").join('@'),
    tables,
    mayCreate,
    lacksUsage: false,
  };
}

export function checkAccess(database: Database, grants: Grants): Finding[] {
  return [checkTables(database, grants), ...checkGrants(database, grants)];
}

function checkTables(database: Database, { tables, mayCreate }: Grants): Finding {
  const missing = tables.filter(({ exists }) => exists === false).map(({ name }) => database.table(name));
  const migrate = 'run the output of "snowlease schema" as an administrator';
  if (missing.length > 0) {
    const message = `Missing: ${missing.join(', ')}.`;
    return mayCreate
      ? warn(
          'tables',
          `${message} The first lease creates them.`,
          `If leases are in use, check the URL and --lease-schema. With createTables: false, ${migrate}.`,
        )
      : fail('tables', `${message} This user may not create them.`, `Check --lease-schema, or ${migrate}.`);
  }
  return tables.every(({ exists }) => exists)
    ? ok('tables', 'The lease tables exist.')
    : warn('tables', 'This user cannot see whether the lease tables exist.', `If they do not, ${migrate}.`);
}

function checkGrants(database: Database, { user, tables, lacksUsage }: Grants): Finding[] {
  const needed = [
    ...(lacksUsage ? [`USAGE ON SCHEMA ${database.quote(database.leaseSchema)}`] : []),
    ...tables.flatMap(({ name, lacks }) =>
      lacks.length > 0 ? `${lacks.join(', ')} ON ${database.table(name)}` : [],
    ),
  ];
  if (needed.length > 0) {
    const sql = needed.map((grant) => `GRANT ${grant} TO ${user}`);
    return [fail('grants', `${user} lacks grants that a lease needs.`, 'As an administrator, run:', sql)];
  }
  // PostgreSQL has no grants on a table until it exists.
  if (!tables.every(({ exists }) => exists)) return [];
  return [ok('grants', `${user} may select, insert and update.`)];
}
