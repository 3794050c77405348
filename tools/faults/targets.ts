import {
  findGalera,
  findServer,
  runSql,
  startBinary,
  startGalera,
  withDatabase,
} from '@snowlease/test-servers';
import type { ServerKind } from '@snowlease/test-servers';
import { pick } from '../support/random.ts';
import { SERVER_PROGRAMS } from './command.ts';
import type { Crew } from './crew.ts';
import { findFaketime } from './faketime.ts';
import type { Message } from './holder.ts';

export const TARGETS = ['postgres', 'mysql', 'mariadb', 'galera'] as const;
export type TargetName = (typeof TARGETS)[number];

/** Servers that belong to one run, and so may be killed. */
export interface Target {
  /** The lease database's URL on each server. */
  urls: string[];
  faultName: string;
  isStruckIn(round: number, rounds: number): boolean;
  /** Kills a server. True if the servers and the holders show the effect, and that leasing went on afterwards. */
  strike(crew: Crew, random: () => number): Promise<boolean>;
  /** Lines for the report, once the run is over. */
  notes: string[];
  stop(): Promise<void>;
}

const DATABASE = 'faults';
const DURABLE = {
  postgres: ['--fsync=on', '--synchronous_commit=on'],
  mysql: ['--innodb-flush-log-at-trx-commit=1'],
};

export function missingFor(name: TargetName): string[] {
  const kind = name === 'galera' ? 'mariadb' : name;
  const missing: string[] = [];
  if (!findFaketime()) missing.push('the faketime program (Debian: faketime)');
  if (!findServer(kind)) missing.push(SERVER_PROGRAMS[kind]);
  if (name === 'galera' && !findGalera())
    missing.push('libgalera_smm.so and rsync (Debian: galera-4, rsync)');
  return missing;
}

export function startTarget(name: TargetName): Promise<Target> {
  return name === 'galera' ? startCluster() : startSingle(name);
}

function listenToAll(crew: Crew) {
  const heard = crew.listen();
  return (type: Message['type']) => heard((message) => message.type === type);
}

async function startSingle(kind: ServerKind): Promise<Target> {
  const server = (await startBinary(kind, DURABLE[kind === 'postgres' ? kind : 'mysql']))!;
  const [row] = await runSql(server.url, `CREATE DATABASE ${DATABASE}`, 'SELECT version() AS version');
  return {
    urls: [withDatabase(server.url, DATABASE)],
    faultName: 'database killed and restarted',
    // Not in every round: while the server is down, the other faults have nothing to race with.
    isStruckIn: (round) => round % 3 === 0,
    notes: [`Server: ${String(row!.version).split(' on ')[0]}`],
    stop: () => server.stop(),
    async strike(crew) {
      const sinceCrash = listenToAll(crew);
      await server.crash();
      const noticed = await crew.until(() => sinceCrash('renewalFailed'), 3000);
      await server.restart();
      const sinceRestart = listenToAll(crew);
      return (await crew.until(() => sinceRestart('renewed'))) && noticed;
    },
  };
}

async function startCluster(): Promise<Target> {
  const members = (await startGalera(3, DURABLE.mysql))!;
  const [row] = await runSql(members[0]!.url, `CREATE DATABASE ${DATABASE}`, 'SELECT version() AS version');
  // Each member waits until it has applied that statement.
  for (const { url } of members) await runSql(url, 'SET wsrep_sync_wait = 15', 'SELECT 1 FROM mysql.db');
  const notes = [`Server: ${String(row!.version)}, Galera ${await members[0]!.status('provider_version')}`];
  const commits = () =>
    Promise.all(members.map(async (member) => Number(await member.status('local_commits'))));
  const atStart = await commits();

  return {
    urls: members.map(({ url }) => withDatabase(url, DATABASE)),
    faultName: 'cluster member killed',
    // Once, because a second death would leave no quorum. Halfway, so that both sizes of cluster see every fault.
    isStruckIn: (round, rounds) => round === Math.floor(rounds / 2),
    notes,
    async stop() {
      await Promise.all(members.map((member) => member.stop()));
    },
    async strike(crew, random) {
      const victim = pick(members, random);
      const survivor = members.find((member) => member !== victim)!;
      const written = async () => (await commits()).map((now, index) => now - atStart[index]!);
      const throughAll = await crew.until(async () => (await written()).every((count) => count > 0), 30_000);
      notes.push(`Commits through each member before the kill: ${(await written()).join(', ')}`);

      const sinceCrash = listenToAll(crew);
      await victim.crash();
      const shrank = await crew.until(async () => (await survivor.status('cluster_size')) === '2', 30_000);
      const sinceQuorum = listenToAll(crew);
      return throughAll && shrank && sinceCrash('renewalFailed') && crew.until(() => sinceQuorum('renewed'));
    },
  };
}
