// A program that uses the public types. `npm run check` compiles it.
import {
  attachCachedSnowflake,
  decodeId,
  openBackfill,
  openCachedSnowflake,
  openSegments,
  openSnowflake,
  postgresStore,
  SnowleaseError,
  toJsonSafe,
  type Backfill,
  type CachedSnowflake,
  type DecodedId,
  type IdInput,
  type IdSource,
  type JsonSafe,
  type Layout,
  type LeaseStore,
  type RingHandle,
  type Segments,
  type Snowflake,
  type SnowflakeCounters,
  type SnowflakeEvent,
  type SnowflakeOptions,
  type SnowleaseErrorCode,
  type StoreOptions,
} from '@snowlease/core';
import { withSnowflake as withKnex, type KnexSnowflakeOptions, type TableOptions } from '@snowlease/knex';
import { snowflake, type PrismaSnowflakeOptions } from '@snowlease/prisma';
import {
  snowflakeColumn,
  snowflakeReference,
  type SnowflakeColumnOptions,
  type SnowflakeReferenceOptions,
} from '@snowlease/typeorm';
import type { Knex } from 'knex';
import type pg from 'pg';

export const codes: SnowleaseErrorCode[] = [
  'INVALID_ID',
  'ID_PRECISION_LOST',
  'INVALID_OPTION',
  'INVALID_LAYOUT',
  'LAYOUT_EXHAUSTED',
  'NAMESPACE_MISMATCH',
  'NO_FREE_NODE',
  'NO_RESERVATION',
  'SEQUENCE_EXHAUSTED',
  'CLOCK_FAULT',
  'STORE_UNAVAILABLE',
  'STORE_DENIED',
  'TABLE_MISSING',
  'LEASE_FILE_FAILED',
  'UNSAFE_DRIVER',
  'UNSUPPORTED',
  'CLOSED',
];

export const codeOf = (error: unknown) => (error instanceof SnowleaseError ? error.code : undefined);

export function detailsOf(event: SnowflakeEvent): (string | number | boolean)[] {
  if (event.type === 'acquired' || event.type === 'renewed') return [event.node, event.reservedUntil];
  if (event.type === 'released' || event.type === 'lost') return [event.node];
  if (event.type === 'renewalFailed') return [event.error.code];
  if (event.type === 'clockFault') return [event.reason === 'stepped-back', event.byMs];
  if (event.type === 'failover') return [event.fromNode, event.toNode];
  if (event.type === 'epochRunningOut') return [event.endsAt];
  return [];
}

export function totalsOf(counters: SnowflakeCounters): number[] {
  const { minted, acquisitions, renewals, failedRenewals, losses, exhaustedTicks } = counters;
  const { clockWaits, clockBorrows, clockFaults, failovers } = counters;
  return [minted, acquisitions, renewals, failedRenewals, losses, exhaustedTicks].concat(
    clockWaits,
    clockBorrows,
    clockFaults,
    failovers,
  );
}

export function fieldsOf(input: IdInput, layout: Layout): [string[], number[], (number | undefined)[]] {
  const id: DecodedId = decodeId(input, layout);
  return [
    [id.id, id.datetime],
    [id.timestamp, id.datacenter, id.worker, id.node, id.sequence],
    [id.process, id.shard],
  ];
}

export const inputs: IdInput[] = [1n, '1', 1];
export const layout: Layout = { epoch: 0, tickMs: 1, fields: [{ name: 'time', bits: 41 }] };
const safe: JsonSafe<{ ids: bigint[]; at: Date }> = toJsonSafe({ ids: [1n], at: new Date() });
export const sent: { ids: string[]; at: Date } = safe;

export async function open(pool: pg.Pool, storeOptions: StoreOptions): Promise<IdSource[]> {
  const store: LeaseStore = postgresStore(pool, storeOptions);
  const options: SnowflakeOptions = { store, excludedNodes: [7, [16, 31]], onEvent: detailsOf };
  const ids: Snowflake = await openSnowflake(options);
  ids.on('lost', ({ node, namespace, message, alert }: SnowflakeEvent<'lost'>) => [
    node,
    namespace,
    message,
    alert,
  ]);
  const cached: CachedSnowflake = await openCachedSnowflake({ store });
  const handle: RingHandle = cached.handle;
  const segments: Segments = await openSegments({ store, name: 'invoices' });
  const backfill: Backfill = await openBackfill({ store, backfillNodes: [1] });
  await backfill.take([new Date(), Date.now()]);
  return [ids, cached, attachCachedSnowflake(handle), segments];
}

// Programs implement this themselves, so it must gain no required member.
const source: IdSource = { take: () => Promise.resolve([1n]) };

const shared = { ids: Promise.resolve(source) };

// A name that is known only at run time is a `string`.
export function wrap(db: Knex, name: string): Knex {
  const table: TableOptions = { name, key: false, idColumns: [name] };
  const options: KnexSnowflakeOptions = { ...shared, tables: [name, table] };
  return withKnex(db, options);
}

const prismaOptions: PrismaSnowflakeOptions = { ...shared, shardFrom: { Order: 'customerId' } };
export const extension = snowflake(prismaOptions);

const reference: SnowflakeReferenceOptions = { name: 'author_id', nullable: true };
const column: SnowflakeColumnOptions = { ...reference, shardFrom: 'author' };
export const columns = [snowflakeColumn(column), snowflakeReference(reference)];
