import { randomUUID } from 'node:crypto';
import { openSnowflake, type Snowflake } from '@snowlease/core';
import { runSql, startBinary, withDatabase } from '@snowlease/test-servers';
import { v7 } from 'uuid';
import { seededRandom } from '../../support/random.ts';
import { storeFor } from '../../support/stores.ts';
import { interleave, summarize, timed } from '../measure.ts';
import { number, spread, type Section, type Suite } from '../section.ts';
import { ENGINES, PAYLOAD_BYTES, type Engine, type KeyKind } from './storage/engines.ts';

const WRITERS = 8;
const BATCH = 100;
const PAYLOAD = 'x'.repeat(PAYLOAD_BYTES);

interface Key {
  kind: KeyKind;
  /** SQL literals for one batch of one writer. */
  batch(writer: number): Promise<unknown[]> | unknown[];
}

function keysFor(engine: Engine, sources: Snowflake[]): Record<string, Key> {
  const each = (make: () => string) => () => Array.from({ length: BATCH }, make);
  return {
    'Auto-increment': { kind: 'auto', batch: each(() => 'DEFAULT') },
    'Snowflake, 1 worker': { kind: 'bigint', batch: () => sources[0]!.take(BATCH) },
    'Snowflake, 8 workers': { kind: 'bigint', batch: (writer) => sources[writer]!.take(BATCH) },
    UUIDv7: { kind: 'uuid', batch: each(() => engine.uuidLiteral(v7())) },
    UUIDv4: { kind: 'uuid', batch: each(() => engine.uuidLiteral(randomUUID())) },
  };
}

async function load(engine: Engine, url: string, key: Key, rows: number) {
  await runSql(
    url,
    'DROP TABLE IF EXISTS events',
    `CREATE TABLE events (id ${engine.keyTypes[key.kind]} PRIMARY KEY, account INT NOT NULL,
       payload ${engine.kind === 'mysql' ? 'BINARY' : 'CHAR'}(${PAYLOAD_BYTES}) NOT NULL)`,
    'CREATE INDEX by_account ON events (account)',
  );
  const random = seededRandom(1);
  const connections = await Promise.all(Array.from({ length: WRITERS }, () => engine.connect(url)));
  let left = rows;
  const write = async (connection, writer: number) => {
    while ((left -= BATCH) >= 0) {
      const values = (await key.batch(writer)).map(
        (id) => `(${String(id)}, ${Math.floor(random() * 1000)}, '${PAYLOAD}')`,
      );
      await connection.query(`INSERT INTO events (id, account, payload) VALUES ${values.join()}`);
    }
  };
  const { wallMs } = await timed(() => Promise.all(connections.map(write)));
  await Promise.all(connections.map((connection) => connection.end()));
  return { perSecond: (rows * 1000) / wallMs, ...(await engine.shapeOf(url, rows, key.kind)) };
}

async function compare(engine: Engine, quick: boolean): Promise<Section> {
  // A server of its own, for the small buffer pool.
  const server = await startBinary(engine.kind, engine.serverArgs);
  if (!server) throw new Error(`The storage suite needs ${engine.kind} installed.`);
  try {
    await runSql(server.url, 'CREATE DATABASE bench');
    const url = withDatabase(server.url, 'bench');
    await runSql(url, ...engine.setUp);
    const sources = await Promise.all(
      Array.from({ length: WRITERS }, () => openSnowflake({ store: storeFor(url) })),
    );
    const contenders = Object.entries(keysFor(engine, sources)).map(
      ([name, key]) => [name, () => load(engine, url, key, quick ? 2000 : 600_000)] as const,
    );
    const results = await interleave(Object.fromEntries(contenders), { rounds: quick ? 1 : 3, warmUp: 0 });
    await Promise.all(sources.map((source) => source.close()));

    const of = (name: string, field: string) =>
      summarize(results[name]!.map((result) => result[field] ?? NaN));
    const mebibytes = (name: string, field: string) => {
      const { median } = of(name, field);
      return Number.isNaN(median) ? 'is the table' : number(median / 2 ** 20, 1);
    };
    return {
      id: `storage-${engine.name.toLowerCase()}`,
      table: [
        [
          'Key',
          'Rows a second',
          'Table, MiB',
          'Primary index, MiB',
          'Second index, MiB',
          'Leaves full: primary',
          'Leaves full: second',
        ],
        ...Object.keys(results).map((name) => [
          name,
          spread(of(name, 'perSecond')),
          ...['table', 'primary', 'secondary'].map((field) => mebibytes(name, field)),
          ...['primaryFill', 'secondaryFill'].map((field) => `${number(of(name, field).median)}%`),
        ]),
      ],
    };
  } finally {
    await server.stop();
  }
}

export const run: Suite = async ({ quick }) => {
  const sections: Section[] = [];
  for (const engine of ENGINES) sections.push(await compare(engine, quick));
  return sections;
};
