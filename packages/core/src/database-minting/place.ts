// A shard mints only IDs that route to itself. It takes an ID from the counter as any database does, and then changes
// only the shard field, or, in a layout with none, passes over the ID. Neither can make an ID repeat.
import { SnowleaseError } from '../error.js';
import { shardsBySlot } from '../shard/route.js';
import { slotCountOf } from '../shard/slot.js';
import type { Installation, MintedColumn } from './installation.js';
import { findSlot } from './shard-of.js';
import { sql } from './template.js';

/** Which shards a database holds: `tablesPerDatabase` of them from `shard` on, out of `shards`. */
export interface ShardPlace {
  readonly shard: number;
  readonly shards: number;
  readonly tablesPerDatabase: number;
}

/**
 * One row for each shard that the database holds. `slots` has a 1 for each slot that is the shard's, and a 0 for each
 * other. The place is data and no part of a function, so that a copy of the schema does not take itself for this shard.
 */
export function createShardTable({ shardTable, store }: Installation, longText: string): string {
  return sql`
    CREATE TABLE IF NOT EXISTS ${shardTable} (
      namespace VARCHAR(64) NOT NULL,
      part INTEGER NOT NULL,
      shard INTEGER,
      shards INTEGER,
      slots ${longText},
      PRIMARY KEY (namespace, part)
    )${store.tableOptions};`;
}

export function storePlace(
  installation: Installation,
  { shard, shards, tablesPerDatabase }: ShardPlace,
): string[] {
  const { geometry, settings, shardTable, inNamespace } = installation;
  const assignment = [...shardsBySlot(geometry, shards)];
  if (shard >= shards) {
    throw new SnowleaseError(
      'INVALID_OPTION',
      `Shards are numbered from 0, so ${shards} of them have no shard ${shard}.`,
    );
  }
  if (shard % tablesPerDatabase !== 0 || shards % tablesPerDatabase !== 0) {
    const message = `With ${tablesPerDatabase} tables in each database, its first shard and the number of shards must be multiples of that.`;
    throw new SnowleaseError('INVALID_OPTION', message);
  }
  const rows = Array.from({ length: tablesPerDatabase }, (_, part) => {
    const slots = assignment.map((home) => (home === shard + part ? 1 : 0)).join('');
    return `('${settings.namespace}', ${part}, ${shard + part}, ${shards}, '${slots}')`;
  });
  return [
    `DELETE FROM ${shardTable} WHERE ${inNamespace}`,
    `INSERT INTO ${shardTable} (namespace, part, shard, shards, slots) VALUES ${rows.join(', ')}`,
  ];
}

/** Puts the slots of a part of this database in a variable. It stays NULL where the database has no place. */
export function readSlots({ shardTable, inNamespace }: Installation, part: string, variable: string): string {
  return `SELECT slots INTO ${variable} FROM ${shardTable} WHERE ${inNamespace} AND part = ${part};`;
}

/** The variables of `keepToShard`. */
export const SHARD_VARIABLES = { id: 'BIGINT', word: 'BIGINT', slot: 'INTEGER' };

/** Makes the new ID in the variable `id` one that has one of `slots`. `mintAgain` puts another new ID there. */
export function keepToShard(installation: Installation, slots: string, mintAgain: string): string {
  const { geometry, syntax } = installation;
  const another = geometry.has('shard')
    ? syntax.assign('id', `id - slot + ${syntax.random(slotCountOf(geometry))}`)
    : mintAgain;
  return sql`
    ${findSlot(installation)}
    ${syntax.while(`SUBSTR(${slots}, slot + 1, 1) = '0'`, [another, ...findSlot(installation)].join('\n'))}`;
}

/** A call that mints for a column's table. */
export function mintFor(installation: Installation, { part }: MintedColumn): string {
  return part ? `${installation.name('next_shard_id')}(${part})` : `${installation.name('next_id')}()`;
}

/** In a trigger: the ID from `mint`, with the shard field of the row's owner, if it has one. */
export function onOwnersShard(installation: Installation, { owner }: MintedColumn, mint: string): string {
  if (owner === undefined) return mint;
  const [value, mask] = [`NEW.${installation.quote(owner)}`, installation.geometry.sizeOf('shard') - 1];
  return `CASE WHEN ${value} IS NULL THEN ${mint} ELSE (${mint} & ~${mask}) | (${value} & ${mask}) END`;
}
