// The position is an InnoDB table's AUTO_INCREMENT, which transactions neither roll back nor wait for, and which the
// redo log keeps through a crash. An explicit value raises it, but only values that it hands out are used. A session
// deletes each of its rows at once.
//
// When a row is the first of its page, MySQL's DELETE also locks the gap before it, until the transaction ends. So
// each connection's rows are kept together, in a lane that a permanent row fences off from those of other connections.
import type { Installation } from '../installation.js';
import { COPY_REFUSAL } from '../origin.js';
import { keepToShard, shardVariables } from '../place.js';
import { firstPositionAbove, idAt, lastPosition, positionsPerTick } from '../position.js';
import { sql } from '../template.js';
import { catalog } from './catalog.js';
import { checkSession } from './server-checks.js';
import { syntax } from './syntax.js';

const LANES = 1000;
const LANE = `CONNECTION_ID() % ${LANES}`;

export function createCounter(installation: Installation): string {
  return sql`
    CREATE TABLE IF NOT EXISTS ${installation.name('counter')} (
      value BIGINT NOT NULL AUTO_INCREMENT,
      lane SMALLINT NOT NULL,
      connection_id BIGINT UNSIGNED NOT NULL,
      PRIMARY KEY (lane, connection_id, value),
      KEY (value)
    )${installation.store.tableOptions};
    IF EXISTS (${catalog.alteredCounterSql(installation)}) THEN
      ALTER TABLE ${installation.name('counter')} ENGINE = InnoDB;
    END IF;
    IF NOT EXISTS (SELECT 1 FROM ${installation.name('counter')}) THEN
      INSERT IGNORE INTO ${installation.name('counter')}
      WITH RECURSIVE lanes (lane) AS (SELECT 0 UNION ALL SELECT lane + 1 FROM lanes WHERE lane < ${LANES - 1})
      SELECT -1, lane, 0 FROM lanes;
    END IF;`;
}

/** Puts the counter's next value in `v_taken`. */
export function count(installation: Installation): string {
  return sql`
    INSERT INTO ${installation.name('counter')} VALUES (NULL, ${LANE}, CONNECTION_ID());
    SET v_taken = LAST_INSERT_ID();
    ${deleteTaken(installation)}`;
}

/** The comment on each function that mints, by which a later install knows the layout that it was made for. */
export function layoutComment({ settings: { definition } }: Installation): string {
  return `'${definition.layout} in ${definition.tickMs} ms ticks from ${definition.epoch}'`;
}

/** Holds a digit for each of up to 65,536 slots. */
export const LONG_TEXT = 'MEDIUMTEXT CHARACTER SET ascii';

/**
 * MySQL cannot replace a function that is in use, so every database gets those that a shard needs. Each has the whole
 * body, since a call from one to the other would cost half as much again.
 *
 * They write, but a server with a binary log takes only a function that is deterministic, or is declared READS SQL DATA
 * or NO SQL. That rule protects statement-based replication, under which these refuse to run. Minting format 1 declared
 * the former, so the latter shows that a function keeps to its shard, even to a user who may not see its text.
 */
export function createMintingFunction(installation: Installation, name: 'next_id' | 'next_shard_id'): string {
  const [parameter, part] = name === 'next_id' ? ['', '0'] : ['wanted_part INTEGER', 'wanted_part'];
  return sql`
    CREATE FUNCTION IF NOT EXISTS ${installation.name(name)}(${parameter}) RETURNS BIGINT
      NOT DETERMINISTIC NO SQL SQL SECURITY DEFINER COMMENT ${layoutComment(installation)}
    ${mintingBody(installation, part)}`;
}

function mintingBody(installation: Installation, part: string): string {
  const { geometry, settings, minterTable, inNamespace, store, location } = installation;
  const { epoch, tickMs } = geometry.layout;
  const perTick = positionsPerTick(geometry);
  const noNode = `'This database holds no node in namespace "${settings.namespace}". Run "snowlease install".'`;
  const refusePast = (position: string) =>
    syntax.refuseIf(
      `${position} > ${lastPosition(geometry)}`,
      'LAYOUT_EXHAUSTED',
      `'The time field of the layout has run out.'`,
    );
  // Only SYSDATE moves during a statement, and it is in local time. Each way to measure how far it has moved is an hour
  // too long across one of daylight saving's changes, but never both at once.
  const elapsed = sql`
    LEAST(TIMESTAMPDIFF(MICROSECOND, NOW(3), SYSDATE(3)) DIV 1000,
      COALESCE((UNIX_TIMESTAMP(SYSDATE(3)) - UNIX_TIMESTAMP(NOW(3))) * 1000, 0))`;
  const useTaken = `${refusePast('v_taken')}\nSET id = ${idAt(geometry, 'v_taken', 'v_node', syntax.random)};`;
  return syntax.body(
    {
      v_node: 'BIGINT',
      v_floor: 'BIGINT',
      v_copy: 'BOOLEAN',
      v_present: 'BIGINT',
      v_taken: 'BIGINT',
      ...shardVariables(LONG_TEXT),
    },
    // The shared lock makes the read see past an old snapshot, and makes an uninstall wait for this transaction.
    sql`
      ${checkSession()}
      SELECT node, floor_ms, ${location.isCopy} INTO v_node, v_floor, v_copy FROM ${minterTable} WHERE ${inNamespace} LOCK IN SHARE MODE;
      ${syntax.refuseIf('v_node IS NULL', 'NO_RESERVATION', noNode)}
      ${syntax.refuseIf('v_copy', 'NO_RESERVATION', COPY_REFUSAL)}
      SET v_present = ${store.now} + ${elapsed};
      SET v_present = GREATEST((v_present - ${epoch}) DIV ${tickMs} * ${perTick}, ${firstPositionAbove(geometry, 'v_floor', syntax.div)});
      ${refusePast('v_present')}
      ${count(installation)}
      IF v_taken < v_present THEN
        SET v_taken = v_present + ${syntax.random(perTick / 2)};
        INSERT INTO ${installation.name('counter')} VALUES (v_taken, ${LANE}, CONNECTION_ID());
        ${deleteTaken(installation)}
        ${count(installation)}
      END IF;
      ${useTaken}
      ${keepToShard(installation, part, `${count(installation)}\n${useTaken}`)}
      RETURN id;`,
  );
}

/** A search by the index on `value` would lock the gap at its end, where every session inserts. */
function deleteTaken(installation: Installation): string {
  const counter = installation.name('counter');
  return sql`
    DELETE ${counter} FROM ${counter} FORCE INDEX (PRIMARY)
    WHERE lane = ${LANE} AND connection_id = CONNECTION_ID() AND value = v_taken;`;
}
