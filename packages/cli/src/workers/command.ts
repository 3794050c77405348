import type { Lease } from '@snowlease/core/inspect';
import type { Command } from 'commander';
import { withDatabase } from '../database/database.js';
import {
  addSeveralDatabasesOptions,
  requireTargets,
  type SeveralDatabasesOptions,
} from '../database/target.js';
import { EXIT } from '../exit.js';
import { namespaceName, wholeNumber } from '../input/values.js';
import {
  CLASH_ADVICE,
  describeClashes,
  leadsClock,
  mintersOf,
  survey,
  surveyShards,
  type PlacedMinter,
} from '../minting/survey.js';
import { isoTime, note, printJson, printTable } from '../output.js';
import { setAction, type WithJson } from '../action.js';

interface Options extends SeveralDatabasesOptions {
  namespace?: string;
  all?: boolean;
  limit: number;
}

export function addWorkers(program: Command): void {
  const command = program
    .command('workers')
    .summary('show who holds which node')
    .description(
      "Show who holds which node, until when, and each holder's clock minus the database's; and for each database " +
        'that mints, how far its counter leads its clock. It only reads.',
    )
    .option('--namespace <name>', 'only this namespace', namespaceName)
    .option('--all', 'include released and expired nodes')
    .option('--limit <rows>', 'the most rows to show', wholeNumber('--limit', 1, 1_000_000), 10_000);
  setAction(addSeveralDatabasesOptions(command), workers);
}

async function workers(options: WithJson<Options>): Promise<void> {
  const { namespace, all, limit } = options;
  const [first, ...others] = requireTargets(options);
  const { databaseTime, leases, own } = await withDatabase(first, async (database) => ({
    ...(await database.inspector.leases({ namespace, heldOnly: !all, limit })),
    own: await survey(database, 1),
  }));
  const surveys = [own, ...(await surveyShards(others, survey))];
  const minters = mintersOf(surveys, namespace);
  if (leases.length === limit)
    await note(`Stopped at the ${limit} latest reservations. Raise --limit for any others.`);
  for (const { url } of surveys.filter((one) => !one.minters && others.length > 0)) {
    await note(`This user may not see whether the database at URL ${url} mints.`);
  }
  for (const { url, leadMs } of minters.filter(leadsClock)) {
    await note(`The counter of the database at URL ${url} leads its clock by ${leadMs} ms. IDs stay unique.`);
  }
  for (const clash of describeClashes(minters)) {
    process.exitCode = EXIT.found;
    await note(`${clash} ${CLASH_ADVICE}`);
  }

  const databases = minters.map(({ url, namespace, node, remote, leadMs }) => ({
    url,
    namespace,
    node,
    remote,
    leadMs,
  }));
  if (options.json) return printJson({ databaseTime, leases, ...(databases.length > 0 && { databases }) });
  if (leases.length > 0) await printLeases(leases, databaseTime);
  else await note(all ? 'No node has been leased.' : 'No node is held. --all shows past holders.');
  if (minters.length > 0) await printMinters(minters);
}

function printLeases(leases: readonly Lease[], databaseTime: number): Promise<void> {
  const left = ({ holder, reservedUntil }: Lease) => {
    if (reservedUntil < databaseTime) return '-';
    return holder?.startsWith('database ')
      ? 'for good'
      : `${Math.ceil((reservedUntil - databaseTime) / 1000)} s`;
  };
  return printTable([
    ['NAMESPACE', 'NODE', 'STATE', 'HOLDER', 'RESERVED UNTIL', 'LEFT', 'SKEW'],
    ...leases.map((lease) => [
      lease.namespace,
      lease.node,
      lease.state,
      lease.holder ?? '-',
      isoTime(lease.reservedUntil),
      left(lease),
      `${lease.clockSkew > 0 ? '+' : ''}${lease.clockSkew} ms`,
    ]),
  ]);
}

function printMinters(minters: readonly PlacedMinter[]): Promise<void> {
  return printTable([
    [''],
    ['DATABASE', 'NAMESPACE', 'NODE', 'LEASE TABLE', 'COUNTER LEADS BY'],
    ...minters.map(({ url, namespace, node, remote, leadMs }) => [
      `URL ${url}`,
      namespace,
      node,
      remote ? 'on another server' : 'its own',
      leadMs === null ? 'unset' : `${leadMs} ms`,
    ]),
  ]);
}
