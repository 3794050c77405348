import type { Site } from '../../cluster/site.js';
import { planIn } from '../../cluster/stored-plan.js';
import { EXIT } from '../../exit.js';
import { moveObject, readMoveRow, readMoveState } from '../../move-state.js';
import { logOf } from '../change-log.js';
import type { Outcome } from '../options.js';

/** It takes no lock, and reads whichever of the move's databases it is given. */
export async function status(sites: readonly Site[]): Promise<Outcome> {
  const members = (await Promise.all(sites.map(readMember))).filter((member) => member !== undefined);
  if (members.length === 0) return { figures: { state: null }, text: ['No move is under way.'] };
  const first = members.find(({ database }) => database === 1);
  // Format 1 left the other old databases paused after its switch.
  const isPauseAbandoned = first?.state !== 'switched' && members.some((member) => member.isPauseAbandoned);
  if (isPauseAbandoned) process.exitCode = EXIT.found;

  const { plan, state, isRunning } = first ?? {};
  const tables = plan?.design.map(({ label }) => label);
  const [from, to] = plan
    ? [plan.oldDatabases, plan.databases].map((count) => count * plan.options.tablesPerDatabase)
    : [];
  const databases = members.map((member) => ({
    database: member.database,
    state: member.state,
    backlog: member.backlog,
  }));
  const unknown =
    "A move of rows is under way. Add its first database's URL, which has the state that counts.";
  return {
    figures: { state, isRunning, isPauseAbandoned, from, to, tables, databases },
    text: [
      first ? `${first.summary} ${first.advice}` : unknown,
      ...(tables ? [`From ${from} to ${to} shards: ${tables.join(', ')}.`] : []),
      '',
      [
        ['database', 'state', 'changes to apply'],
        ...databases.map((member) => [member.database, member.state, member.backlog]),
      ],
    ],
  };
}

async function readMember(site: Site) {
  const { database } = site;
  const [row, state] = [await readMoveRow(database), await readMoveState(database)];
  if (!row || !state) return undefined;
  const log = row.plan === undefined ? moveObject(database, '_log') : logOf(site);
  const isLogging = ['starting', 'copied', 'paused'].includes(state.state);
  const [count] = isLogging ? await database.run(`SELECT COUNT(*) AS total FROM ${log}`) : [];
  return {
    ...state,
    database: Number.parseInt(row.options) + 1,
    plan: planIn(row),
    backlog: Number(count?.total ?? 0),
  };
}
