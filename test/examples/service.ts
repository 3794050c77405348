import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createDatabase, databaseForTest, type TestDatabase, type TestServer } from '../support/databases.ts';
import { A } from '../support/ids.ts';
import { storedId, type Environment, type Example } from '../../tools/examples/example.ts';
import { runScript, startInstance, type Instance } from '../../tools/examples/instance.ts';
import { runLoad } from '../../tools/examples/load.ts';

export type Service = {
  app: Instance;
  databases: TestDatabase[];
  environment: Environment;
  signal: AbortSignal;
};

/** One instance on empty databases, for the tests of the enclosing `describe`. */
export function useService(example: Example, server: TestServer, extra: Environment = {}): Service {
  const end = new AbortController();
  const service = { databases: [] as TestDatabase[], signal: end.signal } as Service;
  beforeAll(async () => {
    while (service.databases.length < example.databases) service.databases.push(await createDatabase(server));
    service.environment = await example.environment(service.databases.map(({ url }) => url));
    if (example.seed) await runScript(example, example.seed, service.environment);
    service.app = await startInstance(example, { ...service.environment, ...extra }, end.signal);
  });
  afterAll(async () => {
    await service.app?.stop('SIGTERM');
    end.abort();
    for (const database of service.databases) await database.drop();
  });
  return service;
}

/** Follows `next` to the end, and returns the pages. */
export async function pagesOf(app: Instance, path: string, key: string) {
  const pages: Record<string, string>[][] = [];
  for (let before = ''; ;) {
    const { status, body } = await app.request(path + before);
    expect(status).toBe(200);
    pages.push(body[key]);
    if (body.next === null) return pages;
    before = `&before=${body.next}`;
  }
}

/** What every example promises. `list` is the path of its pages, and `badBodies` are its own. */
export function testCommonRules(example: Example, service: Service, list: string, badBodies: object[]) {
  test('it listens on loopback, and serves a new row by its ID, which is a string', async () => {
    expect(new URL(service.app.url).hostname).toBe('127.0.0.1');
    const { status, body } = await service.app.post(example.body('first', 0));
    expect(status).toBe(201);
    expect(body).toMatchObject({ ...example.body('first', 0), id: expect.any(String) });
    expect(storedId(example, body.id)).toMatch(/^\d+$/);
    for (const id of [body.id, `%20${body.id}%0D%0A`]) {
      expect(await service.app.request(`${example.path}/${id}`)).toEqual({ status: 200, body });
    }
  });

  test.each(['12zz', '-5', '0x1F', '3.19807E+17', '9223372036854775808', '%20', '%E0%A4', '9'.repeat(500)])(
    'malformed ID %# gets 400, in a path and as a cursor',
    async (id) => {
      expect((await service.app.request(`${example.path}/${id}`)).status).toBe(400);
      expect((await service.app.request(`${list}?before=${id}`)).status).toBe(400);
    },
  );

  test.each(['0', A, '9223372036854775807'])('the unknown ID %s gets 404', async (id) => {
    const text = example.publicId?.encode(id) ?? id;
    expect((await service.app.request(`${example.path}/${text}`)).status).toBe(404);
  });

  test('a bad body gets 400 and a large one 413, and nothing is stored', async () => {
    const stored = () => example.storedRows(service.databases.map(({ url }) => url));
    const before = await stored();
    const good = example.body('good', 0);
    const nested = '['.repeat(7000) + ']'.repeat(7000);
    const bodies = ['', '{', 'null', '7', '"text"', '[]', '{}', nested, { ...good, id: A }];
    for (const body of [...bodies, ...badBodies.map((change) => ({ ...good, ...change }))]) {
      const answer = await service.app.post(body);
      expect({ sent: body, status: answer.status }).toEqual({ sent: body, status: 400 });
    }
    expect((await service.app.request(example.path, 'POST')).status).toBe(400);
    expect((await service.app.post(example.body('x'.repeat(17_000), 0))).status).toBe(413);
    expect(await stored()).toEqual(before);
  });

  test('a page may have 1 to 100 rows, and any other limit gets 400', async () => {
    const statusOf = async (limit) => (await service.app.request(`${list}?limit=${limit}`)).status;
    expect(await Promise.all([1, 100].map(statusOf))).toEqual([200, 200]);
    const refused = [0, 101, -1, 1.5, 'ten', '', '1&limit=2'];
    expect(await Promise.all(refused.map(statusOf))).toEqual(refused.map(() => 400));
  });

  test('on SIGTERM, with clients still writing, it releases its lease and exits with 0', async () => {
    const app = await startInstance(example, service.environment, service.signal);
    const { sql, workerTable } = service.databases[0]!;
    expect((await app.post(example.body('leases', 0))).status).toBe(201);
    const held = await sql(`SELECT node FROM ${workerTable} WHERE holder LIKE '%:${app.pid}'`);
    expect(held).toHaveLength(1);

    const keepWriting = async () => {
      for (let status = 201; ; status = (await app.post(example.body('late', 0))).status) {
        if (status !== 201) return status;
      }
    };
    const writers = Array.from({ length: 4 }, () => keepWriting().catch(() => 'closed'));
    await sleep(100);
    expect(await app.stop('SIGTERM')).toEqual({ code: 0, signal: null });
    for (const ending of await Promise.all(writers)) expect(['closed', 503]).toContain(ending);
    expect(await sql(`SELECT holder FROM ${workerTable} WHERE node = ${held[0]!.node}`)).toEqual([
      { holder: null },
    ]);
  });

  test('with no database URL it names the variable and exits', async () => {
    const rest = Object.entries(service.environment).filter(([name]) => !name.includes('URL'));
    await expect(startInstance(example, Object.fromEntries(rest), service.signal)).rejects.toThrow(
      /at DATABASE_URL/,
    );
  });
}

/** The load run, with a few hundred writes. It needs sessions that run at once, so not PGlite. */
export function testUnderLoad(example: Example, servers: TestServer[], shards: number) {
  test.for(servers)('on $name, 4 instances lose and repeat nothing while one is killed', async (server) => {
    const urls: string[] = [];
    while (urls.length < example.databases) urls.push((await databaseForTest(server)).url);
    const end = new AbortController();
    onTestFinished(() => end.abort());

    const result = await runLoad(example, urls, 300, end.signal);
    expect(Object.entries(result.faults).filter(([, count]) => count !== 0)).toEqual([]);
    expect(result.acknowledged).toBe(300);
    expect(result.perProcess.map((count) => count > 0)).toEqual([true, true, true, true, true]);
    expect(Object.keys(result.perShard).length).toBeGreaterThanOrEqual(shards);
  });
}
