// The counter is an InnoDB table's AUTO_INCREMENT, which transactions neither roll back nor wait for, and which the
// redo log keeps through a crash. An explicit value raises it, but only values that it hands out are used. A session
// deletes each of its rows at once.
//
// A value from `FIRST_BLOCK` on stands for a block of positions, so that a statement with many rows takes few values.
// A lower one stands for one position, as in minting format 1, whose function refuses the higher ones.
//
// MySQL holds two kinds of lock on the gaps between these rows, until a transaction ends:
// - When a row is the first of its page, its DELETE locks the gap before it. So each connection's rows are kept
//   together, in a lane that a permanent row fences off from those of others.
// - Undoing a failed statement locks the top of the index on `value`, where every writer inserts. So the lanes are
//   spread over partitions, each with an index of its own. MariaDB takes no such lock, and gets no partitions.
import type { Geometry } from '../../id/geometry.js';
import type { Installation } from '../installation.js';
import { lastPosition, positionsPerTick } from '../position.js';
import { sql } from '../template.js';
import { homeOf } from './columns.js';

const LANES = 1000;
const LANE = `CONNECTION_ID() % ${LANES}`;
/** Each partition is a file, and adds to the cost of every statement. */
const PARTITIONING = 'PARTITION BY HASH (lane) PARTITIONS 16';
const FIRST_BLOCK = 2n ** 62n;

/** Larger blocks gain little. */
const MAX_BLOCK_SIZE = 32;
/** Each statement uses up a block, and the counter leads the clock when they run out. */
const MIN_BLOCKS_PER_MS = 32;

/** The variables that the statements of this file need. */
export const COUNTER_VARIABLES = { v_taken: 'BIGINT', v_passed: 'BIGINT', v_raised: 'BIGINT' };

/** A power of two that divides a tick. It is part of what is stored, so it cannot change. */
function blockSizeOf(geometry: Geometry): number {
  if (lastPosition(geometry) >= FIRST_BLOCK / 2n) return 1;
  const most = positionsPerTick(geometry) / geometry.layout.tickMs / MIN_BLOCKS_PER_MS;
  return Math.min(2 ** Math.floor(Math.log2(Math.max(most, 1))), MAX_BLOCK_SIZE);
}

/** The last position that a value of the counter stands for. */
export function lastPositionOf(geometry: Geometry, value: bigint): bigint {
  const size = BigInt(blockSizeOf(geometry));
  return size > 1n && value >= FIRST_BLOCK ? (value - FIRST_BLOCK + 1n) * size - 1n : value;
}

/** Expressions about the value in `v_taken`. */
export function takenOf({ geometry }: Installation) {
  const size = blockSizeOf(geometry);
  const either = (inBlocks: string | number, singly: string) =>
    size === 1 ? singly : `IF(v_taken >= ${FIRST_BLOCK}, ${inBlocks}, ${singly})`;
  return {
    /** The first of its positions. */
    position: either(`(v_taken - ${FIRST_BLOCK}) * ${size}`, 'v_taken'),
    size: either(size, '1'),
    /** The value, of the same kind, that has this position. */
    valueAt: (position: string) => either(`${FIRST_BLOCK} + (${position}) DIV ${size}`, position),
  };
}

/** Selects a row if the counter could repeat after a crash. */
export function alteredCounterSql(installation: Installation): string {
  return `SELECT 1 FROM information_schema.tables WHERE ${isCounter(installation)} AND engine <> 'InnoDB'`;
}

/** A condition on a row of `information_schema`. */
export function isCounter(installation: Installation): string {
  return `table_schema = ${homeOf(installation)} AND table_name = '${installation.bareName('counter')}'`;
}

/** Only MySQL runs a comment that begins with its version. */
export function createCounter(installation: Installation): string {
  const counter = installation.name('counter');
  return sql`
    CREATE TABLE IF NOT EXISTS ${counter} (
      value BIGINT NOT NULL AUTO_INCREMENT,
      lane SMALLINT NOT NULL,
      connection_id BIGINT UNSIGNED NOT NULL,
      PRIMARY KEY (lane, connection_id, value),
      KEY (value)
    )${installation.store.tableOptions} /*!80000 ${PARTITIONING} */;
    IF EXISTS (${alteredCounterSql(installation)}) THEN
      ALTER TABLE ${counter} ENGINE = InnoDB;
    END IF;
    IF NOT EXISTS (SELECT 1 FROM ${counter}) THEN
      INSERT IGNORE INTO ${counter}
      WITH RECURSIVE lanes (lane) AS (SELECT 0 UNION ALL SELECT lane + 1 FROM lanes WHERE lane < ${LANES - 1})
      SELECT -1, lane, 0 FROM lanes;
    END IF;`;
}

/** Selects a row if the counter lacks its partitions, as in minting format 1. */
export function unpartitionedSql(installation: Installation): string {
  return `SELECT 1 FROM information_schema.partitions WHERE ${isCounter(installation)} AND partition_name IS NULL AND VERSION() NOT LIKE '%MariaDB%'`;
}

/** The ALTER could read the counter while writers still raise it, so it needs a lock, which no procedure may take. */
export function partitionCounter(installation: Installation): string[] {
  const counter = installation.name('counter');
  return [`LOCK TABLES ${counter} WRITE`, `ALTER TABLE ${counter} ${PARTITIONING}`, 'UNLOCK TABLES'];
}

/** Puts the counter's next value in `v_taken`. If `raise.when` then holds, it takes another, above `raise.above`. */
export function count(installation: Installation, raise?: { when: string; above: string }): string {
  const counter = installation.name('counter');
  // One row at a time: a statement with several reserves values, and a partitioned table takes back the unused ones.
  const insert = (value: string) => `INSERT INTO ${counter} VALUES (${value}, ${LANE}, CONNECTION_ID());`;
  const take = `${insert('NULL')}\nSET v_taken = LAST_INSERT_ID();`;
  // A search by the index on `value` would lock the gap at its end.
  const remove = (condition: string) => sql`
    DELETE ${counter} FROM ${counter} FORCE INDEX (PRIMARY)
    WHERE lane = ${LANE} AND connection_id = CONNECTION_ID() AND value ${condition};`;
  if (!raise) return `${take}\n${remove('= v_taken')}`;
  return sql`
    ${take}
    IF ${raise.when} THEN
      SET v_passed = v_taken, v_raised = ${raise.above};
      ${insert('v_raised')}
      ${take}
      ${remove('IN (v_passed, v_raised, v_taken)')}
    ELSE
      ${remove('= v_taken')}
    END IF;`;
}

/**
 * Moves the counter to the first block above its position. It must run in a transaction. The lock waits for every
 * transaction that has minted, and lets no other begin to.
 */
export function startBlocks(installation: Installation): string {
  const { geometry, minterTable, inNamespace } = installation;
  const size = blockSizeOf(geometry);
  if (size === 1) return '';
  const when = `v_taken < ${FIRST_BLOCK}`;
  return sql`
    ${count(installation)}
    IF ${when} THEN
      SELECT node INTO v_node FROM ${minterTable} WHERE ${inNamespace} FOR UPDATE;
      ${count(installation, { when, above: `${FIRST_BLOCK} + v_taken DIV ${size}` })}
    END IF;`;
}
