import { endOfLayout } from '../lease/lifetime.js';
import { checkPinned, layoutValues, namespaceValues } from './check-settings.js';
import type { HeldNode, Installation, InstallChoices } from './installation.js';
import { drawsOf, noFreeNode } from './node-draws.js';
import { hasOriginalsNode, recordOrigin, wasClaimedByAnother } from './origin.js';
import { sql } from './template.js';

/** The variables that the statements of this file and of `release-node.ts` need. */
export const NODE_VARIABLES = {
  v_node: 'INTEGER',
  v_token: 'VARCHAR(64)',
  v_floor: 'BIGINT',
  v_remote: 'BOOLEAN',
  v_replaced: 'VARCHAR(64)',
  v_now: 'BIGINT',
  v_leaves: 'BOOLEAN',
  v_had: 'INTEGER',
  v_tries: 'INTEGER',
  v_draw: 'INTEGER',
  v_server: 'VARCHAR(255)',
};

/** The node is data and no part of a function, so that a copy of the schema alone cannot mint with it. */
export function createMinterTable({ minterTable, store }: Installation): string {
  return sql`
    CREATE TABLE IF NOT EXISTS ${minterTable} (
      namespace VARCHAR(64) NOT NULL,
      node INTEGER NOT NULL,
      token VARCHAR(64) NOT NULL,
      floor_ms BIGINT NOT NULL,
      remote BOOLEAN NOT NULL,
      layout VARCHAR(255) NOT NULL,
      epoch BIGINT NOT NULL,
      tick_ms INTEGER NOT NULL,
      PRIMARY KEY (namespace)
    )${store.tableOptions};`;
}

/** A shard gets none: its lease tables are on another server. `check` runs only where they are wanted. */
export function createLeaseTables(
  { schema }: Installation,
  { remoteNode }: InstallChoices,
  check = '',
): string {
  if (remoteNode) return '';
  return sql`
    IF v_remote IS NOT TRUE THEN
      ${check}
      ${schema.createTable('snowlease_namespace')};
      ${schema.createTable('snowlease_worker')};
    END IF;`;
}

/** Sets the variables from `snowlease_minter`. They stay NULL if nothing is installed. */
export function readHeldNode({ minterTable, inNamespace }: Installation): string {
  return `SELECT node, token, floor_ms, remote INTO v_node, v_token, v_floor, v_remote FROM ${minterTable} WHERE ${inNamespace};`;
}

/** A condition: the lease table here shows `v_node` as held under `v_token`. */
function isHeldHere({ schema, inNamespace }: Installation): string {
  return `EXISTS (SELECT 1 FROM ${schema.qualify('snowlease_worker')} WHERE ${inNamespace} AND node = v_node AND token = v_token)`;
}

/**
 * Takes a node, unless the one in the variables is still good. It must run in a transaction.
 * `startCounter` runs once the variables hold a new node.
 */
export function takeNode(installation: Installation, choices: InstallChoices, startCounter = ''): string {
  const { syntax, settings, minterTable, inNamespace, schema } = installation;
  const record = (remote: boolean) => sql`
    ${startCounter}
    DELETE FROM ${minterTable} WHERE ${inNamespace};
    INSERT INTO ${minterTable} (namespace, node, token, floor_ms, remote, layout, epoch, tick_ms)
      VALUES ('${settings.namespace}', v_node, v_token, v_floor, ${String(remote)}, ${Object.values(layoutValues(installation)).join(', ')});`;
  const origin = recordOrigin(installation, choices);
  if (choices.remoteNode) return [adopt(installation, choices.remoteNode), record(true), origin].join('\n');

  const pin = syntax.insertIfAbsent(schema.qualify('snowlease_namespace'), {
    namespace: `'${settings.namespace}'`,
    token: syntax.uuid,
    ...namespaceValues(installation),
  });
  const unlessKept = (condition: string) => (choices.keepNode ? 'FALSE' : condition);
  const isCopy = choices.newNode ? 'TRUE' : unlessKept(hasOriginalsNode(installation));
  const wasCopy = unlessKept(wasClaimedByAnother(installation, holderOf(installation)));
  return sql`
    ${syntax.assign('v_leaves', isCopy)}
    IF v_remote THEN
      ${syntax.refuseIf('v_leaves OR v_node IS NULL', 'INVALID_OPTION', `'This database takes its node from another server. Run "snowlease install" with --lease-url.'`)}
    ELSE
      ${pin}
      ${checkPinned(installation)}
      ${syntax.assign('v_leaves', `v_leaves OR ${wasCopy}`)}
      IF v_leaves OR NOT ${isHeldHere(installation)} THEN
        ${claim(installation)}
        ${record(false)}
      END IF;
    END IF;
    ${origin}`;
}

const holderOf = ({ syntax }: Installation) => `CONCAT('database ', ${syntax.databaseName})`;

function adopt({ syntax, store }: Installation, { node, token, floor }: HeldNode): string {
  return sql`
    ${syntax.assign('v_node', String(node))}
    ${syntax.assign('v_token', store.literal(token))}
    ${syntax.assign('v_floor', String(floor))}`;
}

/**
 * Claims a free node to the end of the layout, under rules 1 and 2 of docs/contributing.md, in the order of
 * `node-draws.ts`. With `v_leaves`, the node in `v_node` is left to the original. When the draws have run out, it looks
 * at each node that has a row, lies just below one that has, or ends a range. The highest free node is one of those, so
 * a wide layout costs no more than a narrow one.
 */
function claim(installation: Installation): string {
  const { syntax, settings, geometry, inNamespace, schema, store } = installation;
  const workers = schema.qualify('snowlease_worker');
  const { epoch, tickMs } = geometry.layout;
  const end = endOfLayout(geometry);
  const row = {
    token: 'v_token',
    reserved_until: end,
    holder: holderOf(installation),
    clock_skew: 0,
  };
  const { first, span, keptBits, count } = drawsOf(settings);
  // A session can seed its random numbers, but not its UUIDs.
  const draw = `(${first} + (${syntax.random(span)} + ${syntax.fromHex(`LEFT(${syntax.uuid}, 7)`)}) % ${span})`;
  const attempt = sql`
    ${syntax.assign('v_draw', `CASE WHEN v_tries = 0 THEN COALESCE(v_had, -1) WHEN v_tries <= ${count} THEN ${draw} | ${keptBits} WHEN v_tries <= ${2 * count} THEN ${draw} END`)}
    ${syntax.assign('v_tries', 'v_tries + 1')}
    ${syntax.assign('v_node', 'NULL')}
    SELECT candidate.node, token, COALESCE(reserved_until, 0) INTO v_node, v_replaced, v_floor
    FROM (
      SELECT v_draw AS node
      UNION SELECT node FROM ${workers} WHERE ${inNamespace} AND v_draw IS NULL
      UNION SELECT node - 1 FROM ${workers} WHERE ${inNamespace} AND v_draw IS NULL
      ${settings.nodes.map(([, last]) => `UNION SELECT ${last}`)}
    ) candidate
    LEFT JOIN ${workers} worker ON ${inNamespace} AND worker.node = candidate.node
    WHERE (${settings.nodes.map(([first, last]) => `candidate.node BETWEEN ${first} AND ${last}`).join(' OR ')})
      AND (v_draw IS NULL OR candidate.node = v_draw) AND NOT (v_leaves AND candidate.node = COALESCE(v_had, -1))
      AND COALESCE(reserved_until, 0) < v_now - (v_now - ${epoch}) % ${tickMs}
    ORDER BY candidate.node DESC LIMIT 1;
    IF v_node IS NULL THEN
      ${syntax.refuseIf('v_draw IS NULL', 'NO_FREE_NODE', `'${noFreeNode(settings)}'`)}
    ELSEIF v_replaced IS NULL THEN
      ${syntax.insertIfAbsent(workers, { namespace: `'${settings.namespace}'`, node: 'v_node', ...row })}
    ELSE
      UPDATE ${workers} SET ${Object.entries(row)
        .map(([column, value]) => `${column} = ${value}`)
        .join(', ')}
      WHERE ${inNamespace} AND node = v_node AND token = v_replaced;
    END IF;`;
  return sql`
    ${syntax.assign('v_now', store.now)}
    ${syntax.refuseIf(`v_now NOT BETWEEN ${epoch} AND ${end}`, 'LAYOUT_EXHAUSTED', `'The clock of the database is before the epoch of the layout, or past its end.'`)}
    ${syntax.assign('v_token', `CONCAT('database-', ${syntax.uuid})`)}
    ${syntax.assign('v_had', 'v_node')}
    ${syntax.assign('v_tries', '0')}
    ${syntax.while(`NOT ${isHeldHere(installation)}`, attempt)}`;
}
