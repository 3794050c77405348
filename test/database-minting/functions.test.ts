import { decodeId, defaultLayout, idRange, layouts, monthlyPartitionsSql, shardOf } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../tools/support/random.ts';
import { realServers } from '../support/databases.ts';
import { layoutOf, mintingDatabase, numbers, type Minting } from './minting.ts';

const EPOCH = Date.UTC(2020, 1, 3, 4, 5, 6, 7);

const LAYOUTS = Object.entries({
  default: defaultLayout,
  discord: layouts.discord,
  sonyflake: layouts.sonyflake,
  sharded: layouts.sharded,
  safeInteger: layouts.safeInteger,
  'scattered node fields': layoutOf(EPOCH, 7, {
    time: 38,
    worker: 3,
    sequence: 9,
    datacenter: 2,
    process: 4,
    shard: 3,
  }),
  'the widest shard field and no node field': layoutOf(EPOCH, 1000, { time: 31, sequence: 16, shard: 16 }),
});

const selectAll = async (database: Minting, expressions: string[]) =>
  Object.values((await database.sql(`SELECT ${expressions.map((e, i) => `${e} AS c${i}`).join(', ')}`))[0]!);

const timeOf = (database: Minting, ms: number) => {
  const text = new Date(ms).toISOString();
  return `'${database.postgres ? text : text.slice(0, -1).replace('T', ' ')}'`;
};

describe.each(realServers)('on $name', (server) => {
  test.each(LAYOUTS)('the functions agree with decodeId, idRange and shardOf for %s', async (_, layout) => {
    const database = await mintingDatabase(server);
    const { named, postgres } = database;
    await database.install({ layout });
    const random = seededRandom(12);
    const lastId = idRange(new Date(layout.epoch), new Date(8.64e15), layout).max;
    const end = decodeId(lastId, layout).timestamp + layout.tickMs;
    const word = () => BigInt(Math.floor(random() * 2 ** 32));
    const ids = [0n, 1n, lastId, ...Array.from({ length: 300 }, () => ((word() << 32n) | word()) & lastId)];

    const unixMs = (time) =>
      postgres
        ? `extract(epoch FROM ${time}) * 1000`
        : `TIMESTAMPDIFF(MICROSECOND, '1970-01-01', ${time}) / 1000`;
    const times = await selectAll(
      database,
      ids.map((id) => unixMs(`${named('id_time')}(${id})`)),
    );
    expect(times.map(Number)).toEqual(ids.map((id) => decodeId(id, layout).timestamp));

    const moments = [layout.epoch - 5000, layout.epoch, layout.epoch + 1, end - layout.tickMs].concat(
      ids.slice(3).map(() => layout.epoch + Math.floor(random() * (end - layout.tickMs - layout.epoch))),
    );
    expect(
      await selectAll(
        database,
        moments.map((ms) => `${named('min_id')}(${timeOf(database, ms)})`),
      ),
    ).toEqual(moments.map((ms) => String(idRange(new Date(ms), new Date(end), layout).min)));
    const [pastTheEnd] = await selectAll(database, [
      `${named('min_id')}(${timeOf(database, end + 86_400_000)})`,
    ]);
    expect(BigInt(pastTheEnd!)).toBe(lastId === 2n ** 63n - 1n ? lastId : lastId + 1n);

    const most = Math.min(2048, 2 ** (layout.fields.find(({ name }) => name === 'shard')?.bits ?? 11));
    const counts = [1, 2, 3, 7, 8, 16, 100].filter((count) => count <= most);
    const cases = ids.map((id, index) => ({ id, shards: index < 12 ? most : pick(counts, random) }));
    expect(
      await selectAll(
        database,
        cases.map(({ id, shards }) => `${named('shard_of')}(${id}, ${shards})`),
      ),
    ).toEqual(cases.map(({ id, shards }) => shardOf(id, shards, layout)));
    await expect(selectAll(database, [`${named('shard_of')}(1, ${most + 1})`])).rejects.toThrow(
      `from 1 to ${most}`,
    );
  });

  test.each(LAYOUTS)('next_id has the held node and the present time for %s', async (_, layout) => {
    const database = await mintingDatabase(server);
    const before = Date.now();
    await database.install({ layout });
    const ids = await database.column(`SELECT ${database.named('next_id')}() FROM ${numbers(200)}`);
    const decoded = ids.map((id) => decodeId(id, layout));
    const { node } = (await database.workers())[0]!;

    expect(new Set(ids).size).toBe(200);
    expect(new Set(decoded.map((id) => id.node))).toEqual(new Set([node]));
    expect(decoded[0]!.timestamp).toBeGreaterThan(before - layout.tickMs);
    expect(decoded.at(-1)!.timestamp).toBeLessThan(Date.now() + 3 * layout.tickMs);
    const hasShards = layout.fields.some(({ name }) => name === 'shard');
    expect(new Set(decoded.map((id) => id.shard)).size > 7).toBe(hasShards);
  });

  test('NULL and what is no ID give NULL, and a part of a millisecond rounds min_id up', async () => {
    const database = await mintingDatabase(server);
    await database.install();
    const calls = ['id_time(NULL)', 'id_time(-1)', 'min_id(NULL)', 'shard_of(NULL, 2)', 'shard_of(-1, 2)'];
    expect(await selectAll(database, calls.map(database.named))).toEqual(calls.map(() => null));
    const moment = `'2026-01-01 00:00:00.000001${database.postgres ? 'Z' : ''}'`;
    expect(await selectAll(database, [database.named(`min_id(${moment})`)])).toEqual([String(2 ** 22)]);
  });

  test('min_id of a constant prunes partitions', async () => {
    const database = await mintingDatabase(server);
    const months = { table: 'events', from: new Date('2026-01'), to: new Date('2026-05') };
    await database.install();
    await database.sql(
      `CREATE TABLE events (id BIGINT NOT NULL) ${database.postgres ? 'PARTITION BY RANGE (id)' : ''}`,
      ...monthlyPartitionsSql(database.dialect, months),
    );
    const minId = (month) => `${database.named('min_id')}(${timeOf(database, Date.UTC(2026, month, 1))})`;
    const [row] = await database.sql('SELECT version() AS version');
    // MySQL 9 prunes by no stored function, so the manual says to use variables there.
    const needsVariables = row!.version!.startsWith('9.');
    const [from, to] = needsVariables ? ['@from', '@to'] : [minId(1), minId(2)];
    const plan = await database.sql(
      ...(needsVariables ? [`SET @from = ${minId(1)}, @to = ${minId(2)}`] : []),
      `EXPLAIN ${{ mariadb: 'PARTITIONS', mysql: 'FORMAT=TRADITIONAL' }[server.name] ?? ''} SELECT * FROM events WHERE id >= ${from} AND id < ${to}`,
    );
    expect(JSON.stringify(plan).match(/2026_0\d/g)).toEqual(['2026_02']);
  });
});
