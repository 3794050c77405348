import type { Database } from '../database/database.js';
import type { Grants } from './dialects/dialect.js';
import { DOCTOR_DIALECTS } from './dialects/index.js';
import { fail, ok, warn, type Finding } from './finding.js';

export async function readAccess(database: Database): Promise<Grants & { readable: boolean }> {
  const grants = await DOCTOR_DIALECTS[database.dialect].readGrants(database);
  return {
    ...grants,
    readable:
      !grants.lacksUsage &&
      grants.tables.every(({ lacks, hidesRows }) => !lacks.includes('SELECT') && !hidesRows),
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
  const guarded = tables.filter(({ hidesRows }) => hidesRows).map(({ name }) => database.table(name));
  if (guarded.length > 0) {
    const message = `Row-level security can keep ${user} from rows of ${guarded.join(' and ')}, and a lease needs them all.`;
    const sql = guarded.map((table) => `ALTER TABLE ${table} DISABLE ROW LEVEL SECURITY`);
    return [fail('grants', message, "As the table's owner, run:", sql)];
  }
  // PostgreSQL has no grants on a table until it exists.
  if (!tables.every(({ exists }) => exists)) return [];
  return [ok('grants', `${user} may select, insert and update.`)];
}
