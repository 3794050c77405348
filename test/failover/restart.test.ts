// What each server tells of its own restart, as a counter sees it.
import { openSegments } from '@snowlease/core';
import { runSql, startBinary, withDatabase, type ServerKind } from '@snowlease/test-servers';
import { expect, onTestFinished, test } from 'vitest';
import { storeFor } from '../../tools/support/stores.ts';
import { canStart, realServers } from '../support/databases.ts';

const kinds = realServers.map(({ name }) => name as ServerKind).filter(canStart);

test.each(kinds)(
  'on %s, a clean restart skips no number, and a crash that can lose commits does',
  async (kind) => {
    const isPostgres = kind === 'postgres';
    const server = (await startBinary(kind, isPostgres ? [] : ['--innodb-flush-log-at-trx-commit=1']))!;
    onTestFinished(() => server.stop());
    await runSql(server.url, 'CREATE DATABASE shop');
    const next = async () => {
      const store = storeFor(withDatabase(server.url, 'shop'));
      await using numbers = await openSegments({ store, name: 'a', step: 100, onError() {} });
      return numbers.next();
    };
    expect(await next()).toBe(1n);

    process.kill(server.pid(), isPostgres ? 'SIGINT' : 'SIGTERM');
    await expect.poll(() => server.isRunning(), { timeout: 60_000 }).toBe(false);
    await server.restart();
    expect(await next()).toBe(101n);

    await server.crash();
    await server.restart(isPostgres ? [] : ['--innodb-flush-log-at-trx-commit=2']);
    expect(await next()).toBeGreaterThan(1_000_000_000n);
  },
);
