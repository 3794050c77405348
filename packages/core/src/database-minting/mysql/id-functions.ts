import { MAX_ID } from '../../id/parse.js';
import type { Installation } from '../installation.js';
import { shiftOf } from '../position.js';
import { shardOfBody } from '../shard-of.js';
import { sql } from '../template.js';

const UNIX_EPOCH = "TIMESTAMP '1970-01-01 00:00:00'";
const LAST_DATETIME = Date.UTC(10_000, 0, 1) - 1;

/** `id_time`, `min_id` and `shard_of`. Their times are in UTC, whatever the session's zone, so they are deterministic. */
export function createIdFunctions(installation: Installation): string[] {
  const { geometry } = installation;
  const { epoch, tickMs } = geometry.layout;
  // As the invoker's, they outlive the account that installed them.
  const pure = 'DETERMINISTIC NO SQL SQL SECURITY INVOKER';
  const tickOfId = `(id DIV ${2n ** BigInt(shiftOf(geometry, 'time'))})`;
  const lastTick = Math.min(geometry.lastTick, geometry.tickAt(LAST_DATETIME));
  const microseconds = `TIMESTAMPDIFF(MICROSECOND, ${UNIX_EPOCH}, moment) - ${BigInt(epoch) * 1000n}`;
  const tick = `(GREATEST(${microseconds}, 0) + ${tickMs * 1000 - 1}) DIV ${tickMs * 1000}`;
  return [
    sql`
      CREATE FUNCTION IF NOT EXISTS ${installation.name('id_time')}(id BIGINT) RETURNS DATETIME(3) ${pure}
      RETURN IF(id >= 0 AND ${tickOfId} <= ${lastTick},
        ${UNIX_EPOCH} + INTERVAL (${epoch} + ${tickOfId} * ${tickMs}) * 1000 MICROSECOND, NULL)`,
    sql`
      CREATE FUNCTION IF NOT EXISTS ${installation.name('min_id')}(moment DATETIME(6)) RETURNS BIGINT ${pure}
      RETURN LEAST(CAST(LEAST(${tick}, ${geometry.lastTick + 1}) AS DECIMAL(20)) * ${geometry.place('time', 1)}, ${MAX_ID})`,
    sql`
      CREATE FUNCTION IF NOT EXISTS ${installation.name('shard_of')}(id BIGINT, shards INTEGER) RETURNS INTEGER ${pure}
      ${shardOfBody(installation)}`,
  ];
}
