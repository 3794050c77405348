import type { LeaseList } from '@snowlease/core/inspect';
import type { Database } from '../database/database.js';
import { ok, warn, type Finding } from './finding.js';

/** The default of `clockToleranceMs`. */
const TOLERANCE_MS = 2000;
const MOST_NAMED = 5;

export async function checkOwnClock(database: Pick<Database, 'now'>, triesLeft = 3): Promise<Finding> {
  const sentAt = Date.now();
  const databaseTime = await database.now();
  // The database read its clock at some moment of the round trip, so the skew lies between these.
  const [least, most] = [sentAt - databaseTime, Date.now() - databaseTime];
  if (least >= -TOLERANCE_MS && most <= TOLERANCE_MS)
    return ok('clock', `This host's clock is within ${TOLERANCE_MS} ms of the database's.`);
  const skew = Math.min(Math.max(0, least), most);
  if (Math.abs(skew) <= TOLERANCE_MS) {
    if (triesLeft > 1) return checkOwnClock(database, triesLeft - 1);
    const message = `A reply took ${most - least} ms, which is too long to compare this host's clock with the database's.`;
    return warn('clock', message, 'Run doctor again when the database is less busy.');
  }
  return warn(
    'clock',
    `This host's clock is ${describeSkew(skew)} the database's.`,
    'Check the time service on both. IDs stay unique, but a generator here would raise clock faults.',
  );
}

export function checkHolderClocks({ databaseTime, leases }: LeaseList): Finding {
  const skewed = leases
    .filter(({ holder, clockSkew }) => holder !== null && Math.abs(clockSkew) > TOLERANCE_MS)
    // A holder that outvotes the database reserves by its own clock. If that is behind, its row only looks expired.
    .filter(({ reservedUntil, clockSkew }) => reservedUntil - Math.min(clockSkew, 0) >= databaseTime)
    .sort((a, b) => Math.abs(b.clockSkew) - Math.abs(a.clockSkew));
  if (skewed.length === 0)
    return ok('holders', `No holder has reported a clock over ${TOLERANCE_MS} ms from the database's.`);
  const named = skewed
    .slice(0, MOST_NAMED)
    .map(({ holder, node, clockSkew }) => `${holder} on node ${node} is ${describeSkew(clockSkew)} it`);
  return warn(
    'holders',
    `Clocks differ from the database's: ${named.join('; ')}.`,
    'Check the time service on those hosts, or on the database if all are off alike. "snowlease workers --all" lists every skew.',
  );
}

function describeSkew(skew: number): string {
  return `${Math.abs(skew)} ms ${skew > 0 ? 'ahead of' : 'behind'}`;
}
