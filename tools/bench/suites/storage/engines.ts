import { runSql } from '@snowlease/test-servers';
import mysql from 'mysql2/promise';
import pg from 'pg';

export const PAYLOAD_BYTES = 100;
export const POOL_MB = 24;

export type KeyKind = 'auto' | 'bigint' | 'uuid';

/** Sizes are bytes, and fills are percentages of the leaf pages. */
interface Shape {
  table: number;
  primary?: number;
  secondary: number;
  primaryFill: number;
  secondaryFill: number;
}

export interface Engine {
  name: string;
  kind: 'postgres' | 'mysql';
  serverArgs: string[];
  setUp: string[];
  keyTypes: Record<KeyKind, string>;
  uuidLiteral(uuid: string): string;
  connect(url: string): Promise<{ query(sql: string): Promise<unknown>; end(): Promise<void> }>;
  shapeOf(url: string, rows: number, key: KeyKind): Promise<Shape>;
}

// Commits do not wait for the disk, or that wait would hide every difference between the keys.
export const ENGINES: Engine[] = [
  {
    name: 'InnoDB',
    kind: 'mysql',
    serverArgs: [
      `--innodb-buffer-pool-size=${POOL_MB}M`,
      '--innodb-flush-log-at-trx-commit=2',
      '--innodb-redo-log-capacity=1G',
    ],
    setUp: [],
    keyTypes: { auto: 'BIGINT AUTO_INCREMENT', bigint: 'BIGINT', uuid: 'BINARY(16)' },
    uuidLiteral: (uuid) => `0x${uuid.replaceAll('-', '')}`,
    connect: (url) => mysql.createConnection(url),
    async shapeOf(url, rows, key) {
      const stats = await runSql(
        url,
        'ANALYZE TABLE events',
        "SELECT index_name, stat_name, stat_value FROM mysql.innodb_index_stats WHERE table_name = 'events'",
      );
      const bytes = (index: string, stat: string) =>
        16_384 * Number(stats.find((row) => row.index_name === index && row.stat_name === stat)!.stat_value);
      // Records have a fixed size here: a 5-byte header, the columns, and in the table 13 bytes for transactions.
      const indexed = 5 + (key === 'uuid' ? 16 : 8) + 4;
      return {
        table: bytes('PRIMARY', 'size'),
        secondary: bytes('by_account', 'size'),
        primaryFill: (100 * rows * (indexed + 13 + PAYLOAD_BYTES)) / bytes('PRIMARY', 'n_leaf_pages'),
        secondaryFill: (100 * rows * indexed) / bytes('by_account', 'n_leaf_pages'),
      };
    },
  },
  {
    name: 'PostgreSQL',
    kind: 'postgres',
    serverArgs: ['-c', `shared_buffers=${POOL_MB}MB`, '-c', 'synchronous_commit=off'],
    setUp: ['CREATE EXTENSION pgstattuple'],
    keyTypes: { auto: 'BIGINT GENERATED ALWAYS AS IDENTITY', bigint: 'BIGINT', uuid: 'UUID' },
    uuidLiteral: (uuid) => `'${uuid}'`,
    async connect(url) {
      const client = new pg.Client(url);
      await client.connect();
      return client;
    },
    async shapeOf(url) {
      const [row] = await runSql(
        url,
        `SELECT pg_relation_size('events')::float AS "table", p.index_size::float AS "primary",
           s.index_size::float AS secondary, p.avg_leaf_density AS "primaryFill", s.avg_leaf_density AS "secondaryFill"
         FROM pgstatindex('events_pkey') p, pgstatindex('by_account') s`,
      );
      return row as unknown as Shape;
    },
  },
];
