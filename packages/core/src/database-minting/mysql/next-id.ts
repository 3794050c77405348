// Each statement in a stored function costs about as much as inserting a row. So the checks and the counter's
// statements run once for a block of IDs, and the rest of the block waits in the session's variables:
//
//   @snowlease_scope  the statement and the hundredth of a second for which the others hold
//   @snowlease_node   the database's node
//   @snowlease_slots  the slots of its shard, or NULL
//   @snowlease_last   the ID that was given last, without a shard field
//   @snowlease_end    the last ID of the block
//
// No block outlasts its statement, so a statement's IDs are above those of all that ended before it began.
import type { Installation } from '../installation.js';
import { COPY_REFUSAL } from '../origin.js';
import { keepToShard, readSlots, SHARD_VARIABLES } from '../place.js';
import { firstPositionAbove, idAt, lastPosition, positionsPerTick } from '../position.js';
import { sql } from '../template.js';
import { count, COUNTER_VARIABLES, takenOf } from './counter.js';
import { checkSession } from './server-checks.js';
import { syntax } from './syntax.js';

/** MySQL fixes a variable's type when it first sees a statement, and would add to an unset one as to a float. */
const integer = (variable: string) => `CAST(@snowlease_${variable} AS SIGNED)`;

/** The comment on each function that mints, by which a later install knows the layout that it was made for. */
export function layoutComment({ settings: { definition } }: Installation): string {
  return `'${definition.layout} in ${definition.tickMs} ms ticks from ${definition.epoch}'`;
}

/**
 * MySQL cannot replace a function that is in use, so every database gets those that a shard needs. Each has the whole
 * body, since a call from one to the other would cost half as much again.
 *
 * They write, but a server with a binary log takes only a function that is deterministic, or is declared READS SQL DATA
 * or NO SQL. That rule protects statement-based replication, under which these refuse to run. Minting format 1 declared
 * the former, so the latter shows that a function is newer, even to a user who may not see its text.
 */
export function createMintingFunction(installation: Installation, name: 'next_id' | 'next_shard_id'): string {
  const [parameter, part] = name === 'next_id' ? ['', '0'] : ['wanted_part INTEGER', 'wanted_part'];
  return sql`
    CREATE FUNCTION IF NOT EXISTS ${installation.name(name)}(${parameter}) RETURNS BIGINT
      NOT DETERMINISTIC NO SQL SQL SECURITY DEFINER COMMENT ${layoutComment(installation)}
    ${mintingBody(installation, part)}`;
}

function mintingBody(installation: Installation, part: string): string {
  const { geometry, settings } = installation;
  // In a function, DATABASE() is the function's own, and NOW() is the start of the caller's statement.
  const scope = `CONCAT(DATABASE(), ' ${settings.namespace} ', ${part}, NOW(6), SYSDATE(2))`;
  const id = integer('last') + (geometry.has('shard') ? ` | ${syntax.random(geometry.sizeOf('shard'))}` : '');
  const ownId = sql`
    SET id = ${id};
    ${keepToShard(installation, '@snowlease_slots', 'ITERATE minting;')}
    RETURN id;`;
  return sql`
    minting: LOOP
      IF ${integer('last')} < ${integer('end')} AND @snowlease_scope = ${scope} THEN
        SET @snowlease_last = ${integer('last')} + ${geometry.place('sequence', 1)};
      ELSE
        ${takeBlock(installation, part, scope)};
      END IF;
      IF @snowlease_slots IS NULL THEN
        RETURN ${id};
      END IF;
      ${syntax.body(SHARD_VARIABLES, ownId)};
    END LOOP`;
}

function takeBlock(installation: Installation, part: string, scope: string): string {
  const { geometry, settings, minterTable, inNamespace, store, location } = installation;
  const { epoch, tickMs } = geometry.layout;
  const perTick = positionsPerTick(geometry);
  const taken = takenOf(installation);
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
  // The shared lock makes the read see past an old snapshot, and makes an uninstall wait for this transaction.
  const beginScope = sql`
    ${checkSession()}
    SET @snowlease_scope = NULL, @snowlease_node = NULL, @snowlease_slots = NULL;
    SELECT node, floor_ms, ${location.isCopy} INTO @snowlease_node, v_floor, v_copy
    FROM ${minterTable} WHERE ${inNamespace} LOCK IN SHARE MODE;
    ${syntax.refuseIf('@snowlease_node IS NULL', 'NO_RESERVATION', noNode)}
    ${syntax.refuseIf('v_copy', 'NO_RESERVATION', COPY_REFUSAL)}
    ${readSlots(installation, part, '@snowlease_slots')}
    SET v_present = ${store.now} + ${elapsed};
    SET v_present = GREATEST((v_present - ${epoch}) DIV ${tickMs} * ${perTick}, ${firstPositionAbove(geometry, 'v_floor', syntax.div)});
    ${refusePast('v_present')}`;
  const catchUp = {
    when: `${taken.position} < v_present`,
    above: taken.valueAt(`v_present + ${syntax.random(perTick / 2)}`),
  };
  const step = geometry.place('sequence', 1);
  // `v_present` is NULL for the later blocks of a scope. The first starts at random, so that IDs are even in their low bits.
  return syntax.body(
    { v_floor: 'BIGINT', v_copy: 'BOOLEAN', v_present: 'BIGINT', ...COUNTER_VARIABLES },
    sql`
      IF NOT (@snowlease_scope <=> ${scope}) THEN
        ${beginScope}
      END IF;
      ${count(installation, catchUp)}
      ${refusePast(taken.position)}
      SET @snowlease_last = ${idAt(geometry, taken.position, integer('node'), () => '0')};
      SET @snowlease_end = ${integer('last')} + (${taken.size} - 1) * ${step};
      IF v_present IS NOT NULL THEN
        SET @snowlease_last = ${integer('last')} + ${syntax.random(taken.size)} * ${step}, @snowlease_scope = ${scope};
      END IF;`,
  );
}
