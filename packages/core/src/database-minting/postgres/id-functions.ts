import { MAX_ID } from '../../id/parse.js';
import { dollarQuoted } from '../../sql/text.js';
import type { Installation } from '../installation.js';
import { shiftOf } from '../position.js';
import { shardOfBody } from '../shard-of.js';
import { sql } from '../template.js';

/** `id_time`, `min_id` and `shard_of`. Being immutable, they can prune partitions and stand in an index. */
export function createIdFunctions(installation: Installation): string {
  const { geometry } = installation;
  const { epoch, tickMs } = geometry.layout;
  const name = installation.name.bind(installation);
  const shift = shiftOf(geometry, 'time');
  const pure = 'IMMUTABLE STRICT PARALLEL SAFE';
  // Seconds and milliseconds go in apart, since a float cannot hold every layout's last millisecond in seconds.
  const idTime = sql`
    SELECT pg_catalog.to_timestamp(ms / 1000) + ms % 1000 * interval '1 millisecond'
    FROM (SELECT ${epoch} + (id >> ${shift}) * ${tickMs} AS ms) decoded
    WHERE id >> ${shift} BETWEEN 0 AND ${geometry.lastTick}`;
  const tick = `pg_catalog.ceil((extract(epoch FROM moment)::numeric * 1000 - ${epoch}) / ${tickMs})`;
  const minId = `SELECT LEAST(LEAST(GREATEST(${tick}, 0), ${geometry.lastTick + 1}) * ${geometry.place('time', 1)}, ${MAX_ID})::bigint`;
  return sql`
    CREATE OR REPLACE FUNCTION ${name('id_time')}(id bigint) RETURNS timestamptz
      LANGUAGE sql ${pure} AS ${dollarQuoted(idTime)};
    CREATE OR REPLACE FUNCTION ${name('min_id')}(moment timestamptz) RETURNS bigint
      LANGUAGE sql ${pure} AS ${dollarQuoted(minId)};
    CREATE OR REPLACE FUNCTION ${name('shard_of')}(id bigint, shards integer) RETURNS integer
      LANGUAGE plpgsql ${pure} AS ${dollarQuoted(shardOfBody(installation))};
    GRANT EXECUTE ON FUNCTION ${name('id_time')}, ${name('min_id')}, ${name('shard_of')} TO PUBLIC;`;
}
