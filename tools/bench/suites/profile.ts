import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { basename } from 'node:path';
import { startServer } from '@snowlease/test-servers';
import { repeatFor } from '../measure.ts';
import { number, type Suite } from '../section.ts';
import { ADAPTERS, adaptersOf, type OpenApp } from './adapters/app.ts';
import { BULK_ROWS } from './adapters/compare.ts';
import { inNewDatabase, seed } from './adapters/database.ts';

const OUR_FILES = /\/packages\/\w+\/dist\//;

/** Warms up for `ms`, and then samples for as long. */
async function profileOf(work: () => PromiseLike<unknown>, ms: number): Promise<Profiler.Profile> {
  await repeatFor(ms, work);
  const inspector = new Session();
  inspector.connect();
  await inspector.post('Profiler.enable');
  await inspector.post('Profiler.setSamplingInterval', { interval: 200 });
  await inspector.post('Profiler.start');
  await repeatFor(ms, work);
  const { profile } = await inspector.post('Profiler.stop');
  inspector.disconnect();
  return profile;
}

function cellsOf({ nodes }: Profiler.Profile): string[] {
  const ours = new Map<string, number>();
  let [all, idle] = [0, 0];
  for (const { callFrame, hitCount = 0 } of nodes) {
    all += hitCount;
    if (callFrame.functionName === '(idle)') idle += hitCount;
    if (!OUR_FILES.test(callFrame.url)) continue;
    const name = callFrame.functionName || basename(callFrame.url);
    ours.set(name, (ours.get(name) ?? 0) + hitCount);
  }
  const share = (hits: number) => `${number((100 * hits) / all, 1)}%`;
  const largest = [...ours].sort((a, b) => b[1] - a[1]);
  return [
    share(idle),
    share(largest.reduce((sum, [, hits]) => sum + hits, 0)),
    largest
      .slice(0, 3)
      .map(([name, hits]) => `\`${name}\` ${share(hits)}`)
      .join(', '),
  ];
}

export const run: Suite = async ({ quick, orms }) => {
  const server = await startServer('postgres');
  if (!server) throw new Error('The profile suite needs PostgreSQL. Start Docker, or install its server.');
  const table = [['Work', 'Waiting', 'In Snowlease', 'Its largest functions']];
  try {
    for (const adapter of adaptersOf(orms, 'postgres')) {
      await inNewDatabase(server, async (database) => {
        const { open }: { open: OpenApp<unknown> } = await import(`./adapters/${adapter}.ts`);
        const app = await open(database.url, true);
        const customer_id = app.toId(await seed(database, quick ? 100 : 10_000));
        const order = () => ({ customer_id, label: 'order' });
        const works = {
          read: () => app.readAsJson(),
          '1 row': () => app.insertOne(order()),
          [`${number(BULK_ROWS)} rows`]: () => app.insertMany(Array.from({ length: BULK_ROWS }, order)),
        };
        for (const [name, work] of Object.entries(works)) {
          table.push([`${ADAPTERS[adapter]}, ${name}`, ...cellsOf(await profileOf(work, quick ? 0 : 2000))]);
        }
        await app.close();
      });
    }
  } finally {
    await server.stop();
  }
  return [{ id: 'profile', table }];
};
