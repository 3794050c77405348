import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { databaseForTest, realServers } from '../support/databases.ts';

const MAIN = fileURLToPath(new URL('../../examples/quickstart/dist/main.js', import.meta.url));
const start = (url) =>
  promisify(execFile)(process.execPath, [MAIN], { env: { ...process.env, DATABASE_URL: url } });
const rowsIn = (output) => output.match(/^\{"id":"\d+",.*$/gm).map((line) => JSON.parse(line));

test('with no DATABASE_URL it runs on PGlite, and shows rows, the lease and a decoded ID', async () => {
  const { stdout, stderr } = await start('');
  expect(rowsIn(stdout).map(({ text }) => text.split(',')[0])).toEqual(
    ['Knex', 'TypeORM', 'Prisma', 'Drizzle', 'Kysely'].flatMap((orm) => [orm, orm, orm]),
  );
  expect(stdout).toMatch(/PGlite[^]*reservedUntil[^]*datetime/);
  expect(stderr).toBe('');
});

test.each(realServers)('on $name, the JSON that it shows has the digits that are stored', async (server) => {
  const database = await databaseForTest(server);
  const { stdout } = await start(` ${database.url.replace(/^mysql/, server.name)}\r\n`);
  expect(rowsIn(stdout)).toEqual(await database.sql('SELECT id, text FROM snowlease_quickstart ORDER BY id'));
});

test('a URL of another kind of database is refused', async () => {
  await expect(start('sqlite:///x')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('DATABASE_URL must start'),
  });
});
