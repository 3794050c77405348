import { describe, expect, onTestFinished, test } from 'vitest';
import { cluster } from '../../tools/examples/applications.ts';
import { pagesOf, testCommonRules, testUnderLoad, useService } from './service.ts';
import { realServers } from '../support/databases.ts';

const postgres = realServers.filter(({ dialect }) => dialect === 'postgres');

describe.each(postgres)('on $name', (server) => {
  const service = useService(cluster, server);
  const coordinator = (statement) => service.databases[0]!.sql(statement);
  const storedRows = () => cluster.storedRows(service.databases.map(({ url }) => url));

  /** Stores enough events for both shards to have some, and returns an ID from each. */
  async function fillShards() {
    await Promise.all(Array.from({ length: 40 }, (_, n) => service.app.post(cluster.body('filler', n))));
    const rows = await storedRows();
    return ['shard 0', 'shard 1'].map((name) => rows.find(({ shard }) => shard === name)!.id);
  }

  testCommonRules(cluster, service, '/events', [
    { type: 7 },
    { type: ' ' },
    { detail: { nested: true } },
    { detail: 'x'.repeat(2001) },
    { detail: 'a\0b' },
    { detail: '\ud800' },
  ]);

  test('text that looks like SQL is stored as it is', async () => {
    const detail = `'); DROP TABLE events; -- $1 ? \\ 雪 🌨`;
    const { body } = await service.app.post({ type: 'note', detail });
    expect(await coordinator(`SELECT detail FROM events WHERE id = ${body.id}`)).toEqual([{ detail }]);
  });

  test("each row is on its hash's shard, and EXPLAIN of a read by ID names that shard alone", async () => {
    const ids = await fillShards();
    expect((await storedRows()).filter(({ shard, home }) => shard !== home)).toEqual([]);
    for (const [shard, id] of ids.entries()) {
      const plan = await coordinator(`EXPLAIN SELECT * FROM events WHERE id = ${id}`);
      expect(JSON.stringify(plan).match(/Scan on \w+/g)).toEqual([`Scan on events_${shard}`]);
    }
  });

  test('the cursor gives the events of both shards once, newest first', async () => {
    await fillShards();
    const pages = await pagesOf(service.app, '/events?limit=15', 'events');
    expect(pages[0]).toHaveLength(15);
    expect(pages.flat().map(({ id }) => ({ id }))).toEqual(
      await coordinator('SELECT id FROM events ORDER BY id DESC'),
    );
    expect((await service.app.request('/events')).body.events).toHaveLength(20);
  });

  test('each shard sorts its part of a page, so that the coordinator only merges', async () => {
    const plan = JSON.stringify(
      await coordinator('EXPLAIN VERBOSE SELECT * FROM events ORDER BY id DESC LIMIT 21'),
    );
    expect(plan).toContain('Merge Append');
    expect(plan.match(/Remote SQL: [^"]* ORDER BY id DESC/g)).toHaveLength(2);
  });

  test("while one shard fails, the other's rows are still served", async () => {
    const [working, failing] = await fillShards();
    const { sql } = service.databases[2]!;
    await sql('ALTER TABLE events RENAME TO away');
    onTestFinished(async () => {
      await sql('ALTER TABLE away RENAME TO events');
    });
    expect((await service.app.request(`/events/${working}`)).status).toBe(200);
    expect(await service.app.request(`/events/${failing}`)).toEqual({
      status: 500,
      body: { message: 'Internal server error' },
    });
  });
});

testUnderLoad(cluster, postgres, 2);
