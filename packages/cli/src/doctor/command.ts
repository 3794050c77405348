import { layoutGeometry } from '@snowlease/core/inspect';
import type { Command } from 'commander';
import { columnNames } from '../catalog/column-name.js';
import { CATALOG_TIMEOUT_MS } from '../catalog/read.js';
import { withDatabase, type Database } from '../database/database.js';
import {
  addSeveralDatabasesOptions,
  requireTargets,
  type SeveralDatabasesOptions,
} from '../database/target.js';
import { addDecisionsOption } from '../doubts/decisions.js';
import { checkHolderClocks, checkOwnClock } from './clocks.js';
import { checkColumns, type ColumnOptions } from './columns.js';
import { warn, type Finding } from './finding.js';
import { checkAccess, readAccess } from './grants.js';
import { checkMinting } from './minting.js';
import { checkFreeNodes, checkLifetime, checkPinned } from './namespace.js';
import { checkPartitions } from './partitions.js';
import { filledColumnsOf } from './proof.js';
import { checkServer } from './server.js';
import { checkMoves, checkPlaces, surveyShard, type ShardSurvey } from './shards.js';
import { EXIT } from '../exit.js';
import { addLayoutOptions, chooseLayout, type LayoutOptions } from '../input/layout.js';
import { namespaceName } from '../input/values.js';
import { surveyShards } from '../minting/survey.js';
import { printJson, printTable } from '../output.js';
import { setAction, type WithJson } from '../action.js';

interface Options extends LayoutOptions, SeveralDatabasesOptions, ColumnOptions {
  strict?: boolean;
}

export function addDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .summary('check a live database')
    .description(
      'Check grants, durable commits, clocks, free nodes, the years left in the layout, partitions, the databases that mint, a move by reshard, and ID columns, ' +
        "and say what to do about each finding. Run it with the application's own URL. It stores nothing.",
    )
    .option('--namespace <name>', 'the namespace to check', namespaceName, 'default')
    .option(
      '--column <table.column>',
      'an ID column, with a schema in front if need be; can be repeated',
      columnNames('--column'),
    )
    .option('--all', 'check every key that takes Snowflake IDs, and all that refers to it')
    .option('--strict', 'exit with 1 on a warning too');
  setAction(addSeveralDatabasesOptions(addLayoutOptions(addDecisionsOption(command))), doctor);
}

async function doctor(options: WithJson<Options>): Promise<void> {
  const [first, ...others] = requireTargets(options);
  const shards = await surveyShards(others, (database, url) => surveyShard(database, url, options.namespace));
  const { findings, filled } = await withDatabase(first, (database) => examine(database, shards, options));
  if (options.all || options.column) {
    const timeout = { timeoutMs: CATALOG_TIMEOUT_MS };
    findings.push(
      ...(await withDatabase(first, (database) => checkColumns(database, { ...options, filled }), timeout)),
    );
  }
  const ok = findings.every(({ status }) => status === 'ok' || (status === 'warn' && !options.strict));
  if (!ok) process.exitCode = EXIT.found;
  if (options.json) return printJson({ ok, findings });
  return printTable(
    findings.flatMap(({ status, check, message, advice, sql = [] }) => [
      [status === 'ok' ? status : status.toUpperCase(), check, message],
      ...(advice === undefined ? [] : [['', '', advice]]),
      ...sql.map((statement) => ['', '', `  ${statement};`]),
    ]),
  );
}

async function examine(database: Database, shards: ShardSurvey[], options: Options) {
  const { namespace } = options;
  const server = await checkServer(database);
  const access = await readAccess(database);
  const findings: Finding[] = [...checkAccess(database, access), ...server, await checkOwnClock(database)];
  const pinned = access.readable ? await database.inspector.namespace(namespace) : undefined;
  if (access.readable) {
    const wanted = chooseLayout(options, pinned?.layout);
    const leases = await database.inspector.leases({ namespace });
    findings.push(
      checkHolderClocks(leases),
      checkPinned(namespace, pinned, wanted),
      checkFreeNodes(leases, pinned?.leasableNodes ?? [[0, layoutGeometry(wanted).nodeCount - 1]]),
      checkLifetime(pinned?.layout ?? wanted, leases.databaseTime),
      ...(await checkPartitions(database, pinned?.layout ?? wanted, leases.databaseTime)),
    );
  } else {
    const message = "The holders' clocks, the free nodes, the layout and the partitions were not checked.";
    findings.push(warn('namespace', message, 'Let this user read the lease tables, and run doctor again.'));
  }
  const own = await surveyShard(database, 1, namespace);
  const surveys = [own, ...shards];
  const leaseTable = pinned ? 'read' : access.readable ? 'missing' : 'hidden';
  const minting = await checkMinting(database, surveys, namespace, leaseTable);
  findings.push(...minting, ...checkPlaces(surveys, namespace), ...checkMoves(surveys));
  return { findings, filled: filledColumnsOf(own.proof) };
}
