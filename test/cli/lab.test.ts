import { once } from 'node:events';
import { request, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';
import { startProxy } from '../../tools/support/proxy.ts';
import { hold, leaseObjects, run, start } from './run.ts';

async function startLab(...args: string[]) {
  const lab = start(['lab', '--json', '--port', '0', ...args]);
  await expect.poll(() => lab.output.stdout).toContain('\n');
  const { hostname, port } = new URL(JSON.parse(lab.output.stdout).url);
  async function get(path: string, options: RequestOptions = {}) {
    const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { ...lab, hostname, port, get };
}

test('the page and all that it links are served on loopback, under a strict policy', async () => {
  const { hostname, get, child, ended } = await startLab();
  expect(hostname).toBe('127.0.0.1');
  const page = await get('/');
  expect(page).toMatchObject({
    status: 200,
    headers: { 'content-type': expect.stringContaining('text/html') },
  });
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  const assets = [...page.body.matchAll(/<(?:script|link)[^>]*(?:src|href)="(?:\.\/)?([^"]+)"/g)];
  expect(assets.length).toBeGreaterThan(1);
  for (const [, asset] of assets) expect((await get(`/${asset}`)).status).toBe(200);
  expect(await get('/api/leases')).toMatchObject({ status: 200, body: 'null' });

  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('other hosts, methods and files are refused, and the server stays up', async () => {
  const { get, port } = await startLab();
  for (const host of ['other.example', `localhost.other.example:${port}`, '127.0.0.1.other.example']) {
    expect((await get('/api/leases', { headers: { host } })).status).toBe(403);
  }
  expect(await get('/', { method: 'POST' })).toMatchObject({ status: 405, headers: { allow: 'GET' } });
  for (const path of ['/../exit.js', '/%2e%2e/exit.js', '/%']) expect((await get(path)).status).toBe(404);
  expect((await get('/', { headers: { range: 'bytes=5-2', host: 'LOCALHOST:8080' } })).status).toBe(200);
});

test('beyond loopback it warns, and answers to any name', async () => {
  const { get, output } = await startLab('--host', '0.0.0.0');
  expect((await get('/', { headers: { host: 'ops.example' } })).status).toBe(200);
  expect(output.stderr).toContain('Anyone who can reach');
});

test('a port in use exits with 3', async () => {
  const { port } = await startLab();
  expect(await run(['lab', '--port', port])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('--port'),
  });
});

test.each(realServers)(
  'on $name, the leases are live and bounded, and an outage is a 503',
  async (server) => {
    const database = await databaseForTest(server);
    const proxy = await startProxy(database.url);
    onTestFinished(() => proxy.close());
    const { get } = await startLab('--url', proxy.url);
    const leases = async () => JSON.parse((await get('/api/leases')).body);

    expect(await leases()).toEqual({
      databaseTime: expect.closeTo(Date.now(), -6),
      leases: [],
      limit: 2048,
      missingTable: expect.stringContaining('snowlease_worker'),
    });
    expect(await leaseObjects(database)).toEqual([]);

    proxy.refuse();
    const outage = await get('/api/leases');
    expect([outage.status, JSON.parse(outage.body)]).toEqual([
      503,
      { error: expect.stringContaining('connect') },
    ]);
    expect(outage.body).not.toContain(new URL(database.url).password);
    proxy.restore();

    const { node } = await hold(database.url, { namespace: 'shop' });
    const old = Array.from({ length: 3000 }, (_, index) => `('old', ${index}, 't', 1000, NULL, 0)`);
    await database.sql(`INSERT INTO ${database.workerTable} VALUES ${old.join()}`);
    const { leases: rows } = await leases();
    expect(rows).toHaveLength(2048);
    expect(rows.at(-1)).toEqual({
      namespace: 'shop',
      node,
      holder: expect.stringContaining(`:${process.pid}`),
      reservedUntil: expect.any(Number),
      clockSkew: expect.any(Number),
      state: 'held',
    });
  },
);
