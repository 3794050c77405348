import { once } from 'node:events';
import { graphql, GraphQLObjectType, GraphQLSchema } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { A } from '../support/ids.ts';
import { importExample } from './blocks.ts';

const EXACT = `{"id":"${A}"}`;

async function get(server) {
  onTestFinished(() => server.close());
  return (await fetch(`http://127.0.0.1:${server.address().port}/orders/${A}`)).text();
}

test('the Express recipe sends a bigint as a string', async () => {
  const { app } = await importExample('applications.md', 'Express');
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  expect(await get(server)).toBe(EXACT);
});

test('the Fastify recipe sends a bigint as a string', async () => {
  const { app } = await importExample('applications.md', 'Fastify');
  expect((await app.inject(`/orders/${A}`)).body).toBe(EXACT);
});

test('the Next.js handler sends a bigint as a string', async () => {
  const { GET } = await importExample('applications.md', 'Next.js');
  expect(await (await GET(undefined, { params: Promise.resolve({ id: A }) })).text()).toBe(EXACT);
});

test('the GraphQL scalar keeps every digit of a literal or a string, and refuses a rounded variable', async () => {
  const { SnowflakeId: type } = await importExample('applications.md', 'GraphQL');
  const fields = { id: { type, args: { id: { type } }, resolve: (_, { id }) => id } };
  const schema = new GraphQLSchema({ query: new GraphQLObjectType({ name: 'Query', fields }) });
  const withVariable = (id) =>
    graphql({ schema, source: 'query($id: SnowflakeId) { id(id: $id) }', variableValues: { id } });

  expect(await graphql({ schema, source: `{ id(id: ${A}) }` })).toEqual({ data: { id: A } });
  expect(await withVariable(A)).toEqual({ data: { id: A } });
  expect((await withVariable(Number(A))).errors?.[0]?.message).toContain('already lost');
});
