import { describe, expect, test } from 'vitest';
import { feed, partitionOf } from '../../tools/examples/applications.ts';
import { pagesOf, testCommonRules, testUnderLoad, useService } from './service.ts';
import { realServers, servers } from '../support/databases.ts';

const onPostgres = ({ dialect }) => dialect === 'postgres';
const monthStart = (offset) =>
  new Date(Date.UTC(new Date().getUTCFullYear(), new Date().getUTCMonth() + offset));
const day = (time) => time.toISOString().slice(0, 10);

describe.each(servers.filter(onPostgres))('on $name', (server) => {
  const service = useService(feed, server, { LOG_SQL: 'true' });
  const sql = (statement) => service.databases[0]!.sql(statement);

  testCommonRules(feed, service, '/messages', [
    { author: 7 },
    { author: ' ' },
    { text: null },
    { text: 'x'.repeat(2001) },
    { text: 'a\0b' },
    { text: '\ud800' },
  ]);

  test('text that looks like SQL is stored as it is', async () => {
    const text = `'); DROP TABLE messages; -- $1 ? \\ 雪 🌨`;
    const { body } = await service.app.post({ author: 'ada', text });
    expect(await sql(`SELECT text FROM messages WHERE id = ${body.id}`)).toEqual([{ text }]);
  });

  test("each row is in the partition of its ID's month, and the next month has its own", async () => {
    const rows = await feed.storedRows([service.databases[0]!.url]);
    expect(rows.filter(({ shard, home }) => shard !== home)).toEqual([]);
    expect(new Set(rows.map(({ shard }) => shard)).size).toBeGreaterThanOrEqual(4);
    const partitions = await sql(`SELECT inhrelid::regclass::text AS name FROM pg_inherits`);
    expect(partitions).toContainEqual({ name: partitionOf(monthStart(1)) });
  });

  test('the cursor gives every message once, newest first, across partitions', async () => {
    const pages = await pagesOf(service.app, '/messages?limit=50', 'messages');
    expect(pages[0]).toHaveLength(50);
    expect(pages.flat().map(({ id }) => ({ id }))).toEqual(
      await sql('SELECT id FROM messages ORDER BY id DESC'),
    );
    expect((await service.app.request('/messages')).body.messages).toHaveLength(20);
  });

  test('a query by date gives the messages of those days, each with the time that it was sent', async () => {
    const [from, to] = [monthStart(-2), monthStart(-1)];
    const pages = await pagesOf(service.app, `/messages?from=${day(from)}&to=${day(to)}&limit=7`, 'messages');
    // The seed has one message a day.
    expect(pages.flat()).toHaveLength((to.getTime() - from.getTime()) / 86_400_000);
    for (const { sentAt, text } of pages.flat()) {
      expect(text).toBe(`Sent at ${sentAt}`);
      expect(partitionOf(new Date(sentAt!))).toBe(partitionOf(from));
    }
  });

  test.each([1, 2])('EXPLAIN of the query for %i months names their partitions alone', async (months) => {
    const mark = service.app.output().length;
    await service.app.request(
      `/messages?from=${day(monthStart(-3))}&to=${day(monthStart(months - 3))}&limit=${90 + months}`,
    );
    const logged = () =>
      service.app
        .output()
        .slice(mark)
        .split('\n')
        .slice(0, -1)
        .find((line) => new RegExp(`\\b${91 + months}\\b`).test(line));
    await expect.poll(logged).toBeDefined();

    const { query, params } = JSON.parse(logged()!);
    const values = params.match(/\d+/g);
    const plan = await sql(`EXPLAIN ${query.replace(/\$(\d)/g, (_, n) => values[n - 1])}`);
    const read = new Set(JSON.stringify(plan).match(/messages_\d{4}_\d\d/g));
    expect(read).toEqual(new Set([-3, -2].slice(0, months).map((offset) => partitionOf(monthStart(offset)))));
  });

  test('a date that is not one gets 400, and a span that can hold no ID is empty', async () => {
    for (const query of ['from=yesterday', 'to=2026-02-30', 'from=03/04/2026', 'from=2026-03-01T12:00:00']) {
      expect((await service.app.request(`/messages?${query}`)).status).toBe(400);
    }
    for (const query of [
      'to=0000-01-01',
      'from=9999-12-31',
      `from=${day(monthStart(0))}&to=${day(monthStart(-1))}`,
    ]) {
      expect(await service.app.request(`/messages?${query}`)).toEqual({
        status: 200,
        body: { messages: [], next: null },
      });
    }
  });
});

testUnderLoad(feed, realServers.filter(onPostgres), 1);
