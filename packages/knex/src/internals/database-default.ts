import { DatabaseDefault, requireMembers, type DatabaseMints } from '@snowlease/core/adapter/internal';
import type { Knex } from 'knex';
import { driverOf } from './client.js';
import { SUPPORTED, type Client } from './types.js';

interface TableBuilder {
  readonly client: Client & Pick<Knex.Client, 'customWrapIdentifier'>;
  readonly _schemaName?: string;
  readonly _tableName: string;
  readonly _statements: object[];
  queryContext(): unknown;
}

/** Adds the statements that make a column fill itself, to run once Knex has created or altered its table. */
export function addDatabaseDefault(builder: Knex.TableBuilder, name: string, mints: DatabaseMints): void {
  requireMembers(SUPPORTED, builder, '_tableName _statements client.customWrapIdentifier');
  const own = builder as unknown as TableBuilder;
  const stored = (part: string): string =>
    own.client.customWrapIdentifier(part.trim(), (mapped: string) => mapped, own.queryContext()) as string;
  const [table = '', schema = own._schemaName] = own._tableName.split('.').reverse();
  const column = { schema: schema ? stored(schema) : undefined, table: stored(table), column: stored(name) };
  const { statements } = new DatabaseDefault(driverOf(own.client).dialect, column, mints);
  for (const sql of statements)
    own._statements.push({ grouping: 'alterTable', method: 'pushQuery', args: [sql] });
}
