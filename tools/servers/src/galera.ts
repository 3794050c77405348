import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBinary, type LocalServer } from './binaries.js';
import { findPrograms } from './daemon.js';
import { freePort } from './port.js';
import { runSql } from './sql.js';

/** It has no `restart`: the first member's arguments would found a second cluster. */
export interface GaleraMember extends Omit<LocalServer, 'restart'> {
  /** The value of `wsrep_<name>`. */
  status(name: string): Promise<string>;
}

const PROVIDERS = ['/usr/lib/galera', '/usr/lib64/galera-4', '/usr/lib64/galera'];

/** The path of the Galera library, if it is installed, and so is the rsync that brings a member its data. */
export function findGalera(): string | undefined {
  if (findPrograms('rsync').length === 0) return undefined;
  return PROVIDERS.map((folder) => `${folder}/libgalera_smm.so`).find((path) => existsSync(path));
}

/** An empty MariaDB Galera cluster, with every port on loopback. Undefined if it is not installed. */
export async function startGalera(
  size: number,
  extraArgs: string[] = [],
): Promise<GaleraMember[] | undefined> {
  const provider = findGalera();
  if (!provider) return undefined;
  const members: GaleraMember[] = [];
  const addresses: string[] = [];
  try {
    while (members.length < size) {
      const [address, transferAddress] = [await freeAddress(), await freeAddress()];
      const server = await startBinary('mariadb', [
        '--wsrep-on=ON',
        `--wsrep-provider=${provider}`,
        // The first member gets an empty list, and so founds the cluster.
        `--wsrep-cluster-address=gcomm://${addresses.join(',')}`,
        `--wsrep-node-address=${address}`,
        `--wsrep-provider-options=gmcast.listen_addr=tcp://${address};ist.recv_addr=${transferAddress};gcache.size=32M`,
        '--wsrep-sst-method=rsync',
        `--wsrep-sst-receive-address=${await freeAddress()}`,
        '--binlog-format=ROW',
        '--innodb-autoinc-lock-mode=2',
        ...extraArgs,
      ]);
      if (!server) return undefined;
      const member = { ...server, status: (name: string) => statusOf(server.url, name) };
      members.push(member);
      addresses.push(address);
      await untilSynced(member, members.length);
    }
    return members;
  } catch (error) {
    await Promise.all(members.map((member) => member.stop()));
    throw error;
  }
}

async function freeAddress(): Promise<string> {
  return `127.0.0.1:${await freePort()}`;
}

async function statusOf(url: string, name: string): Promise<string> {
  const [row] = await runSql(url, `SHOW GLOBAL STATUS LIKE 'wsrep_${name}'`);
  return String(row?.Value);
}

async function untilSynced(member: GaleraMember, size: number): Promise<void> {
  const deadline = performance.now() + 60_000;
  for (;;) {
    const state = `${await member.status('local_state_comment')} in ${await member.status('cluster_size')}`;
    if (state === `Synced in ${size}`) return;
    if (performance.now() > deadline) throw new Error(`Galera member ${size} did not join: it is ${state}.`);
    await sleep(100);
  }
}
