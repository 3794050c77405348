// The position is the sum of two sequences, which transactions neither roll back nor wait for. `counter` only sees
// nextval. `shift` is only raised, by setval under a lock; one sequence would not do, since setval races with nextval.
// A sum counts only if `shift` was the same before and after the nextval, so later sums are always greater.
//
// Both sequences only rise, so any mix of later readings gives a later sum. That makes the pair safe in a crash and on
// a promoted replica, where the log holds both changes ahead of any row that used them, and in a dump, which reads
// both after it has taken its snapshot of the rows.
//
// The bits of `shift` above the position hold the node, so that one read gives both. A sequence that was never set
// reads as NULL, so a copy that lacks the sequences' values, such as a logical replica, cannot mint.
import { dollarQuoted } from '../../sql/text.js';
import type { Installation } from '../installation.js';
import { createShardTable, keepToShard, shardVariables, storePlace, type ShardPlace } from '../place.js';
import { firstPositionAbove, idAt, lastPosition, positionsPerTick } from '../position.js';
import { sql } from '../template.js';
import { syntax } from './syntax.js';

/** While one session raises `shift`, the others go on with positions up to this old, and wait if theirs are older. */
const MAX_LAG_MS = 100;

/** Expressions over the two sequences. */
export function sequencesOf(installation: Installation) {
  const [counter, shift] = [installation.name('counter'), installation.name('shift')];
  const last = lastPosition(installation.geometry);
  const read = (sequence: string) => `pg_catalog.pg_sequence_last_value('${sequence}')`;
  return {
    last,
    positionBits: last.toString(2).length,
    readShift: read(shift),
    position: `((${read(shift)} & ${last}) + COALESCE(${read(counter)}, 0))`,
    count: `pg_catalog.nextval('${counter}')`,
  };
}

export function createNextId(installation: Installation): string {
  const name = installation.name.bind(installation);
  return sql`
    CREATE SEQUENCE IF NOT EXISTS ${name('counter')} CACHE 1;
    CREATE SEQUENCE IF NOT EXISTS ${name('shift')} MINVALUE 0 CACHE 1;
    CREATE OR REPLACE FUNCTION ${name('catch_up')}(wait boolean) RETURNS boolean
      LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS ${dollarQuoted(catchUp(installation))};
    IF to_regproc('${name('next_shard_id')}') IS NULL THEN
      ${createFunction(`${name('next_id')}()`, nextId(installation))}
    ELSE
      ${routeNextId(installation)}
    END IF;
    GRANT USAGE ON SEQUENCE ${name('counter')} TO PUBLIC;
    GRANT SELECT ON SEQUENCE ${name('shift')} TO PUBLIC;
    GRANT EXECUTE ON FUNCTION ${name('next_id')}, ${name('catch_up')} TO PUBLIC;`;
}

/** Only a shard gets these, so that no other database pays for reading its place. They come before `createNextId`. */
export function createPlace(installation: Installation, place: ShardPlace): string {
  const name = installation.name.bind(installation);
  const mint = syntax.assign('id', `${name('next_any_id')}()`);
  const nextShardId = syntax.body(
    shardVariables('text'),
    [mint, keepToShard(installation, 'wanted_part', mint), 'RETURN id;'].join('\n'),
  );
  return sql`
    ${createShardTable(installation, 'text')}
    ${storePlace(installation, place).map((statement) => `${statement};`)}
    ${createFunction(`${name('next_any_id')}()`, nextId(installation))}
    ${createFunction(`${name('next_shard_id')}(wanted_part integer)`, nextShardId)}
    GRANT SELECT ON ${installation.shardTable} TO PUBLIC;
    GRANT EXECUTE ON FUNCTION ${name('next_any_id')}, ${name('next_shard_id')} TO PUBLIC;`;
}

function routeNextId(installation: Installation): string {
  return createFunction(
    `${installation.name('next_id')}()`,
    `BEGIN RETURN ${installation.name('next_shard_id')}(0); END`,
  );
}

function createFunction(signature: string, body: string): string {
  return `CREATE OR REPLACE FUNCTION ${signature} RETURNS bigint\n  LANGUAGE plpgsql AS ${dollarQuoted(body)};`;
}

/**
 * Starts the sequences for the node in `v_node`. Unlike setval alone, RESTART waits for the transactions that have
 * minted, and makes the setval after it roll back with the claim.
 */
export function startCounter(installation: Installation): string {
  const { positionBits } = sequencesOf(installation);
  const first = firstPositionAbove(installation.geometry, 'v_floor', syntax.div);
  return sql`
    ALTER SEQUENCE ${installation.name('shift')} RESTART;
    ALTER SEQUENCE ${installation.name('counter')} RESTART;
    PERFORM setval('${installation.name('shift')}', (v_node::bigint << ${positionBits}) + ${first});`;
}

/** It runs with its caller's rights, since SECURITY DEFINER and a fixed search_path would cost as much as the rest. */
function nextId(installation: Installation): string {
  const { geometry, settings } = installation;
  const { last, positionBits, readShift, count } = sequencesOf(installation);
  const maxLag = Math.ceil(MAX_LAG_MS / geometry.layout.tickMs) * positionsPerTick(geometry);
  const noNode = `'This database holds no node in namespace "${settings.namespace}". Run "snowlease install".'`;
  // PL/pgSQL takes a snapshot for each volatile expression, so the usual path reads the clock within another.
  const present = `COALESCE(present, ${presentPosition(installation)})`;
  return syntax.body(
    { present: 'bigint', shift: 'bigint', taken: 'bigint' },
    sql`
      LOOP
        shift := ${readShift};
        taken := (shift & ${last}) + ${count};
        EXIT WHEN shift = ${readShift} AND taken BETWEEN ${present} AND ${last};
        present := ${present};
        ${syntax.refuseIf('shift IS NULL', 'NO_RESERVATION', noNode)}
        ${syntax.refuseIf(`GREATEST(taken, present) > ${last}`, 'LAYOUT_EXHAUSTED', `'The time field of the layout has run out.'`)}
        CONTINUE WHEN shift <> ${readShift};
        EXIT WHEN NOT ${installation.name('catch_up')}(taken < present - ${maxLag});
        -- Once is enough: the clock may have stepped back since it was read.
        present := 0;
      END LOOP;
      RETURN ${idAt(geometry, 'taken', `(shift >> ${positionBits})`, syntax.random)};`,
  );
}

/**
 * Pulls the position up to the clock, at a random point in the lower half of the tick. False if another session is
 * at it. It reads the clock itself, so that no caller can choose where the position goes.
 */
function catchUp(installation: Installation): string {
  const { last, readShift, count } = sequencesOf(installation);
  const shift = `'${installation.name('shift')}'`;
  const lock = `'pg_class'::regclass::integer, ${shift}::regclass::integer`;
  return sql`
    DECLARE
      present bigint;
      shift bigint;
      behind bigint;
    BEGIN
      IF wait THEN
        PERFORM pg_advisory_xact_lock(${lock});
      ELSIF NOT pg_try_advisory_xact_lock(${lock}) THEN
        RETURN false;
      END IF;
      present := ${presentPosition(installation)};
      shift := ${readShift};
      behind := present - (shift & ${last}) - ${count};
      IF behind > 0 AND present <= ${last} THEN
        shift := setval(${shift}, shift + behind - 1 + ${syntax.random(positionsPerTick(installation.geometry) / 2)});
      END IF;
      -- Rolling this block back frees the lock, which would otherwise last as long as the caller's transaction.
      RAISE SQLSTATE 'SL000';
    EXCEPTION WHEN SQLSTATE 'SL000' THEN
      RETURN true;
    END`;
}

/** The first position of the clock's tick. `date_part` gives a float, where `extract` gives a much slower numeric. */
function presentPosition({ geometry }: Installation): string {
  const { epoch, tickMs } = geometry.layout;
  const elapsed = `pg_catalog.date_part('epoch', pg_catalog.clock_timestamp()) * 1000 - ${epoch}`;
  const ticks = tickMs === 1 ? elapsed : `(${elapsed}) / ${tickMs}`;
  return `pg_catalog.floor(${ticks})::bigint * ${positionsPerTick(geometry)}`;
}
