import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { decodeId } from '@snowlease/core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createDatabase, servers, type TestDatabase } from '../support/databases.ts';
import { compileApp, LIBRARIES, writeApp } from './app.ts';
import { run, userEnv } from './shell.ts';

// The READMEs' examples are for PostgreSQL, and PGlite needs no server.
export const postgres = servers.find(({ dialect }) => dialect === 'postgres') ?? {
  name: 'pglite',
  dialect: 'postgres',
  url: '',
};

/** What must hold in a project, whichever way the packages were installed. */
export function installedCases(project: string) {
  let database: TestDatabase;
  beforeAll(async () => {
    database = await createDatabase(postgres);
    await Promise.all([writeApp(project, 'esm'), writeApp(project, 'cjs')]);
  });
  afterAll(() => database?.drop());

  describe.each([
    { format: 'esm', loads: 'from ', by: 'import' },
    { format: 'cjs', loads: 'require(', by: 'require' },
  ] as const)('loaded by $by', ({ format, loads }) => {
    let dist: string;
    beforeAll(async () => {
      dist = await compileApp(project, format, { module: 'nodenext' });
      await database.sql(
        'DROP TABLE IF EXISTS customer, "Customer", orders, notes, items',
        'CREATE TABLE "Customer" (id BIGINT PRIMARY KEY, email TEXT NOT NULL UNIQUE)',
      );
    });

    /** Runs a README's example, and returns the ID that it prints. */
    async function runExample(name: string) {
      const file = join(dist, `with-${name}.js`);
      expect(readFileSync(file, 'utf8').replaceAll('"', "'")).toContain(`${loads}'@snowlease/${name}'`);
      const output = await run(project, [process.execPath, file], { DATABASE_URL: database.url });
      return /\d{15,}/.exec(output)?.[0] ?? output;
    }

    test("core's example mints an ID under a lease", async () => {
      const { node } = decodeId(await runExample('core'));
      const leases = await database.sql(`SELECT node::text FROM ${database.workerTable} WHERE node >= 0`);
      expect(leases).toContainEqual({ node: String(node) });
    });

    test.each([
      ['typeorm', 'customer'],
      ['prisma', '"Customer"'],
      ['drizzle', 'notes'],
      ['kysely', 'items'],
      ['knex', 'orders'],
    ])(
      "%s's example inserts a row with the ID that it prints, and one with a later ID",
      async (name, table) => {
        const id = await runExample(name);
        const rows = await database.sql(`SELECT id FROM ${table} ORDER BY id`);
        expect(rows).toEqual([{ id }, { id: expect.any(String) }]);
      },
    );
  });

  test('import and require give the same copy of each entry point', async () => {
    const script = `
      for (const name of ${JSON.stringify([...LIBRARIES, 'core/adapter'].map((name) => `@snowlease/${name}`))}) {
        const required = Object.entries(require(name));
        import(name).then((imported) => console.log(required.every(([key, value]) => imported[key] === value)));
      }`;
    expect(await run(project, [process.execPath, '-e', script])).toBe('true\n'.repeat(LIBRARIES.length + 1));
  });

  test('where require loads the CommonJS build, as under Jest, the two builds share one lease', async () => {
    const script = `void (async () => {
      const [esm, cjs] = [await import('@snowlease/knex'), require('@snowlease/knex')];
      const connect = () => require('knex')({ client: 'pg', connection: process.env.DATABASE_URL });
      const dbs = [esm, cjs].map(({ withSnowflake }) => withSnowflake(connect(), { tables: ['orders'], namespace: 'both' }));
      const sources = [await esm.idsOf(dbs[0]), await cjs.idsOf(dbs[1])];
      console.log(esm.idsOf === cjs.idsOf, sources[0].node === sources[1].node);
      for (const db of dbs) await db.destroy();
    })();`;
    const command = [process.execPath, '--no-experimental-require-module', '-e', script];
    expect(await run(project, command, { DATABASE_URL: database.url })).toBe('false true\n');
    expect(
      await database.sql(`SELECT node FROM ${database.workerTable} WHERE namespace = 'both' AND node >= 0`),
    ).toHaveLength(1);
  });

  test('snowlease lab serves the page and the files that it loads', async () => {
    const bin = join(project, 'node_modules/.bin/snowlease');
    const lab = spawn(bin, ['lab', '--port', '0', '--json'], {
      cwd: project,
      env: userEnv,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void lab.kill());
    const { value: line } = await createInterface(lab.stdout)[Symbol.asyncIterator]().next();
    const { url } = JSON.parse(line);

    const page = await (await fetch(url)).text();
    const files = [...page.matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="([^"]+)"/g)].map(
      ([, file]) => file!,
    );
    expect(files).toContainEqual(expect.stringMatching(/\.js$/));
    for (const file of files) expect((await fetch(new URL(file, url))).status).toBe(200);
  });
}
