import { dollarQuoted } from '../../sql/text.js';
import { checkInstalledLayout } from '../check-settings.js';
import type { Installation } from '../installation.js';
import type { MintingDialect } from '../minting-dialect.js';
import { addOriginColumns } from '../origin.js';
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
import { attachColumns, COLUMN_VARIABLES, detachColumns } from './columns.js';
import { dropFillFunctions } from './owners.js';
import { createIdFunctions } from './id-functions.js';
import { locationOf } from './location.js';
import { createNextId, createPlace, sequencesOf, setHome, startCounter } from './next-id.js';
import { syntax } from './syntax.js';

export const postgres: MintingDialect = {
  syntax,
  catalog,
  prefix: '',
  locationOf,

  install(installation, choices) {
    const schema = installation.quote(installation.schema.name);
    const usable = `has_schema_privilege('public', '${installation.schema.name}', 'USAGE')`;
    // to_regnamespace could answer from the session's cache, which has not heard of the install that this one waited for.
    return atomically(sql`
      IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = '${installation.schema.name!}') THEN
        CREATE SCHEMA ${schema};
      END IF;
      IF NOT ${usable} THEN
        GRANT USAGE ON SCHEMA ${schema} TO PUBLIC;
      END IF;
      ${syntax.refuseIf(`NOT ${usable}`, 'INVALID_OPTION', `'Every writer needs USAGE on the schema ${schema}, which only its owner can grant. Install as that owner.'`)}
      ${createMinterTable(installation)}
      ${addOriginColumns(installation)}
      GRANT SELECT ON ${installation.minterTable} TO PUBLIC;
      ${checkInstalledLayout(installation)}
      ${choices.place ? createPlace(installation, choices.place) : ''}
      ${createNextId(installation)}
      ${createIdFunctions(installation)}
      ${readNode(installation)}
      ${createLeaseTables(installation, choices, refuseCitusWorker(installation))}
      ${takeNode(installation, choices, startCounter(installation))}
      ${setHome(installation)}
      ${attachColumns(installation)}`);
  },

  fillColumn: (installation, { schema, table, column }) => [
    `ALTER TABLE ${installation.quote(schema, table)} ALTER ${installation.quote(column)} SET DEFAULT ${installation.name('next_id')}()`,
  ],

  uninstall(installation, choices) {
    const { minterTable, shardTable, inNamespace } = installation;
    const name = installation.name.bind(installation);
    const functions = (
      ['next_id', 'next_shard_id', 'next_any_id', 'catch_up', 'id_time', 'min_id', 'shard_of'] as const
    ).map(name);
    return atomically(sql`
      IF to_regclass('${name('shift')}') IS NULL THEN
        RETURN;
      END IF;
      ${createMinterTable(installation)}
      ${checkInstalledLayout(installation)}
      ${detachColumns(installation)}
      ${dropFillFunctions(installation)}
      DROP FUNCTION IF EXISTS ${functions.join(', ')};
      -- This changes nothing, but waits for every transaction that has minted, and lets no other begin to.
      ALTER SEQUENCE ${name('shift')} NO CYCLE;
      ${readNode(installation)}
      ${checkReleasable(installation, choices)}
      IF v_node IS NOT NULL THEN
        ${releaseNode(installation, sequencesOf(installation).position)}
        ${choices.remote ? `PERFORM set_config('snowlease.used_until', v_floor::text, true);` : ''}
      END IF;
      DROP SEQUENCE IF EXISTS ${name('shift')}, ${name('counter')}, ${name('home')};
      DELETE FROM ${minterTable} WHERE ${inNamespace};
      IF NOT EXISTS (SELECT FROM ${minterTable}) THEN
        DROP TABLE ${minterTable};
      END IF;
      IF to_regclass('${shardTable}') IS NOT NULL THEN
        DELETE FROM ${shardTable} WHERE ${inNamespace};
        IF NOT EXISTS (SELECT FROM ${shardTable}) THEN
          DROP TABLE ${shardTable};
        END IF;
      END IF;`);
  },
};

/** One statement, so that it happens whole or not at all, in a transaction or out of one. Two at once take turns. */
function atomically(statements: string): string[] {
  const body = syntax.body(
    { ...NODE_VARIABLES, ...COLUMN_VARIABLES },
    `PERFORM pg_advisory_xact_lock(hashtextextended('snowlease install', 0));\n${statements}`,
  );
  return [`DO ${dollarQuoted(body)}`];
}

/** A lease table made on a worker would be that worker's alone. The coordinator's group is 0. */
function refuseCitusWorker({ schema }: Installation): string {
  const message = `'This server is a Citus worker, where a lease table would grant the same nodes as the others. Give the coordinator as --lease-url.'`;
  return sql`
    IF to_regclass('${schema.qualify('snowlease_worker')}') IS NULL AND to_regclass('pg_catalog.pg_dist_local_group') IS NOT NULL THEN
      ${syntax.refuseIf('EXISTS (SELECT FROM pg_catalog.pg_dist_local_group WHERE groupid <> 0)', 'UNSUPPORTED', message)}
    END IF;`;
}

/** A logical replica has the table's row without the sequences' values. The node in that row is the original's. */
function readNode(installation: Installation): string {
  const { readShift, positionBits } = sequencesOf(installation);
  return sql`
    ${readHeldNode(installation)}
    IF v_node IS DISTINCT FROM ${readShift} >> ${positionBits} THEN
      v_node := NULL;
    END IF;`;
}
