import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { runSql } from '@snowlease/test-servers';
import { expect, onTestFinished, test } from 'vitest';
import { examples } from '../../tools/examples/applications.ts';
import { storedId } from '../../tools/examples/example.ts';
import { ROOT } from '../docs/blocks.ts';
import { readJson, run, userEnv } from '../install/shell.ts';
import { databaseForTest, realServers } from '../support/databases.ts';

const folderOf = (name: string) => join(ROOT, 'examples', name);

/**
 * An example's sources, outside the repository. Installing would take minutes, so the copy borrows the example's
 * node_modules, in which pnpm links only what the example declares.
 */
function copyOut(name: string): string {
  const copy = mkdtempSync(join(tmpdir(), 'snowlease-example-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const filter = (path: string) => !['node_modules', 'dist', 'generated'].includes(basename(path));
  cpSync(folderOf(name), copy, { recursive: true, filter });
  symlinkSync(join(folderOf(name), 'node_modules'), join(copy, 'node_modules'));
  return copy;
}

test.each(readdirSync(join(ROOT, 'examples')))(
  '%s asks for versions that npm can install, and its README names the tarballs that it needs',
  (name) => {
    const { dependencies, devDependencies } = readJson(folderOf(name), 'package.json');
    const wanted = Object.entries({ ...dependencies, ...devDependencies });
    expect(wanted.filter(([, version]) => !/^\^?\d/.test(version as string))).toEqual([]);

    const readme = readFileSync(join(folderOf(name), 'README.md'), 'utf8');
    const [, names, version] = /tarballs\/snowlease-\{(.*)\}-(.*)\.tgz/.exec(readme)!;
    const documented = names!
      .split(',')
      .toSorted()
      .map((each) => [`@snowlease/${each}`, `^${version}`]);
    expect(wanted.filter(([each]) => each.startsWith('@snowlease/'))).toEqual(documented);
    expect(version).toBe(readJson(ROOT, 'packages/core/package.json').version);
  },
);

test.for(realServers.slice(0, 1))(
  'a copy of quickstart builds and runs, given a DATABASE_URL',
  async (server) => {
    const database = await databaseForTest(server);
    await run(copyOut('quickstart'), ['npm', 'start'], { DATABASE_URL: database.url });
    expect(await database.sql('SELECT id FROM snowlease_quickstart')).toHaveLength(15);
  },
);

const services = examples.flatMap((example) => {
  const server = realServers.find(({ name }) => example.kinds.some((kind) => kind === name));
  return server ? [{ ...example, server }] : [];
});

test.each(services)('a copy of $name builds and serves, given a single URL', async (example) => {
  const { server } = example;
  const database = await databaseForTest(server);
  const [drop, list] = {
    postgres: ['DROP DATABASE ? WITH (FORCE)', 'SELECT datname AS name FROM pg_database'],
    mysql: ['DROP DATABASE ?', 'SELECT schema_name AS name FROM information_schema.schemata'],
  }[server.dialect] as [string, string];
  const madeBeside = async () =>
    (await runSql(server.url, list))
      .map(({ name }) => String(name))
      .filter((name) => name.startsWith(`${database.name}_`));
  onTestFinished(async () => {
    for (const name of await madeBeside()) await runSql(server.url, drop.replace('?', name));
  });

  // A coordinator in a container reaches its own server at another port than the test does.
  const { SHARD_URLS_FROM_COORDINATOR: own, SNOWLEASE_ID_KEYS } = await example.environment([
    database.url,
    database.url,
  ]);
  const shards = own && {
    SHARD_URLS_FROM_COORDINATOR: [0, 1].map((n) => own.replace(database.name, `$&_shard_${n}`)).join(),
  };
  const env = {
    ...userEnv,
    ...(own === database.url ? {} : shards),
    DATABASE_URL: database.url,
    SNOWLEASE_ID_KEYS,
    PORT: '0',
    HOST: '127.0.0.1',
  };
  // In a process group of its own, since npm does not pass a signal through its shell.
  const npm = spawn('npm', ['start'], { cwd: copyOut(example.name), env, detached: true });
  const closed = once(npm, 'close');
  onTestFinished(async () => {
    if (npm.exitCode === null) process.kill(-npm.pid!, 'SIGTERM');
    await closed;
  });
  let output = '';
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (chunk) => (output += chunk));
  const listening = /Listening on (\S+)\n/;
  await expect.poll(() => npm.exitCode !== null || listening.test(output), { timeout: 100_000 }).toBe(true);
  expect(output).toMatch(listening);

  const response = await fetch(listening.exec(output)![1] + example.path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(example.body('hello', 0)),
  });
  const { id } = (await response.json()) as { id: string };
  expect(storedId(example, id)).toMatch(/^\d+$/);
  expect(await madeBeside()).toHaveLength(example.databases - 1);
});
