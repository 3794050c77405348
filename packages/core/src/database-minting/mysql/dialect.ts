// MySQL commits each definition by itself. So all checks come first, and the steps are in an order in which the
// database is safe after each, and can be run again from the start.
import { checkInstalledLayout, checkPinned } from '../check-settings.js';
import type { Installation, InstallChoices } from '../installation.js';
import type { MintingDialect, Variables } from '../minting-dialect.js';
import { addOriginColumns } from '../origin.js';
import { createShardTable, storePlace } from '../place.js';
import { checkReleasable, releaseNode } from '../release-node.js';
import {
  createLeaseTables,
  createMinterTable,
  NODE_VARIABLES,
  readHeldNode,
  takeNode,
} from '../take-node.js';
import { sql } from '../template.js';
import { catalog } from './catalog.js';
import {
  checkColumn,
  checkedTrigger,
  checkNoOtherTrigger,
  COLUMN_VARIABLES,
  createTrigger,
  dropTrigger,
  dropZeroDefault,
  replaceTriggers,
  setZeroDefault,
  standInFor,
  triggerOf,
} from './columns.js';
import { count, COUNTER_VARIABLES, createCounter, startBlocks, takenOf } from './counter.js';
import { createIdFunctions } from './id-functions.js';
import { locationOf } from './location.js';
import { createMintingFunction, layoutComment } from './next-id.js';
import { checkServer } from './server-checks.js';
import { syntax } from './syntax.js';

const VARIABLES: Variables = { ...NODE_VARIABLES, ...COLUMN_VARIABLES, ...COUNTER_VARIABLES };

/** Holds a digit for each of up to 65,536 slots. */
const LONG_TEXT = 'MEDIUMTEXT CHARACTER SET ascii';

export const mysql: MintingDialect = {
  syntax,
  catalog,
  prefix: 'snowlease_',
  locationOf,

  install(installation, choices) {
    const { columns, schema } = installation;
    const check = sql`
      ${checkServer()}
      ${choices.remoteNode ? '' : ifTablesExist(checkPinned(installation))}
      ${ifTablesExist(checkInstalledLayout(installation))}
      ${checkLeftoverFunction(installation)}
      ${columns.map((column) => checkColumn(installation, column))}
      ${checkTableGrants(installation)}`;
    const take = sql`
      ${createCounter(installation)}
      ${createMinterTable(installation)}
      ${addOriginColumns(installation)}
      ${createShardTable(installation, LONG_TEXT)}
      ${readHeldNode(installation)}
      ${createLeaseTables(installation, choices)}
      ${inTransaction(`${takeNode(installation, choices)}\n${takePlace(installation, choices)}`)}
      ${upgradeCounter(installation)}`;
    const replaced = columns.filter(
      ({ owner, part, isBroken }) => choices.upgrade || isBroken || owner !== undefined || part !== undefined,
    );
    const upgrade = [
      `DROP FUNCTION IF EXISTS ${installation.name('next_id')}`,
      createMintingFunction(installation, 'next_id'),
    ];
    return [
      ...schema.createSchema(),
      ...runOnce(installation, check),
      ...(choices.brokenFunctions ?? []).map((name) => `DROP FUNCTION IF EXISTS ${installation.name(name)}`),
      createMintingFunction(installation, 'next_id'),
      createMintingFunction(installation, 'next_shard_id'),
      ...createIdFunctions(installation),
      ...runOnce(installation, take),
      // A grant that the function lacks shows here, and not in the next insert.
      `SET @snowlease_id = ${installation.name('next_id')}()`,
      ...columns.map((column) => createTrigger(installation, column)),
      ...replaceTriggers(installation, replaced, choices.upgrade ? upgrade : []),
      ...(choices.upgrade ? runOnce(installation, upgradeCounter(installation)) : []),
      ...(columns.length > 0
        ? runOnce(installation, columns.map((column) => setZeroDefault(installation, column)).join('\n'))
        : []),
    ];
  },

  fillColumn(installation, column) {
    const alter = `ALTER TABLE ${installation.quote(column.schema, column.table)} ALTER ${installation.quote(column.column)}`;
    // Only MariaDB runs this comment. `setZeroDefault` says why it must.
    return [...checkedTrigger(installation, column), `/*M! ${alter} SET DEFAULT 0 */`];
  },

  uninstall(installation, choices) {
    const { minterTable, shardTable, inNamespace } = installation;
    const triggers = [...installation.columns.map(triggerOf), ...(choices.triggers ?? [])].flatMap(
      (trigger) => [trigger, standInFor(trigger)],
    );
    const check = sql`
      ${ifTablesExist([...checkInstalledLayout(installation), readHeldNode(installation), checkReleasable(installation, choices)])}
      ${checkNoOtherTrigger(installation, triggers)}`;
    const detach = [
      ...runOnce(
        installation,
        sql`
          ${choices.columnsOnly ? '' : check}
          ${installation.columns.map((column) => dropZeroDefault(installation, column))}`,
      ),
      ...triggers.map((trigger) => dropTrigger(installation, trigger)),
    ];
    if (choices.columnsOnly) return detach;

    // The delete waits for every transaction that has minted, and lets no other begin to.
    const release = sql`
      ${readHeldNode(installation)}
      DELETE FROM ${minterTable} WHERE ${inNamespace} AND token = v_token;
      IF ROW_COUNT() = 1 THEN
        ${count(installation)}
        ${releaseNode(installation, takenOf(installation).position)}
        ${choices.remote ? 'SET @snowlease_used_until = v_floor;' : ''}
      END IF;`;
    const dropIfEmpty = (table: string) => sql`
      IF NOT EXISTS (SELECT 1 FROM ${table}) THEN
        DROP TABLE ${table};
      END IF;`;
    return [
      ...detach,
      ...runOnce(
        installation,
        [
          ifTablesExist([inTransaction(release), dropIfEmpty(minterTable)]),
          ifTablesExist([`DELETE FROM ${shardTable} WHERE ${inNamespace};`, dropIfEmpty(shardTable)]),
        ].join('\n'),
      ),
      ...(['next_id', 'next_shard_id', 'id_time', 'min_id', 'shard_of'] as const).map(
        (name) => `DROP FUNCTION IF EXISTS ${installation.name(name)}`,
      ),
      `DROP TABLE IF EXISTS ${installation.name('counter')}`,
    ];
  },
};

/** A script cannot replace the `next_id` of minting format 1, so the counter stays as that function needs it. */
function upgradeCounter(installation: Installation): string {
  return sql`
    IF NOT EXISTS (${catalog.outdatedSql(installation)}) THEN
      ${inTransaction(startBlocks(installation))}
    END IF;`;
}

/**
 * A database with no place gets an empty row. Under a MIXED binary log each mint locks what it reads, and locks on the
 * gap where a row is missing could keep out a later place for as long as there are writers.
 */
function takePlace(installation: Installation, { place }: InstallChoices): string {
  if (place)
    return storePlace(installation, place)
      .map((statement) => `${statement};`)
      .join('\n');
  const { shardTable, inNamespace, settings } = installation;
  return sql`
    IF NOT EXISTS (SELECT 1 FROM ${shardTable} WHERE ${inNamespace}) THEN
      ${syntax.insertIfAbsent(shardTable, { namespace: `'${settings.namespace}'`, part: 0 })}
    END IF;`;
}

/** MySQL runs conditions and loops only in a stored program. `v_database` is the caller's database. */
function runOnce(installation: Installation, statements: string): string[] {
  const procedure = installation.qualify('snowlease_step');
  return [
    `DROP PROCEDURE IF EXISTS ${procedure}`,
    `CREATE PROCEDURE ${procedure}(v_database VARCHAR(64) CHARACTER SET utf8mb3 COLLATE utf8mb3_bin) SQL SECURITY INVOKER\n${syntax.body(VARIABLES, statements)}`,
    `CALL ${procedure}(DATABASE())`,
    `DROP PROCEDURE ${procedure}`,
  ];
}

/** A claim that loses a race must see the winner's row when it looks again, hence READ COMMITTED. */
function inTransaction(statements: string): string {
  return sql`
    BEGIN
      DECLARE EXIT HANDLER FOR SQLEXCEPTION BEGIN ROLLBACK; RESIGNAL; END;
      COMMIT;
      SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
      START TRANSACTION;
      ${statements}
      COMMIT;
    END;`;
}

/** Skips the rest of the statements at the first table that does not exist. */
function ifTablesExist(statements: string[]): string {
  return sql`
    BEGIN
      DECLARE EXIT HANDLER FOR 1146 BEGIN END;
      ${statements}
    END;`;
}

/** Uses each grant on a scratch table, so that an install never begins what it could neither finish nor undo. */
function checkTableGrants(installation: Installation): string {
  const table = installation.qualify('snowlease_step');
  return sql`
    DROP TABLE IF EXISTS ${table};
    CREATE TABLE ${table} (n INTEGER PRIMARY KEY);
    BEGIN
      DECLARE EXIT HANDLER FOR SQLEXCEPTION BEGIN DROP TABLE ${table}; RESIGNAL; END;
      INSERT INTO ${table} VALUES (1);
      UPDATE ${table} SET n = 2 WHERE n = 1;
      DELETE FROM ${table} WHERE n = 2;
    END;
    DROP TABLE ${table};`;
}

/** A function cannot be replaced while writers call it, so one that outlived its tables must fit the layout. */
function checkLeftoverFunction(installation: Installation): string {
  const name = installation.bareName('next_id');
  return syntax.refuseIf(
    `EXISTS (SELECT 1 FROM information_schema.routines WHERE routine_schema = DATABASE() AND routine_name IN ('${name}', '${installation.bareName('next_shard_id')}') AND routine_comment <> ${layoutComment(installation)})`,
    'NAMESPACE_MISMATCH',
    `'${name}() was made for another layout. Uninstall it first.'`,
  );
}
