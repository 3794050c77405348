import { openSnowflake, type openCachedSnowflake, type SnowflakeEvent } from '@snowlease/core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { createDatabase, type TestDatabase, type TestServer } from '../support/databases.ts';
import { startProxy } from '../../tools/support/proxy.ts';
import { storeFor } from '../../tools/support/stores.ts';

/** The system's clock, with a wall time that a test can step. */
export function steppableClock(offset = 0) {
  return {
    now: () => Date.now() + offset,
    monotonic: () => performance.now(),
    step: (ms: number) => void (offset += ms),
  };
}

/** Call inside `describe`: one database for its tests, in which each test uses a namespace of its own. */
export function leaseHarness(server: TestServer) {
  let database: TestDatabase;
  let namespaces = 0;
  beforeAll(async () => {
    database = await createDatabase(server);
  });
  afterAll(() => database.drop());

  return () => {
    const namespace = `test-${namespaces++}`;
    const where = `WHERE namespace = '${namespace}' AND node >= 0`;
    return {
      database,
      namespace,
      /** A source that is closed when the test ends, with the events that it has emitted. */
      open: async ({
        url = database.url,
        store = {},
        opener = openSnowflake,
        ...options
      }: { url?: string; [option: string]: unknown } = {}) => {
        const events: SnowflakeEvent[] = [];
        const onEvent = (event) => events.push(event);
        const ids = await (opener as typeof openCachedSnowflake)({
          store: storeFor(url, store!),
          namespace,
          onEvent,
          ...options,
        });
        onTestFinished(() => ids.close());
        return Object.assign(ids, { events, alerts: () => events.filter((event) => event.alert) });
      },
      proxy: async () => {
        const proxy = await startProxy(database.url);
        onTestFinished(() => proxy.close());
        return proxy;
      },
      rows: () => database.sql(`SELECT * FROM ${database.workerTable} ${where} ORDER BY node`),
      update: (assignments: string) =>
        database.sql(`UPDATE ${database.workerTable} SET ${assignments} ${where}`),
    };
  };
}

/** Options that leave nodes 0 to `count` - 1. */
export const onlyNodes = (count: number) => ({ excludedNodes: [[count, 1023]] });

/** The code of the error that an action throws, if it does. */
export function refusalOf(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    return (error as { code: string }).code;
  }
}
