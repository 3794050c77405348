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
//
// A third sequence, `home`, holds a hash of the recorded name of the database, since it is much quicker to read than
// the record. Where the hash does not fit, the record decides.
import { dollarQuoted } from '../../sql/text.js';
import type { Installation } from '../installation.js';
import { COPY_REFUSAL } from '../origin.js';
import {
  createShardTable,
  keepToShard,
  readSlots,
  SHARD_VARIABLES,
  storePlace,
  type ShardPlace,
} from '../place.js';
import { endOfTickAt, firstPositionAbove, idAt, lastPosition, positionsPerTick } from '../position.js';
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
    readHome: read(installation.name('home')),
    // A session's cached values are old by the time that `shift` is raised, and then give sums that were given before.
    isAltered: `EXISTS (SELECT FROM pg_catalog.pg_sequence WHERE seqrelid = '${counter}'::regclass AND (seqcache <> 1 OR seqincrement <> 1 OR seqcycle))`,
    unlogged: `SELECT oid::regclass AS name FROM pg_class WHERE oid IN ('${counter}'::regclass, '${shift}'::regclass) AND relpersistence <> 'p'`,
  };
}

const hashOf = (name: string) => `pg_catalog.hashnameextended(${name}, 0)`;

export function createNextId(installation: Installation): string {
  const name = installation.name.bind(installation);
  return sql`
    CREATE SEQUENCE IF NOT EXISTS ${name('counter')} CACHE 1;
    CREATE SEQUENCE IF NOT EXISTS ${name('shift')} MINVALUE 0 CACHE 1;
    CREATE SEQUENCE IF NOT EXISTS ${name('home')} MINVALUE ${-(2n ** 63n)};
    ${repairSequences(installation)}
    CREATE OR REPLACE FUNCTION ${name('catch_up')}(wait boolean) RETURNS boolean
      LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS ${dollarQuoted(catchUp(installation))};
    IF to_regproc('${name('next_shard_id')}') IS NULL THEN
      ${createFunction(`${name('next_id')}()`, nextId(installation))}
    ELSE
      ${routeNextId(installation)}
      GRANT SELECT ON ${installation.shardTable} TO PUBLIC;
      GRANT EXECUTE ON FUNCTION ${name('next_any_id')}, ${name('next_shard_id')} TO PUBLIC;
    END IF;
    GRANT USAGE ON SEQUENCE ${name('counter')} TO PUBLIC;
    GRANT SELECT ON SEQUENCE ${name('shift')}, ${name('home')} TO PUBLIC;
    GRANT EXECUTE ON FUNCTION ${name('next_id')}, ${name('catch_up')} TO PUBLIC;`;
}

/** `shift` comes first, as in a mint, so that the two do not deadlock. */
function repairSequences(installation: Installation): string {
  const { isAltered, unlogged } = sequencesOf(installation);
  return sql`
    IF ${isAltered} OR EXISTS (${unlogged}) THEN
      ALTER SEQUENCE ${installation.name('shift')} NO CYCLE;
      ALTER SEQUENCE ${installation.name('counter')} CACHE 1 INCREMENT 1 NO CYCLE;
      FOR v_column IN ${unlogged} LOOP
        EXECUTE 'ALTER SEQUENCE ' || v_column.name || ' SET LOGGED';
      END LOOP;
    END IF;`;
}

/** Makes `home` agree with the record. */
export function setHome(installation: Installation): string {
  const home = installation.name('home');
  const recorded = `(SELECT ${hashOf('database_name::name')} FROM ${installation.minterTable} WHERE ${installation.inNamespace})`;
  return sql`
    IF ${sequencesOf(installation).readHome} IS DISTINCT FROM ${recorded} THEN
      ALTER SEQUENCE ${home} RESTART;
      PERFORM setval('${home}', ${recorded});
    END IF;`;
}

/** Only a shard gets these, so that no other database pays for reading its place. They come before `createNextId`. */
export function createPlace(installation: Installation, place: ShardPlace): string {
  const name = installation.name.bind(installation);
  const mint = syntax.assign('id', `${name('next_any_id')}()`);
  const nextShardId = syntax.body(
    { own_slots: 'text', ...SHARD_VARIABLES },
    sql`
      ${mint}
      ${readSlots(installation, 'wanted_part', 'own_slots')}
      IF own_slots IS NOT NULL THEN
        ${keepToShard(installation, 'own_slots', mint)}
      END IF;
      RETURN id;`,
  );
  return sql`
    ${createShardTable(installation, 'text')}
    ${storePlace(installation, place).map((statement) => `${statement};`)}
    ${createFunction(`${name('next_any_id')}()`, nextId(installation))}
    ${createFunction(`${name('next_shard_id')}(wanted_part integer)`, nextShardId)}`;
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
 * Starts the sequences for the node in `v_node`. The first ALTER waits for the transactions that have minted, and
 * RESTART makes the setval after it roll back with the claim. If the database had this node before, its own IDs count
 * towards the floor, since the lease table has lost the row that covered them.
 */
export function startCounter(installation: Installation): string {
  const { positionBits, position, readShift } = sequencesOf(installation);
  const first = firstPositionAbove(installation.geometry, 'v_floor', syntax.div);
  return sql`
    ALTER SEQUENCE ${installation.name('shift')} NO CYCLE;
    IF ${readShift} >> ${positionBits} = v_node THEN
      v_floor := GREATEST(v_floor, ${endOfTickAt(installation.geometry, position, syntax.div)});
    END IF;
    ALTER SEQUENCE ${installation.name('shift')} RESTART;
    ALTER SEQUENCE ${installation.name('counter')} RESTART;
    PERFORM setval('${installation.name('shift')}', (v_node::bigint << ${positionBits}) + ${first});`;
}

/** It runs with its caller's rights, since SECURITY DEFINER and a fixed search_path would cost as much as the rest. */
function nextId(installation: Installation): string {
  const { geometry, settings, minterTable, inNamespace, location } = installation;
  const { last, positionBits, readShift, readHome, count } = sequencesOf(installation);
  const maxLag = Math.ceil(MAX_LAG_MS / geometry.layout.tickMs) * positionsPerTick(geometry);
  const noNode = `'This database holds no node in namespace "${settings.namespace}". Run "snowlease install".'`;
  // PL/pgSQL takes a snapshot for each volatile expression, so the usual path reads the clock within another.
  const present = `COALESCE(present, ${presentPosition(installation)})`;
  const isHome = `COALESCE(is_home, ${readHome} = ${hashOf('pg_catalog.current_database()')})`;
  const isCopy = `NOT EXISTS (SELECT FROM ${minterTable} WHERE ${inNamespace} AND ${location.isCopy} IS NOT TRUE)`;
  return syntax.body(
    { present: 'bigint', shift: 'bigint', taken: 'bigint', is_home: 'boolean' },
    sql`
      LOOP
        shift := ${readShift};
        taken := (shift & ${last}) + ${count};
        EXIT WHEN shift = ${readShift} AND taken BETWEEN ${present} AND ${last} AND ${isHome};
        present := ${present};
        ${syntax.refuseIf('shift IS NULL', 'NO_RESERVATION', noNode)}
        IF ${isHome} IS NOT TRUE THEN
          ${syntax.refuseIf(isCopy, 'NO_RESERVATION', COPY_REFUSAL)}
        END IF;
        is_home := true;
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
  const { last, readShift, count, isAltered } = sequencesOf(installation);
  const altered = `'The sequence ${installation.name('counter')} was altered, so IDs could repeat. Run "snowlease install", which puts it right.'`;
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
        ${syntax.refuseIf(isAltered, 'UNSUPPORTED', altered)}
        shift := setval(${shift}, shift + behind - 1 + ${syntax.random(positionsPerTick(installation.geometry) / 2)});
      END IF;
      -- Rolling this block back frees the lock, which would otherwise last as long as the caller's transaction.
      -- A code that ends in 000 would catch the refusal above too.
      RAISE SQLSTATE 'SL999';
    EXCEPTION WHEN SQLSTATE 'SL999' THEN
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
