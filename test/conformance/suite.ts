import { afterAll, afterEach, beforeAll, beforeEach, describe } from 'vitest';
import { createDatabase, servers, sqlite } from '../support/databases.ts';
import { badInput } from './cases/bad-input.ts';
import { conditions } from './cases/conditions.ts';
import { deployments } from './cases/deployments.ts';
import { lifecycle } from './cases/lifecycle.ts';
import { reads } from './cases/reads.ts';
import { schemes } from './cases/schemes.ts';
import { setUp } from './cases/set-up.ts';
import { sharding } from './cases/sharding.ts';
import { transactions } from './cases/transactions.ts';
import { writes } from './cases/writes.ts';
import { Stage } from './stage.ts';
import { createTables } from './tables.ts';

const CASES = {
  writes,
  reads,
  conditions,
  badInput,
  transactions,
  setUp,
  lifecycle,
  deployments,
  sharding,
  schemes,
};

/** Runs every case with `fixtures/<fixture>.ts`, on every server, or only on the one that is named. */
export function conformance(fixture: string, only?: string): void {
  const chosen = [...servers, ...sqlite].filter(({ name }) => name === (only ?? name));
  describe.each(chosen)(`${fixture} on $name`, (server) => {
    const stage = new Stage(fixture, server);
    beforeAll(async () => {
      stage.database = await createDatabase(server);
      await stage.database.sql(...createTables(server.dialect));
    });
    afterAll(() => stage.database.drop());
    beforeEach(() => stage.database.sql('DELETE FROM customers'));
    afterEach(() => stage.closeApps());

    for (const [topic, defineCases] of Object.entries(CASES)) {
      describe(`${topic}`, () => {
        defineCases(stage);
      });
    }
  });
}
