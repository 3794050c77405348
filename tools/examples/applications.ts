import { randomBytes } from 'node:crypto';
import { defineId, layouts, shardOf } from '@snowlease/core';
import { runSql } from '@snowlease/test-servers';
import type { Example, StoredRow } from './example.ts';

const rowsOf = (url: string, sql: string) => runSql(url, sql) as Promise<Record<string, string>[]>;

/** A throwaway key, which every instance that this process starts is given. */
const KEY = randomBytes(32).toString('base64');
export const orderId = defineId('ord', { keys: [KEY] });
export const itemId = defineId('itm', { keys: [KEY] });
export const customerId = defineId('cus');

export const orders: Example = {
  name: 'nestjs-typeorm-shards',
  kinds: ['mysql', 'mariadb'],
  databases: 2,
  environment: async (urls) => ({ DATABASE_URLS: urls.join(), SNOWLEASE_ID_KEYS: KEY }),
  path: '/orders',
  publicId: orderId,
  body: (mark, n) => ({
    customerId: customerId.encode(319807291392151557n + BigInt(n % 5000)),
    items: [
      { sku: mark, quantity: 1 },
      { sku: 'tea', quantity: 2 },
    ],
  }),
  async storedRows(urls) {
    const nameOf = (shard: number) => `database ${shard >> 2}, table ${shard % 4}`;
    const shards: StoredRow[][] = [];
    for (let shard = 0; shard < 4 * urls.length; shard++) {
      const [orders, items] = [`orders_${shard % 4}`, `order_items_${shard % 4}`];
      const rows = await rowsOf(
        urls[shard >> 2]!,
        `SELECT o.id, customer_id, COALESCE(MIN(CASE WHEN sku <> 'tea' THEN sku END), '') AS mark
           FROM ${orders} o LEFT JOIN ${items} i ON order_id = o.id GROUP BY o.id, customer_id
         UNION ALL SELECT i.id, customer_id, NULL FROM ${items} i JOIN ${orders} o ON order_id = o.id`,
      );
      shards.push(
        rows.map(({ id, customer_id, mark }) => {
          // The row's own ID and its customer's must lead to the same place.
          const homes = new Set(
            [id!, customer_id!].map((key) => nameOf(shardOf(key, 4 * urls.length, layouts.sharded))),
          );
          return { id: id!, shard: nameOf(shard), home: [...homes].join(' and '), mark: mark ?? undefined };
        }),
      );
    }
    return shards.flat();
  },
};

export const feed: Example = {
  name: 'prisma-partitions',
  kinds: ['postgres'],
  databases: 1,
  embedded: true,
  seed: 'seed.js',
  environment: async ([url]) => ({ DATABASE_URL: url! }),
  path: '/messages',
  body: (mark, n) => ({ author: `author ${n % 100}`, text: mark }),
  async storedRows([url]) {
    const rows = await rowsOf(url!, 'SELECT id, tableoid::regclass::text AS shard, text FROM messages');
    return rows.map(({ id, shard, text }) => {
      const sentAt = new Date(Date.UTC(2020, 0, 1) + Number(BigInt(id!) >> 22n));
      return { id: id!, shard: shard!, home: partitionOf(sentAt), mark: text };
    });
  },
};

export const partitionOf = (time: Date) => `messages_${time.toISOString().slice(0, 7).replace('-', '_')}`;

export const cluster: Example = {
  name: 'knex-fdw-cluster',
  kinds: ['postgres'],
  databases: 3,
  async environment([coordinator, ...shards]) {
    // A server in a container has another address and port for its neighbours than for us.
    const ownUrl = async (url: string) => {
      const [own] = await rowsOf(url, 'SELECT host(inet_server_addr()) AS host, inet_server_port() AS port');
      const host = own!.host!.includes(':') ? `[${own!.host}]` : own!.host;
      return Object.assign(new URL(url), { host: `${host}:${own!.port}` }).href;
    };
    return {
      DATABASE_URL: coordinator!,
      SHARD_URLS: shards.join(),
      SHARD_URLS_FROM_COORDINATOR: (await Promise.all(shards.map(ownUrl))).join(),
    };
  },
  path: '/events',
  body: (mark, n) => ({ type: `type ${n % 10}`, detail: mark }),
  async storedRows([coordinator, ...urls]) {
    const shards = urls.map(async (url, shard) => {
      const rows = await rowsOf(url, 'SELECT id, detail FROM events');
      const homes = await rowsOf(
        coordinator!,
        `SELECT satisfies_hash_partition('events'::regclass, 2, 1, id)::int AS home
           FROM unnest('{${rows.map(({ id }) => id).join()}}'::bigint[]) WITH ORDINALITY AS ids (id, n) ORDER BY n`,
      );
      return rows.map(({ id, detail }, n) => ({
        id: id!,
        shard: `shard ${shard}`,
        home: `shard ${homes[n]!.home}`,
        mark: detail,
      }));
    });
    return (await Promise.all(shards)).flat();
  },
};

export const examples = [orders, feed, cluster];

export function exampleNamed(name: string | undefined): Example {
  const example = examples.find((each) => each.name === name);
  if (example) return example;
  throw new Error(`The examples are ${examples.map((each) => each.name).join(', ')}; not "${name}".`);
}
