import type { Command } from 'commander';
import { withDatabase } from '../database/database.js';
import { addDatabaseOptions, requireTarget, type DatabaseOptions } from '../database/target.js';
import { namespaceName, wholeNumber } from '../input/values.js';
import { isoTime, note, printJson, printTable } from '../output.js';
import { setAction, type WithJson } from './action.js';

interface Options extends DatabaseOptions {
  namespace?: string;
  all?: boolean;
  limit: number;
}

export function addWorkers(program: Command): void {
  const command = program
    .command('workers')
    .summary('show who holds which node')
    .description(
      "Show who holds which node, until when, and each holder's clock minus the database's. It only reads.",
    )
    .option('--namespace <name>', 'only this namespace', namespaceName)
    .option('--all', 'include released and expired nodes')
    .option('--limit <rows>', 'the most rows to show', wholeNumber('--limit', 1, 1_000_000), 10_000);
  setAction(addDatabaseOptions(command), workers);
}

async function workers(options: WithJson<Options>): Promise<void> {
  const { namespace, all, limit } = options;
  const { databaseTime, leases } = await withDatabase(requireTarget(options), ({ inspector }) =>
    inspector.leases({ namespace, heldOnly: !all, limit }),
  );
  if (leases.length === limit)
    await note(`Stopped at the ${limit} latest reservations. Raise --limit for any others.`);
  if (options.json) return printJson({ databaseTime, leases });
  if (leases.length === 0)
    return note(all ? 'No node has been leased.' : 'No node is held. --all shows past holders.');
  return printTable([
    ['NAMESPACE', 'NODE', 'STATE', 'HOLDER', 'RESERVED UNTIL', 'LEFT', 'SKEW'],
    ...leases.map(({ namespace, node, state, holder, reservedUntil, clockSkew }) => [
      namespace,
      node,
      state,
      holder ?? '-',
      isoTime(reservedUntil),
      reservedUntil < databaseTime ? '-' : `${Math.ceil((reservedUntil - databaseTime) / 1000)} s`,
      `${clockSkew > 0 ? '+' : ''}${clockSkew} ms`,
    ]),
  ]);
}
