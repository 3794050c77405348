import { startBinary, type ServerKind } from '@snowlease/test-servers';
import type { Suite } from '../section.ts';
import { compareCopies } from './database-minting/copy.ts';
import { compareFunctions } from './database-minting/functions.ts';
import { compareTrigger, triggerSection } from './database-minting/trigger.ts';

// Commits do not wait for the disk, or that wait would hide every difference between the keys.
const SERVER_ARGS = {
  postgres: ['-c', 'synchronous_commit=off', '-c', 'autovacuum=off', '-c', 'max_wal_size=4GB'],
  mysql: ['--innodb-flush-log-at-trx-commit=2'],
  mariadb: ['--innodb-flush-log-at-trx-commit=2'],
};

async function onOwnServer<Result>(kind: ServerKind, work: (url: string) => Promise<Result>) {
  const server = await startBinary(kind, SERVER_ARGS[kind]);
  if (!server) throw new Error(`The database-minting suite needs ${kind} installed.`);
  return work(server.url).finally(() => server.stop());
}

export const run: Suite = async ({ quick }) => {
  const onPostgres = await onOwnServer('postgres', async (url) => [
    await compareFunctions(url, quick),
    await compareCopies(url, quick),
  ]);
  const trigger = triggerSection([
    ...(await onOwnServer('mysql', (url) => compareTrigger('MySQL', url, quick))),
    ...(await onOwnServer('mariadb', (url) => compareTrigger('MariaDB', url, quick))),
  ]);
  return [...onPostgres, trigger];
};
