// Parameters of other clients' URLs, which the drivers would ignore.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withDatabase } from '@snowlease/test-servers';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../packages/cli/dist/database/database.js';
import { demandingClient } from '../../packages/cli/dist/database/postgres-auth.js';
import { requireTarget } from '../../packages/cli/dist/database/target.js';
import { databaseForTest, pgBouncerUrl, realServers } from '../support/databases.ts';
import { call } from './call.ts';

const postgres = realServers.find(({ dialect }) => dialect === 'postgres');

function folderForTest() {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-urls-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe.runIf(postgres)("Prisma's schema", () => {
  test.each(['directly', ...(pgBouncerUrl ? ['through PgBouncer'] : [])])(
    'is where each command looks for a table, %s',
    async (route) => {
      const database = await databaseForTest(postgres!);
      await database.sql('CREATE SCHEMA "Shop"', 'CREATE TABLE only_public (id BIGINT)');
      for (const schema of ['public', '"Shop"']) {
        await database.sql(
          `CREATE TABLE ${schema}.orders (id BIGINT PRIMARY KEY)`,
          `CREATE TABLE ${schema}.printed (id BIGINT PRIMARY KEY)`,
          `CREATE TABLE ${schema}.old (id SERIAL PRIMARY KEY)`,
          `CREATE TABLE ${schema}.events (id BIGINT) PARTITION BY RANGE (id)`,
        );
      }
      const url = `${route === 'directly' ? database.url : withDatabase(pgBouncerUrl!, database.name)}?schema=Shop`;
      const snowlease = async (line: string, codes = [0]) => {
        const result = await call([...line.split(' '), '--url', url]);
        expect(result).toMatchObject({ code: expect.toBeOneOf(codes) });
        return result.stdout;
      };
      const shapeOf = async (schema: string) =>
        (
          await database.sql(
            `SELECT concat_ws(' ', table_name, data_type, column_default) AS line FROM information_schema.columns
             WHERE table_schema = '${schema}' ORDER BY 1`,
          )
        ).map(({ line }) => line);
      const [untouched, out] = [await shapeOf('public'), folderForTest()];

      await snowlease('install --column orders.id');
      await snowlease('install --column only_public.id', [2]);
      await snowlease('partitions --table events');
      await database.sql('INSERT INTO "Shop".orders DEFAULT VALUES');
      expect(JSON.parse(await snowlease('shards --table orders --json')).tables[0].rows).toEqual([1]);
      // What is printed is run by a client that has no such parameter.
      expect(await snowlease('doctor --column old.id', [1])).toContain('ALTER TABLE "Shop"."old"');
      await database.sql(await snowlease('install --print --column printed.id'));
      await snowlease(`plan --column old.id --out ${out}`);
      for (const step of ['1-widen', '2-switch'])
        await database.sql(readFileSync(join(out, `${step}.sql`), 'utf8'));
      expect(await shapeOf('Shop')).toEqual(
        expect.arrayContaining([
          expect.stringMatching(/^events_\d{4}_\d\d /),
          ...['old', 'orders', 'printed'].map((table) => `${table} bigint snowlease.next_id()`),
        ]),
      );
      await snowlease('uninstall --column orders.id --column printed.id --column old.id');
      expect([await shapeOf('Shop'), await shapeOf('public')]).toEqual([
        expect.arrayContaining(['orders bigint']),
        untouched,
      ]);
    },
  );
});

/** Asks each client to log in by one method, and keeps what it sends after its first message. */
async function serverThatAsks(method: 'password' | 'md5' | 'none') {
  const request = {
    password: '520000000800000003',
    md5: '520000000c0000000501020304',
    none: '5200000008000000005a0000000549',
  };
  const [received, closed] = [[] as string[], [] as Promise<unknown>[]];
  const server = createServer((client) => {
    closed.push(new Promise((resolve) => client.on('close', resolve).on('error', () => {})));
    client.once('data', () => {
      client.on('data', (bytes) => (received.push(String(bytes)), client.end()));
      client.write(Buffer.from(request[method], 'hex'));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return {
    url: `postgres://app:hunter2@127.0.0.1:${(server.address() as AddressInfo).port}/db`,
    received: () => Promise.all(closed).then(() => received.join('')),
  };
}

describe("libpq's require_auth", () => {
  const refusal = { code: 3, stderr: expect.stringContaining('does not meet require_auth') };

  test.each([
    'generate',
    'workers',
    'doctor',
    'install',
    'uninstall',
    'decode 319807291392151557',
    'range 2026-03 2026-04',
    'partitions --table t',
    'shards --table t',
    'reshard status',
    'plan --all --out',
  ])('keeps the password from a server that asks for it in the clear, in %s', async (line) => {
    const server = await serverThatAsks('password');
    const args = [...line.split(' '), ...(line.endsWith('--out') ? [folderForTest()] : [])];
    expect(await call([...args, '--url', `${server.url}?require_auth=scram-sha-256`])).toMatchObject(refusal);
    expect(await server.received()).toBe('');
  });

  test.each([
    ['md5', 'scram-sha-256,password'],
    ['none', '!none'],
    ['password', '!password, !md5'],
  ] as const)('refuses %s under %s, also from the environment and for a lease', async (method, demand) => {
    const server = await serverThatAsks(method);
    vi.stubEnv('PGREQUIREAUTH', demand);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await call(['workers', '--url', server.url])).toMatchObject(refusal);
    const store = await openStore(requireTarget(server), {});
    await expect(store.read('default', 0, 0).finally(() => store.close())).rejects.toThrow('require_auth');
    expect(await server.received()).toBe('');
  });

  test('lets a method through that it allows', async () => {
    const server = await serverThatAsks('password');
    await call(['workers', '--url', `${server.url}?require_auth=password`]);
    expect(await server.received()).toContain('hunter2');
    if (!postgres) return;
    const { url } = await databaseForTest(postgres);
    expect((await call(['install', '--url', `${url}?require_auth=!password,!md5`])).code).toBe(0);
  });
});

test.runIf(postgres)('channel_binding=require refuses a server that does not offer it', async () => {
  const Client = demandingClient(pg.Client, { methods: undefined, channelBinding: true });
  await expect(new Client(postgres!.url).connect()).rejects.toThrow('does not meet channel_binding');
});

test.each([
  ['postgres', 'require_auth=scram', /must list some of/],
  ['postgres', 'require_auth=md5,!password', /must list some of/],
  ['postgres', 'schema=a?require_auth=md5', /out of place/],
  ['postgres', 'schema=a&currentSchema=b', /several schemas/],
  ['postgres', 'search_path=a,b', /"search_path" in --url is not supported/],
  ['postgres', 'dbname=other', /"dbname" in --url is not supported/],
  ['postgres', 'hostaddr=127.0.0.1', /"hostaddr" in --url is not supported/],
  ['mysql', 'require_auth=md5', /It is for PostgreSQL/],
  ['mysql', 'socket=/absent', /socketPath/],
])('a %s URL with %s is refused before it is used', async (scheme, query, reason) => {
  const { url, received } = await serverThatAsks('password');
  expect(await call(['workers', '--url', `${url.replace('postgres', scheme)}?${query}`])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(reason),
  });
  expect(await received()).toBe('');
});
