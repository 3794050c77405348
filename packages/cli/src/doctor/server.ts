import { LEASE_TABLES, type Database, type LeaseTable } from '../database/database.js';
import { fail, ok, warn, type Finding } from './finding.js';

const RISK = 'A crash can lose a reservation, and then IDs can repeat.';

/** Whether the server takes writes, and keeps those that it has confirmed. */
export async function checkServer(database: Database): Promise<Finding[]> {
  const { readOnly, faults } = await (database.dialect === 'postgres' ? postgres(database) : mysql(database));
  return [
    readOnly
      ? fail(
          'primary',
          'The server is a replica, or is read-only.',
          'Point the URL at the primary, with writes allowed.',
        )
      : ok('primary', 'The server takes writes.'),
    ...(faults.length > 0 ? faults : [ok('durability', 'Commits are flushed to disk.')]),
  ];
}

async function postgres(database: Database) {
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

async function mysql(database: Database) {
  const variables = await database.select(
    `SHOW GLOBAL VARIABLES
     WHERE Variable_name IN ('innodb_flush_log_at_trx_commit', 'log_bin', 'sync_binlog', 'read_only')`,
  );
  const setting = (name: string) => String(variables.find((row) => row.Variable_name === name)?.Value);
  const unsafe = await database.select(
    `SELECT table_name AS name, engine AS kind FROM information_schema.tables
     WHERE table_schema = COALESCE(?, DATABASE()) AND table_name IN (?) AND engine <> 'InnoDB'`,
    [database.leaseSchema ?? null, LEASE_TABLES],
  );

  const faults: Finding[] = [];
  const advice = "Set it to 1 in the server's configuration, and until the next restart with:";
  const flush = setting('innodb_flush_log_at_trx_commit');
  // MariaDB also has 3, which flushes more than 1 does.
  if (flush === '0' || flush === '2') {
    const sql = ['SET GLOBAL innodb_flush_log_at_trx_commit = 1'];
    faults.push(fail('durability', `innodb_flush_log_at_trx_commit is ${flush}. ${RISK}`, advice, sql));
  }
  if (setting('log_bin') === 'ON' && setting('sync_binlog') !== '1') {
    const message = `sync_binlog is ${setting('sync_binlog')}. After a power cut the binary log, and so a replica, can lack a reservation.`;
    faults.push(warn('durability', message, advice, ['SET GLOBAL sync_binlog = 1']));
  }
  for (const { name, kind } of unsafe) {
    const table = database.table(name as LeaseTable);
    const sql = [`ALTER TABLE ${table} ENGINE = InnoDB`];
    faults.push(fail('durability', `${table} is a ${String(kind)} table. ${RISK}`, 'Convert it:', sql));
  }
  return { readOnly: setting('read_only') !== 'OFF', faults };
}
