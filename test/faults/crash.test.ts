import { once } from 'node:events';
import { connect } from 'node:net';
import { runSql, startBinary } from '@snowlease/test-servers';
import { expect, onTestFinished, test } from 'vitest';
import { canStart } from '../support/databases.ts';

const canRun = canStart('postgres');

test.runIf(canRun)('a crash of PostgreSQL does not wait for a client that is logging in', async () => {
  // Longer than the test may take, so a server that waits for the login fails it.
  const server = (await startBinary('postgres', ['--authentication_timeout=600']))!;
  onTestFinished(() => server.stop());
  const [checkpointer] = await runSql(
    server.url,
    "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'",
  );
  // While one of its processes is paused the server cannot finish, and still accepts connections.
  process.kill(Number(checkpointer!.pid), 'SIGSTOP');
  const crashing = server.crash();
  const silent = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void silent.destroy());
  await once(silent, 'connect');

  await crashing;
  await server.restart();
  expect(await runSql(server.url, 'SELECT 1 AS up')).toEqual([{ up: 1 }]);
});
