import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { startChild } from '../support/children.ts';
import { realServers, sqlite, type AnyServer } from '../support/databases.ts';
import { arrays } from './cases/arrays.ts';
import { badInput } from './cases/bad-input.ts';
import { conditions } from './cases/conditions.ts';
import { deployments } from './cases/deployments.ts';
import { expressions } from './cases/expressions.ts';
import { json } from './cases/json.ts';
import { lifecycle } from './cases/lifecycle.ts';
import { reads } from './cases/reads.ts';
import { requests } from './cases/requests.ts';
import { scale } from './cases/scale.ts';
import { schemes } from './cases/schemes.ts';
import { setUp } from './cases/set-up.ts';
import { sharding } from './cases/sharding.ts';
import { transactions } from './cases/transactions.ts';
import { writes } from './cases/writes.ts';
import { SharedDatabases } from './databases.ts';
import { Stage } from './stage.ts';

type Cases = Record<string, (stage: Stage) => void>;

const CASES: Cases = {
  writes,
  reads,
  json,
  arrays,
  conditions,
  expressions,
  badInput,
  transactions,
  setUp,
  lifecycle,
  requests,
  deployments,
  sharding,
  schemes,
  scale,
};

/** PGlite is slow to start, so orms/pglite.test.ts runs every fixture on one. */
const SERVERS = [...realServers, ...sqlite];

const FORGETFUL = new URL('./children/forgetful.ts', import.meta.url);

/** Runs every case with each `fixtures/<fixture>.ts`, on each server. */
export function conformance(fixtures: string[], servers: AnyServer[] = SERVERS): void {
  const stages = runCases(CASES, fixtures, servers);
  if (stages.length === 0) return;

  // One process for all, since starting one costs as much as fifty cases.
  test(`a script that forgets to close still exits, with ${fixtures.join(', ')}`, async () => {
    const apps = stages.map(({ fixture, config }) => ({
      fixture,
      config: { ...config, options: { namespace: 'forgetful' } },
    }));
    const { code, stdout, stderr } = await startChild(FORGETFUL, apps).ended;
    expect({ code, stderr }).toMatchObject({ code: 0 });

    const stored: string[] = [];
    for (const { database, fixture } of stages) {
      const [row] = await database.sql(`SELECT id FROM customers WHERE email = 'forgetful ${fixture}'`);
      stored.push(row!.id!);
    }
    expect(stdout.trim().split('\n')).toEqual(stored);
  });
}

export function runCases(cases: Cases, fixtures: string[], servers: AnyServer[] = SERVERS): Stage[] {
  return servers.flatMap((server) => {
    const databases = new SharedDatabases(server);
    beforeAll(() => databases.create());
    afterAll(() => databases.drop());

    const stages = fixtures
      .filter((fixture) => server.name === 'postgres' || !fixture.endsWith('postgres-js'))
      .map((fixture) => new Stage(fixture, databases));
    describe.each(stages)(`$fixture on ${server.name}`, (stage) => {
      beforeEach(() => stage.reset());
      afterEach(() => stage.closeApps());
      afterAll(() => stage.closeShared());
      for (const [topic, defineCases] of Object.entries(cases)) {
        // Only PostgreSQL has arrays.
        if (defineCases === arrays && server.dialect !== 'postgres') continue;
        describe(`${topic}`, () => {
          defineCases(stage);
        });
      }
    });
    return stages;
  });
}
