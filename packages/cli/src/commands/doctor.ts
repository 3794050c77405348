import { layoutGeometry } from '@snowlease/core/inspect';
import type { Command } from 'commander';
import { withDatabase, type Database } from '../database/database.js';
import { addDatabaseOptions, requireTarget, type DatabaseOptions } from '../database/target.js';
import { checkHolderClocks, checkOwnClock } from '../doctor/clocks.js';
import { checkColumn, parseColumn } from '../doctor/column.js';
import type { ColumnName } from '../doctor/dialects/dialect.js';
import { warn, type Finding } from '../doctor/finding.js';
import { checkAccess, readAccess } from '../doctor/grants.js';
import { checkFreeNodes, checkLifetime, checkPinned } from '../doctor/namespace.js';
import { checkServer } from '../doctor/server.js';
import { EXIT } from '../exit.js';
import { addLayoutOptions, chooseLayout, type LayoutOptions } from '../input/layout.js';
import { namespaceName } from '../input/values.js';
import { printJson, printTable } from '../output.js';
import { setAction, type WithJson } from './action.js';

interface Options extends LayoutOptions, DatabaseOptions {
  namespace: string;
  column?: ColumnName[];
  strict?: boolean;
}

export function addDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .summary('check a live database')
    .description(
      'Check grants, durable commits, clocks, free nodes, the years left in the layout, and ID columns, and say ' +
        "what to do about each finding. Run it with the application's own URL. It only reads.",
    )
    .option('--namespace <name>', 'the namespace to check', namespaceName, 'default')
    .option(
      '--column <table.column>',
      'an ID column, with a schema in front if need be; can be repeated',
      (text, earlier: ColumnName[] | undefined) => [...(earlier ?? []), parseColumn(text)],
    )
    .option('--strict', 'exit with 1 on a warning too');
  setAction(addDatabaseOptions(addLayoutOptions(command)), doctor);
}

async function doctor(options: WithJson<Options>): Promise<void> {
  const findings = await withDatabase(requireTarget(options), (database) => examine(database, options));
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

async function examine(database: Database, options: Options): Promise<Finding[]> {
  const access = await readAccess(database);
  const findings = [
    ...checkAccess(database, access),
    ...(await checkServer(database)),
    await checkOwnClock(database),
  ];
  if (access.readable) {
    const { namespace } = options;
    const pinned = await database.inspector.namespace(namespace);
    const wanted = chooseLayout(options, pinned?.layout);
    const leases = await database.inspector.leases({ namespace });
    findings.push(
      checkHolderClocks(leases),
      checkPinned(namespace, pinned, wanted),
      checkFreeNodes(leases, pinned?.leasableNodes ?? [[0, layoutGeometry(wanted).nodeCount - 1]]),
      checkLifetime(pinned?.layout ?? wanted, leases.databaseTime),
    );
  } else {
    const message = "The holders' clocks, the free nodes and the layout were not checked.";
    findings.push(warn('namespace', message, 'Let this user read the lease tables, and run doctor again.'));
  }
  for (const column of options.column ?? []) findings.push(...(await checkColumn(database, column)));
  return findings;
}
