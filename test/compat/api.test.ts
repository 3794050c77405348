// A program written against the release keeps working. inventory.test.ts shows that the cases leave nothing out.
// When a case fails, mend the package: a case may change only if it relies on a wrong result.
import { afterAll, beforeAll, describe, test } from 'vitest';
import { createTables } from '../differential/tables.ts';
import { createDatabase, realServers, type TestDatabase } from '../support/databases.ts';
import { CASES } from './cases/index.ts';
import { stageFor } from './stage.ts';
import { current, released } from './versions.ts';

const onePerDialect = realServers.filter(
  (server) => server === realServers.find(({ dialect }) => dialect === server.dialect),
);

const RUNS = [
  ...onePerDialect.map((server) => ({ version: current, server })),
  // This run shows that the cases ask for nothing that the release did not give.
  ...realServers.slice(0, 1).map((server) => ({ version: released, server })),
];

describe.each(RUNS)('$version.name on $server.name', ({ version, server }) => {
  let database: TestDatabase;
  beforeAll(async () => {
    database = await createDatabase(server);
    await database.sql(...createTables(server.dialect));
  });
  afterAll(() => database.drop());

  // oxlint-disable-next-line vitest/expect-expect -- Each case has its own assertions.
  test.for(CASES.map(({ covers, run }) => [covers.join(', '), run] as const))('%s', async ([, run]) => {
    await run(stageFor(version, server, database));
  });
});
