// Shows that a database mints by having it mint. Every trial is rolled back, and none lets a row reach a user's table.
import { SQLSTATES, type FilledColumn, type ObjectName } from '@snowlease/core/internal';
import type { Database } from '../database/database.js';
import type { Row } from '../database/drivers.js';
import type { Settings } from '../database/transaction.js';
import { describeError } from '../exit.js';

/** Well within the wait for a reply. */
const LOCK_WAIT_MS = 2000;

/** No other column of a row then needs a value. */
const LENIENT = { sql_mode: '' };

/** The SQLSTATEs of a value that is wrong or breaks a constraint. */
const BAD_VALUE = /^2[23]/;

/** MySQL's numbers for errors. */
export const ERRNO = { unknownColumn: 1054, noSuchAccount: 1141, routineDenied: 1370, noDefiner: 1449 };

export interface Setback {
  /** `untried` says nothing of the database: this user may not try, or a lock was in the way. */
  readonly status: 'failed' | 'untried';
  readonly reason: string;
  readonly errno?: number | undefined;
}

export type CallTrial = { readonly status: 'passed'; readonly value: string } | Setback;

/** `unfired` is a trigger that could not be fired, as when one of the user's would run first, and whose account exists. */
export type ColumnTrial = { readonly status: 'passed' } | { readonly status: 'unfired' } | Setback;

export async function tryCall(
  database: Database,
  namespace: string,
  name: ObjectName,
  args = '',
): Promise<CallTrial> {
  const call = `${database.quote(database.leaseSchema, database.minting.nameOf(namespace, name))}(${args})`;
  try {
    // CONCAT gives text on every server, which no driver rounds.
    const [row] = await rolledBack(database, `SELECT CONCAT(${call}) AS value`);
    return { status: 'passed', value: String(row?.value) };
  } catch (error) {
    const setback = setbackOf(database, error);
    // A trigger needs no grant of its writer's. The same error names the function's account if that one lacks it.
    const isOwnDenial =
      setback.errno === ERRNO.routineDenied && setback.reason.includes(`'${await userOf(database)}'@`);
    return isOwnDenial ? { ...setback, status: 'untried' } : setback;
  }
}

/** `workingAccount` is one that a function has just run as. */
export async function tryColumn(
  database: Database,
  column: FilledColumn,
  workingAccount: string | undefined,
): Promise<ColumnTrial> {
  // PostgreSQL keeps a default or a trigger tied to its function and its column, and runs it as the writer.
  if (database.dialect === 'postgres') {
    return column.isDisabled ? { status: 'failed', reason: 'its trigger is disabled' } : { status: 'passed' };
  }
  const insert = `INSERT INTO ${database.quote(column.schema, column.table)} (${database.quote(column.column)})`;
  try {
    await rolledBack(database, `${insert} SELECT 0 FROM DUAL WHERE FALSE`, LENIENT);
  } catch (error) {
    const setback = setbackOf(database, error);
    return database.errorCode(error) === 'STORE_DENIED' ? { ...setback, status: 'untried' } : setback;
  }
  const fired = column.firesFirst ? await fire(database, `${insert} VALUES (0)`) : undefined;
  if (fired) return fired;
  return column.definer === workingAccount ? { status: 'unfired' } : findAccount(database, column);
}

/** MySQL shows a trigger, and MariaDB its text, only to a user who may change it. */
export async function maySeeTriggers(database: Database): Promise<boolean> {
  if (database.dialect === 'postgres') return true;
  for (const row of await database.select('SHOW GRANTS')) {
    const grant = String(Object.values(row)[0]);
    const scope = /^GRANT (?:ALL|[A-Z, ]*\bTRIGGER\b).*? ON (?:\*|[`"](.+?)[`"])\.\*/.exec(grant);
    if (!scope) continue;
    const pattern = scope[1] ?? '%';
    const matches = await database.select("SELECT 1 FROM DUAL WHERE COALESCE(DATABASE(), '') LIKE ?", [
      pattern,
    ]);
    if (matches.length > 0) return true;
  }
  return false;
}

/**
 * The function of every release begins by refusing another increment. So that refusal shows that the trigger reached
 * it, and ends the insert before there is a row, in any engine. Undefined if the blank row did not get that far, as when
 * a generated column cannot be computed from it.
 */
async function fire(database: Database, insert: string): Promise<ColumnTrial | undefined> {
  try {
    await rolledBack(database, insert, { ...LENIENT, auto_increment_increment: 2 });
    return { status: 'failed', reason: "its trigger calls a function that is not Snowlease's" };
  } catch (error) {
    const { sqlState = '' } = error as { sqlState?: string };
    if (sqlState === SQLSTATES.UNSUPPORTED) return { status: 'passed' };
    return BAD_VALUE.test(sqlState) ? undefined : setbackOf(database, error);
  }
}

async function findAccount(database: Database, { definer = '' }: FilledColumn): Promise<ColumnTrial> {
  try {
    await database.run(`SHOW GRANTS FOR ${quoteAccount(database, ...definer.split(/@(?=[^@]*$)/))}`);
    return { status: 'unfired' };
  } catch (error) {
    return setbackOf(database, error).errno === ERRNO.noSuchAccount
      ? { status: 'failed', reason: `its trigger runs as ${definer}, which does not exist` }
      : { status: 'untried', reason: `its trigger cannot be fired alone, and runs as ${definer}` };
  }
}

/** MariaDB's roles have no host. */
export function quoteAccount(database: Database, ...userAndHost: string[]): string {
  return userAndHost
    .filter(Boolean)
    .map((part) => database.quote(part))
    .join('@');
}

async function userOf(database: Database): Promise<string> {
  const [row] = await database.select('SELECT CURRENT_USER() AS account');
  return String(row?.account).replace(/@[^@]*$/, '');
}

function rolledBack(database: Database, sql: string, settings?: Settings['settings']): Promise<Row[]> {
  return database.transaction({ lockWaitMs: LOCK_WAIT_MS, settings, rollBack: true }, () =>
    database.run(sql),
  );
}

function setbackOf(database: Database, error: unknown): Setback {
  const failure = database.sql.classify(error);
  if (failure === undefined) throw database.readError(error);
  const isPassing = failure === 'lock-timeout' || failure === 'conflict' || failure === 'read-only';
  const { errno } = error as { errno?: number };
  return { status: isPassing ? 'untried' : 'failed', reason: describeError(error), errno };
}
