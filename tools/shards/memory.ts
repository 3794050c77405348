// The peak memory of `snowlease shards` on 1 million rows and on 10 million, over three PostgreSQL databases.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { layouts, shardOf } from '@snowlease/core';
import { runSql, scratchDatabase, startServer } from '@snowlease/test-servers';

const COMMAND = fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url));
const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const FIRST_ID = 2n ** 58n;
const SHARDS = 3;
/** The peak differs by a few percent between equal runs. */
const TOLERANCE = 1.1;

const server = await startServer('postgres');
if (!server) throw new Error('This needs PostgreSQL. Start Docker, or install its server.');
const databases: Awaited<ReturnType<typeof scratchDatabase>>[] = [];
try {
  while (databases.length < SHARDS) databases.push(await scratchDatabase(server.url, 'memory'));
  const peaks: number[] = [];
  for (const rows of [1_000_000, 10_000_000]) {
    for (const [shard, { url }] of databases.entries()) {
      const slots = Array.from({ length: 256 }, (_, slot) => slot).filter(
        (slot) => shardOf(slot, SHARDS, layouts.sharded) === shard,
      );
      await runSql(
        url,
        'DROP TABLE IF EXISTS orders',
        `CREATE UNLOGGED TABLE orders AS SELECT ${FIRST_ID} + n AS id FROM generate_series(1, ${rows}) n WHERE n % 256 IN (${slots.join()})`,
        'ALTER TABLE orders ADD PRIMARY KEY (id)',
        'VACUUM ANALYZE orders',
      );
    }
    const args = [
      'shards',
      '--json',
      '--table',
      'orders',
      '--layout',
      'sharded',
      ...databases.flatMap(({ url }) => ['--url', url]),
    ];
    const start = performance.now();
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [
      '--import',
      REPORT_PEAK,
      COMMAND,
      ...args,
    ]);
    const counted = JSON.parse(stdout).tables[0].rows.reduce((sum: number, each: number) => sum + each);
    if (counted !== rows) throw new Error(`It counted ${counted} of ${rows} rows.`);
    peaks.push(Number(stderr) / 1024);
    const seconds = (performance.now() - start) / 1000;
    console.log(
      `${rows.toLocaleString('en-US')} rows: ${peaks.at(-1)!.toFixed(0)} MiB at the peak, in ${seconds.toFixed(1)} s`,
    );
  }
  if (peaks[1]! > peaks[0]! * TOLERANCE) throw new Error('The memory grew with the rows.');
} finally {
  for (const { drop } of databases) await drop();
  await server.stop();
}
