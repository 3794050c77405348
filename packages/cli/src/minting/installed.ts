import type { FilledColumn, MintedColumn, Minter, ShardPlace } from '@snowlease/core/internal';
import type { Database } from '../database/database.js';

/** What a database has for one namespace. */
export interface Installed {
  readonly minter: (Minter & { readonly place: ShardPlace | undefined }) | undefined;
  readonly columns: FilledColumn[];
  readonly hasFunctions: boolean;
}

export async function readMinting({ minting }: Database, namespace: string): Promise<Installed> {
  const minter = (await minting.minters()).find((each) => each.namespace === namespace);
  return {
    minter: minter && { ...minter, place: await minting.place(namespace) },
    columns: await minting.columns(namespace),
    hasFunctions: await minting.hasFunctions(namespace),
  };
}

/** The wanted columns, each with the owner and the part that it has, unless it is given others. */
export function mergeColumns(
  wanted: readonly MintedColumn[],
  filled: readonly FilledColumn[],
): MintedColumn[] {
  return wanted.map(({ schema, table, column, owner, part }) => {
    const old = filled.find((each) => isColumn(each, { schema, table, column }));
    // Part 0 needs naming only to take the place of another.
    const ownPart = part === 0 && !old?.part ? undefined : (part ?? old?.part);
    return { schema, table, column, owner: owner ?? old?.owner, part: ownPart, trigger: old?.trigger };
  });
}

export function isColumn(filled: FilledColumn, { schema, table, column }: MintedColumn): boolean {
  const inSchema = schema === undefined ? filled.isVisible : filled.schema === schema;
  return inSchema && filled.table === table && filled.column === column;
}

/** A column as a user would name it: a schema that the connection finds is left out. */
export function asWanted({ isVisible, schema, table, column, owner, part }: FilledColumn): MintedColumn {
  return { schema: isVisible ? undefined : schema, table, column, owner, part };
}

export function describePlace({ shard, shards, tablesPerDatabase }: ShardPlace): string {
  const own =
    tablesPerDatabase === 1 ? `shard ${shard}` : `shards ${shard} to ${shard + tablesPerDatabase - 1}`;
  return `${own} of ${shards}`;
}
