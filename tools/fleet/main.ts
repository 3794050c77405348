// Usage: main.ts [--paced] [postgres] [mysql] [mariadb]
import { parseArgs } from 'node:util';
import { findServer, runSql, startBinary, withDatabase } from '@snowlease/test-servers';
import { chooseServers, exitOnSignalOrAfter, load, machine, SERVER_PROGRAMS } from '../faults/command.ts';
import { Fleet, mean, quantile } from './fleet.ts';

const NODES = 1024;
/** Just under the 768 ordinary nodes. A holder past those has to read them all before it may take a spare. */
const USUAL_FLEET = 750;
/** The mean for that many may be this many times the mean for 100: near the end, some windows of nodes are full. */
const ALLOWED_GROWTH = 1.05;
/** A holder logs in at most once in a third of what is left at a renewal, which is 26.25 s or more. */
const MOST_LOGINS_PER_SECOND = 1000 / (26.25 / 3);

/** For a machine too small to carry the server and every holder at the default pace. */
const PACED = { gapMs: 45, reservationMs: 120_000, watchMs: 20_000 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { paced: { type: 'boolean' } },
});
const kinds = chooseServers(positionals, ['postgres', 'mysql', 'mariadb'] as const, (kind) =>
  findServer(kind) ? [] : [SERVER_PROGRAMS[kind]],
);
exitOnSignalOrAfter(8 * kinds.length);

console.log(`Every holder is in this process, with its own connection. ${machine()}.`);
for (const kind of kinds) {
  console.log(`\n${kind}`);
  const server = (await startBinary(kind))!;
  const problems = await (values.paced ? fillAtPace : measure)(server.url).finally(() => server.stop());
  console.log([...problems, problems.length === 0 ? 'Passed.' : 'FAILED.'].join('\n'));
  if (problems.length > 0) process.exitCode = 1;
}

/** Shows only that every node can be held. */
async function fillAtPace(serverUrl: string): Promise<string[]> {
  await runSql(serverUrl, 'CREATE DATABASE fleet');
  const fleet = new Fleet(withDatabase(serverUrl, 'fleet'), { reservationMs: PACED.reservationMs });
  await fleet.startAtOnce(NODES, PACED.gapMs);
  await fleet.watch(PACED.watchMs);
  const problems = [...(await checkOneMore(fleet)), ...(await fleet.problems(NODES))];
  console.table([summarize(fleet)]);
  await fleet.close();
  return problems;
}

async function checkOneMore(fleet: Fleet): Promise<string[]> {
  const startedAt = performance.now();
  const error = await fleet.refusal();
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(
    `Holder ${NODES + 1}, after ${seconds} s: ${error ? `${error.code}: ${error.message}` : 'a node'}`,
  );
  return error?.code === 'NO_FREE_NODE' ? [] : [`Holder ${NODES + 1} did not get NO_FREE_NODE.`];
}

async function measure(serverUrl: string): Promise<string[]> {
  const problems: string[] = [];
  const table: Record<string, ReturnType<typeof summarize>> = {};
  const [server] = await runSql(serverUrl, 'CREATE DATABASE fleet', 'SELECT version() AS version');
  console.log(`Server: ${String(server!.version).split(' on ')[0]}`);

  /** Each fleet has a namespace of its own. The first finds no tables, and the others are past their first caution. */
  async function launch(
    size: number,
    how: 'at once' | 'one by one',
    whileUp?: (fleet: Fleet) => Promise<void>,
  ) {
    const name = `${size} ${how}`;
    const url = withDatabase(serverUrl, 'fleet');
    const fleet = new Fleet(url, { namespace: name.replaceAll(' ', '-') });
    if (size !== NODES) {
      await fleet.refusal();
      const table = `${url.startsWith('postgres') ? 'snowlease.' : ''}snowlease_worker`;
      await runSql(url, `UPDATE ${table} SET reserved_until = reserved_until - 3600000 WHERE node < 0`);
    }
    await (how === 'at once' ? fleet.startAtOnce(size) : fleet.joinOneByOne(size));
    await whileUp?.(fleet);
    problems.push(...(await fleet.problems(size)).map((problem) => `${name}: ${problem}`));
    table[name] = summarize(fleet);
    await fleet.close();
    return mean(fleet.costs, 'statements');
  }

  await launch(NODES, 'at once', async (fleet) => void problems.push(...(await checkOneMore(fleet))));

  const growthOf = async (how: 'at once' | 'one by one') => {
    const small = await launch(100, how);
    return (await launch(how === 'at once' ? 1000 : USUAL_FLEET, how)) / small;
  };
  const atOnce = await growthOf('at once');
  const oneByOne = await growthOf('one by one');
  await launch(1000, 'one by one', async (fleet) => void problems.push(...(await measureUpkeep(fleet))));
  console.table(table);
  // Holders that start together cannot see each other's choices, so those that fill 98% of the nodes collide more
  // than those that fill 10%. Their times are mostly a queue for this machine's cores. Both are shown, not judged.
  console.log(
    `Statements over those for 100: ${oneByOne.toFixed(2)} for ${USUAL_FLEET} one by one, ${atOnce.toFixed(2)} for 1,000 at once`,
  );
  if (!(oneByOne <= ALLOWED_GROWTH)) problems.push('The mean number of statements grew with the fleet.');
  return problems;
}

async function measureUpkeep(fleet: Fleet): Promise<string[]> {
  // Past every holder's first renewal, which logs in whatever the connection's age.
  await fleet.watch(5000);
  const following = await fleet.watch(35_000);
  fleet.stopFollowingPrimary();
  const staying = await fleet.watch(10_000);
  const rowOf = ({ logins, statements, cores }: typeof following) => ({
    'logins a second': round(logins, 0),
    'statements a second': round(statements, 0),
    'cores busy': round(cores, 2),
  });
  console.log(`${fleet.holders.length} holders that only renew, with the server on the same machine:`);
  console.table({ 'following the primary': rowOf(following), 'on one connection': rowOf(staying) });
  const isExpected = following.logins > 0 && following.logins <= MOST_LOGINS_PER_SECOND;
  return isExpected ? [] : [`The fleet logged in ${round(following.logins, 0)} times a second.`];
}

function round(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

function summarize({ costs, alerts }: Fleet) {
  return {
    'mean statements': round(mean(costs, 'statements'), 2),
    most: quantile(costs, 'statements', 1),
    'mean ms': round(mean(costs, 'ms'), 1),
    median: round(quantile(costs, 'ms', 0.5), 1),
    slowest: round(quantile(costs, 'ms', 1), 0),
    'mean ms once connected': round(mean(costs, 'protocolMs'), 1),
    alerts: Object.values(alerts).reduce((sum, count) => sum + count, 0),
    load: load(),
  };
}
