import { decodeId } from '@snowlease/core';
import { withSnowflake } from '@snowlease/drizzle';
import { snowflakeColumn } from '@snowlease/typeorm';
import { betterAuth } from 'better-auth';
import { magicLink } from 'better-auth/plugins/magic-link';
import { drizzle } from 'drizzle-orm/node-postgres';
import { EntitySchema } from 'typeorm';
import { runInTransaction } from 'typeorm-transactional';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { importExample } from '../docs/blocks.ts';
import { databaseForTest } from '../support/databases.ts';
import { A } from '../support/ids.ts';
import { onPostgres, project, recipe } from './recipe.ts';

const NEW_ID = expect.stringMatching(/^\d{17,}$/);

test('a zod or Valibot object takes an ID, and nothing else', async () => {
  const { withZod, withValibot } = await importExample('recipes.md', 'zod and Valibot');
  expect([withZod.parse({ id: ` ${A}\r\n` }), v.parse(withValibot, { id: ` ${A}\r\n` })]).toEqual([
    { id: A },
    { id: A },
  ]);
  const bad = ['abc', '', '-1', '3.19e17', String(2n ** 63n), Number(A), null, undefined, {}];
  expect(
    bad.filter((id) => withZod.safeParse({ id }).success || v.safeParse(withValibot, { id }).success),
  ).toEqual([]);
  expect(z.toJSONSchema(withZod)).toMatchObject({ properties: { id: { type: 'string' } }, required: ['id'] });
});

test.each(onPostgres)('drizzle-seed stores leased IDs, and references to them', async (server) => {
  const database = await databaseForTest(server);
  await database.sql(
    'CREATE TABLE customers (id BIGINT PRIMARY KEY)',
    'CREATE TABLE orders (id BIGINT PRIMARY KEY, customer_id BIGINT NOT NULL REFERENCES customers)',
  );
  const db = withSnowflake(drizzle(database.url));
  onTestFinished(() => db.$client.end());
  await (await importExample('recipes.md', 'drizzle-seed')).seedShop(db, 30);

  const rows = await database.sql('SELECT id FROM customers UNION SELECT id FROM orders');
  const [lease] = await database.sql(`SELECT node FROM ${database.workerTable} WHERE holder IS NOT NULL`);
  expect(rows).toEqual(Array(60).fill({ id: NEW_ID }));
  expect(new Set(rows.map(({ id }) => decodeId(id!).node))).toEqual(new Set([lease!.node]));
});

test.each(onPostgres)(
  'Better Auth signs up, and takes a magic link before the email is verified',
  async (server) => {
    const database = await databaseForTest(server);
    const times = '"createdAt" TIMESTAMPTZ, "updatedAt" TIMESTAMPTZ';
    const owned = `id BIGINT PRIMARY KEY, "userId" BIGINT NOT NULL REFERENCES "user", ${times}`;
    await database.sql(
      `CREATE TABLE "user" (id BIGINT PRIMARY KEY, name TEXT, email TEXT, "emailVerified" BOOLEAN, image TEXT, ${times})`,
      `CREATE TABLE session (${owned}, token TEXT, "expiresAt" TIMESTAMPTZ, "ipAddress" TEXT, "userAgent" TEXT)`,
      `CREATE TABLE account (${owned}, "accountId" TEXT, "providerId" TEXT, password TEXT, scope TEXT, "idToken" TEXT,
       "accessToken" TEXT, "refreshToken" TEXT, "accessTokenExpiresAt" TIMESTAMPTZ, "refreshTokenExpiresAt" TIMESTAMPTZ)`,
      `CREATE TABLE verification (id TEXT PRIMARY KEY, identifier TEXT, value TEXT, "expiresAt" TIMESTAMPTZ, ${times})`,
    );
    const env = {
      DATABASE_URL: database.url,
      BETTER_AUTH_URL: 'http://localhost',
      BETTER_AUTH_TELEMETRY: '0',
    };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const documented = await importExample('recipes.md', 'Better Auth');
    onTestFinished(() => documented.pool.end());
    let link = '';
    const auth = betterAuth({
      ...documented.auth.options,
      emailAndPassword: { enabled: true },
      plugins: [magicLink({ sendMagicLink: ({ url }) => void (link = url) })],
    });
    const post = (path: string, body: object) =>
      auth.handler(
        new Request(`http://localhost/api/auth/${path}`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(body),
        }),
      );

    const email = 'ada@example.com';
    expect((await post('sign-up/email', { email, name: 'Ada', password: 'a long password' })).status).toBe(
      200,
    );
    expect(await database.sql('SELECT id FROM account')).toEqual([{ id: NEW_ID }]);
    await post('sign-in/magic-link', { email });
    const cookie = (await auth.handler(new Request(link))).headers.getSetCookie()[0]!;

    const [user] = await database.sql('SELECT id FROM "user"');
    expect(user).toEqual({ id: NEW_ID });
    expect(await auth.api.getSession({ headers: new Headers({ cookie }) })).toMatchObject({
      user: { id: user!.id, emailVerified: true },
      session: { id: NEW_ID, userId: user!.id },
    });
  },
);

// test/conformance/orms/typeorm-transactional.test.ts has every kind of insert, in both orders.
test.each(onPostgres)(
  'typeorm-transactional rolls back a first insert, and not its lease',
  async (server) => {
    const database = await databaseForTest(server);
    const entities = [new EntitySchema({ name: 'note', columns: { id: snowflakeColumn() } })];
    const { connect } = await importExample('recipes.md', 'typeorm-transactional');
    const dataSource = await connect({ type: 'postgres', url: database.url, entities, synchronize: true });
    onTestFinished(() => dataSource.destroy());
    const save = () => dataSource.getRepository('note').save({});

    await expect(
      runInTransaction(() => save().then(() => Promise.reject(new Error('undo')))),
    ).rejects.toThrow('undo');
    expect(await database.sql(`SELECT 1 FROM ${database.workerTable} WHERE holder IS NOT NULL`)).toHaveLength(
      1,
    );
    const kept = await runInTransaction(save);
    expect(await database.sql('SELECT id FROM note')).toEqual([kept]);
  },
);

test.each(onPostgres)(
  "OpenTelemetry traces a request's insert, and none of the lease's statements",
  async (server) => {
    const database = await databaseForTest(server);
    await database.sql('CREATE TABLE notes (id BIGINT PRIMARY KEY)');
    // The instrumentation must load before pg does, so it needs a process of its own.
    const { save, run } = project();
    save('instrumentation.js', recipe('OpenTelemetry', 'ts'));
    save(
      'main.js',
      `import { context, trace } from '@opentelemetry/api';
    import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
    import { TracerProvider } from '@opentelemetry/sdk-trace';
    import './instrumentation.js';

    const spans = [];
    const onEnd = ({ attributes, parentSpanContext }) =>
      spans.push(parentSpanContext ? attributes['db.query.text'] : { root: attributes });
    context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
    trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [{ onStart() {}, onEnd }] }));

    const [{ default: knex }, { withSnowflake }] = [await import('knex'), await import('@snowlease/knex')];
    let onRenewed;
    const renewal = new Promise((resolve) => (onRenewed = resolve));
    const options = { tables: ['notes'], renewEveryMs: 10, onEvent: ({ type }) => type === 'renewed' && onRenewed() };
    const db = withSnowflake(knex({ client: 'pg', connection: process.env.DATABASE_URL }), options);
    await trace.getTracer('test').startActiveSpan('request', async (span) => {
      const [{ id }] = await db('notes').insert({}).returning('id');
      await renewal;
      span.setAttributes({ text: id, bigint: BigInt(id) }).end();
    });
    await db.destroy();
    console.log(JSON.stringify(spans));`,
    );
    const spans = JSON.parse(await run([process.execPath, 'main.js'], { DATABASE_URL: database.url }));

    expect(spans).toContainEqual(expect.stringContaining('insert into "notes"'));
    expect(JSON.stringify(spans)).not.toContain('snowlease_');
    expect(spans.filter((span) => span?.root)).toEqual([{ root: { text: NEW_ID } }]);
  },
);
