import type { Database } from '../database/database.js';
import { ok, warn, type Finding } from './finding.js';

/** The default of `clockToleranceMs`. */
const TOLERANCE_MS = 2000;
const MOST_NAMED = 5;

export async function checkOwnClock(database: Database): Promise<Finding> {
  const sentAt = Date.now();
  const databaseTime = await database.now();
  // The database read its clock at some moment of the round trip. A slow reply must not look like skew.
  const skew = Math.min(Math.max(databaseTime, sentAt), Date.now()) - databaseTime;
  if (Math.abs(skew) <= TOLERANCE_MS)
    return ok('clock', `This host's clock is within ${TOLERANCE_MS} ms of the database's.`);
  return warn(
    'clock',
    `This host's clock is ${describeSkew(skew)} the database's.`,
    'Check the time service on both. IDs stay unique, but a generator here would raise clock faults.',
  );
}

export async function checkHolderClocks(database: Database, namespace: string): Promise<Finding> {
  // A holder that outvotes the database reserves by its own clock, which may be behind.
  const rows = await database.selectIfExists(
    `SELECT node, holder, clock_skew FROM ${database.table('snowlease_worker')}
     WHERE namespace = ? AND holder IS NOT NULL AND ABS(clock_skew) > ${TOLERANCE_MS}
       AND reserved_until - LEAST(clock_skew, 0) >= ?
     ORDER BY ABS(clock_skew) DESC LIMIT ${MOST_NAMED}`,
    [namespace, await database.now()],
  );
  if (rows.length === 0)
    return ok('holders', `No holder's clock is over ${TOLERANCE_MS} ms from the database's.`);
  const named = rows.map(
    (row) =>
      `${String(row.holder)} on node ${Number(row.node)} is ${describeSkew(Number(row.clock_skew))} it`,
  );
  return warn(
    'holders',
    `Clocks differ from the database's: ${named.join('; ')}.`,
    'Check the time service on those hosts, or on the database if all are off alike. "snowlease workers --all" lists every skew.',
  );
}

function describeSkew(skew: number): string {
  return `${Math.abs(skew)} ms ${skew > 0 ? 'ahead of' : 'behind'}`;
}
