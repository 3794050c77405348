import { Site } from '../cluster/site.js';
import { withDatabase } from '../database/database.js';

/** Beyond the waits for locks. */
const WORK_MS = 60_000;

/** Runs `work` on a new session of a database, whose own may be in a snapshot, busy or lost. */
export function withSpare<Result>(
  { target, number, lockWaitMs }: Site,
  work: (spare: Site) => Promise<Result>,
): Promise<Result> {
  return withDatabase(target, (database) => work(new Site(database, target, number, lockWaitMs)), {
    timeoutMs: WORK_MS + (lockWaitMs ?? 0),
  });
}
