// The time and peak memory of each step of a move from one database to two, and then of `shards`, for some rows and for
// ten times as many: memory.ts [--server postgres] [--rows 200000]
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { runSql, scratchDatabase, startServer, type ServerKind } from '@snowlease/test-servers';

const COMMAND = fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url));
const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
/** V8 lets its heap grow somewhat in a longer run, with no more alive in it. */
const MEMORY_TOLERANCE = 1.25;

const SCHEMA = [
  'CREATE TABLE customers (id BIGINT PRIMARY KEY, note VARCHAR(100))',
  'CREATE TABLE orders (id BIGINT PRIMARY KEY, customer_id BIGINT NOT NULL, note VARCHAR(100), FOREIGN KEY (customer_id) REFERENCES customers (id))',
  'CREATE TABLE items (id BIGINT PRIMARY KEY, order_id BIGINT NOT NULL, note VARCHAR(100), FOREIGN KEY (order_id) REFERENCES orders (id))',
];
const TABLES = ['customers', 'orders', 'items'].flatMap((table) => ['--table', table]);

const { values } = parseArgs({
  options: { server: { type: 'string', default: 'postgres' }, rows: { type: 'string', default: '200000' } },
});
const fewer = Number(values.rows);
if (!(fewer >= 10_000 && fewer <= 1_000_000 && fewer % 10_000 === 0))
  throw new Error('--rows takes a multiple of 10000, up to 1000000.');
if (!['postgres', 'mysql', 'mariadb'].includes(values.server))
  throw new Error('--server takes postgres, mysql or mariadb.');
const server = await startServer(values.server as ServerKind);
if (!server) throw new Error(`This needs ${values.server}. Start Docker, or install its server.`);

/** A tenth of the rows are customers, each with three orders of two items. */
function fill(rows: number): string[] {
  const thousand = Array.from({ length: 1000 }, (_, at) => `(${at})`).join();
  const insert = (table: string, count: number, parents?: number) =>
    `INSERT INTO ${table} SELECT a.n * 1000 + b.n, ${parents ? `(a.n * 1000 + b.n) % ${parents},` : ''} REPEAT('x', 100)
     FROM numbers a, digits b WHERE a.n < ${count / 1000} ORDER BY 1`;
  const tenth = rows / 10;
  return [
    'CREATE TABLE digits (n INT)',
    `INSERT INTO digits VALUES ${thousand}`,
    'CREATE TABLE numbers AS SELECT a.n * 1000 + b.n AS n FROM digits a, digits b WHERE a.n < 6',
    insert('customers', tenth),
    insert('orders', 3 * tenth, tenth),
    insert('items', 6 * tenth, 3 * tenth),
    values.server === 'postgres' ? 'VACUUM ANALYZE' : 'ANALYZE TABLE customers, orders, items',
  ];
}

async function measure(args: string[]) {
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [
    '--import',
    REPORT_PEAK,
    COMMAND,
    '--json',
    ...args,
  ]);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, peak: Number(stderr.trim().split('\n').at(-1)) / 1024, result: JSON.parse(stdout) };
}

async function move(serverUrl: string, rows: number) {
  const [old, added] = [
    await scratchDatabase(serverUrl, 'memory'),
    await scratchDatabase(serverUrl, 'memory'),
  ];
  try {
    await runSql(old.url, ...SCHEMA, ...fill(rows));
    await runSql(added.url, ...SCHEMA);
    await measure(['install', '--url', old.url, '--layout', 'sharded']);
    const steps = new Map<string, Awaited<ReturnType<typeof measure>>>();
    for (const step of ['copy', 'switch', 'delete'])
      steps.set(step, await measure(['reshard', step, '--url', old.url, '--new-url', added.url, ...TABLES]));
    steps.set('shards', await measure(['shards', '--url', old.url, '--url', added.url, ...TABLES]));
    const counts: number[] = steps
      .get('shards')!
      .result.tables.flatMap((table: { rows: number[] }) => table.rows);
    const counted = counts.reduce((sum, each) => sum + each);
    if (counted !== rows) throw new Error(`The shards have ${counted} of ${rows} rows.`);
    return steps;
  } finally {
    await Promise.all([old.drop(), added.drop()]);
  }
}

try {
  const [small, large] = [await move(server.url, fewer), await move(server.url, 10 * fewer)];
  console.log(`For ${fewer.toLocaleString('en-US')} rows, and for ten times as many:`);
  for (const [step, a] of small) {
    const b = large.get(step)!;
    console.log(
      `${step}: ${a.seconds.toFixed(1)} s and ${b.seconds.toFixed(1)} s (${(b.seconds / a.seconds).toFixed(1)} times); ` +
        `${a.peak.toFixed(0)} MiB and ${b.peak.toFixed(0)} MiB at the peak`,
    );
    if (b.peak > a.peak * MEMORY_TOLERANCE) process.exitCode = 1;
  }
  if (process.exitCode) console.log('The memory grew with the rows.');
} finally {
  await server.stop();
}
