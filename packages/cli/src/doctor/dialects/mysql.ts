import type { Catalog, Column } from '../../catalog/model.js';
import { LEASE_TABLES, type Database, type LeaseTable } from '../../database/database.js';
import { Definitions } from '../../catalog/mysql-definitions.js';
import { maySeeTriggers } from '../../minting/trial.js';
import { fail, warn, type Finding } from '../finding.js';
import {
  PRIVILEGES,
  RISK,
  type DoctorDialect,
  type Grants,
  type Repairs,
  type ServerState,
  type TableAccess,
} from './dialect.js';

export const mysql: DoctorDialect = {
  // A read-only transaction may not even prepare a write. None is run.
  readGrants: (database) => database.transaction({ access: 'READ WRITE' }, () => readGrants(database)),
  readServer,
  readRepairs,
  mayHideTriggers,
  omittedKey: '0',
};

/** MariaDB before 11.1 has only the last of the two names for one setting. */
const READ_ONLY = ['read_only', 'innodb_read_only', 'transaction_read_only', 'tx_read_only'];

async function readGrants(database: Database): Promise<Grants> {
  const tables: TableAccess[] = [];
  let mayCreate = true;
  for (const name of LEASE_TABLES) {
    const table = database.table(name);
    const answers = [
      await database.checkStatement(`SELECT * FROM ${table}`),
      await database.checkStatement(`INSERT INTO ${table} (token) VALUES ('')`),
      await database.checkStatement(`UPDATE ${table} SET token = '' WHERE FALSE`),
    ];
    const exists = answers.includes('missing') ? false : answers.includes('allowed') || undefined;
    if (exists === false)
      mayCreate &&= (await database.checkStatement(`CREATE TABLE ${table} (n INT)`)) !== 'denied';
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

async function readServer(database: Database): Promise<ServerState> {
  const variables = await database.select('SHOW VARIABLES WHERE Variable_name IN (?)', [
    ['innodb_flush_log_at_trx_commit', 'log_bin', 'sync_binlog', ...READ_ONLY],
  ]);
  const setting = (name: string) =>
    (variables.find((row) => row.Variable_name === name)?.Value ?? 'OFF') as string;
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
  if (!/^\d$/.test(flush)) {
    const message =
      'The server does not show innodb_flush_log_at_trx_commit, so it may confirm commits that it can lose.';
    faults.push(
      warn('durability', message, "Check in the server's manual that a confirmed commit survives a crash."),
    );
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
  const readOnly = READ_ONLY.find((name) => setting(name) !== 'OFF');
  return { readOnly, faults };
}

async function readRepairs(database: Database, column: Column): Promise<Repairs> {
  const definitions = await Definitions.read(database, [column.table]);
  const name = database.quote(column.name);
  return {
    widen: definitions.widen(column),
    stopFilling:
      column.counter === 'auto_increment' ? definitions.stopCounting(column) : `ALTER ${name} DROP DEFAULT`,
    // An old key may be negative.
    refuseZero: definitions.refusesZero(column) ? undefined : `ADD CHECK (${name} <> 0)`,
  };
}

async function mayHideTriggers(database: Database, { routines }: Catalog, namespace: string) {
  if (routines.some(({ kind, source }) => kind === 'trigger' && source)) return false;
  // A user who may not read the lease table has a finding for that already.
  const claims = await database.minting.claims().catch(() => []);
  if (!claims.some((claim) => claim.namespace === namespace)) return false;
  return !(await maySeeTriggers(database));
}
