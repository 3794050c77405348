import { execFile } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runSql, startBinary } from '@snowlease/test-servers';
import { expect, onTestFinished, test } from 'vitest';
import { feed, partitionOf } from '../../tools/examples/applications.ts';
import { startInstance } from '../../tools/examples/instance.ts';
import { fakeClock, findFaketime, removeSharedMemory } from '../../tools/faults/faketime.ts';
import { ROOT } from '../docs/blocks.ts';
import { readJson } from '../install/shell.ts';
import { folderForTest } from '../plan/tools.ts';
import { canStart } from '../support/databases.ts';

const DAY_MS = 86_400_000;
const library = findFaketime();
const canRun = library && canStart('postgres');

test.runIf(canRun)(
  'one instance passes three month ends with only the daily job',
  { timeout: 300_000 },
  async () => {
    const folder = folderForTest();
    // The server may run as another user.
    chmodSync(folder, 0o755);
    const { environment, setOffset } = fakeClock(library!, join(folder, 'offset'));
    const today = new Date();
    const monthStart = (later: number) => Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + later);
    const travelTo = (time: number) => setOffset(time - Date.now());
    travelTo(monthStart(2) - 3 * DAY_MS);

    // The server and the service share the clock, as both would see the days pass.
    const server = (await startBinary('postgres', [], { environment }))!;
    onTestFinished(() => server.stop());
    const end = new AbortController();
    const app = await startInstance(feed, { ...environment, DATABASE_URL: server.url }, end.signal);
    onTestFinished(async () => {
      await app.stop('SIGTERM');
      removeSharedMemory(app.pid);
    });

    const [, ...job] = readJson(ROOT, 'examples', feed.name, 'package.json').scripts.partitions.split(' ');
    const dailyJob = () =>
      promisify(execFile)(process.execPath, [join(ROOT, 'packages/cli/dist/main.js'), ...job], {
        env: { DATABASE_URL: server.url },
      });
    const written: { id: string; shard: string }[] = [];
    async function writeAt(time: number) {
      travelTo(time);
      const { status, body } = await app.post(feed.body('hello', 0));
      expect({ time: new Date(time), status }).toEqual({ time: new Date(time), status: 201 });
      written.push({ id: body.id, shard: partitionOf(new Date(time)) });
    }

    await writeAt(monthStart(2) - 3 * DAY_MS);
    for (let day = monthStart(2) - 2 * DAY_MS; day <= monthStart(4); day += DAY_MS) {
      // A minute before midnight, at midnight, and then the job.
      if (new Date(day).getUTCDate() === 1) await writeAt(day - 60_000);
      await writeAt(day + 1000);
      await dailyJob();
    }

    const stored = await runSql(
      server.url,
      'SELECT id, tableoid::regclass::text AS shard FROM messages ORDER BY id',
    );
    expect(stored).toEqual(written);
    expect(new Set(written.map(({ shard }) => shard)).size).toBe(4);
  },
);
