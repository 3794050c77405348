import { withSnowflake } from '@snowlease/knex';
import knex from 'knex';
import { config } from './config.js';

export interface EventRow {
  id: string;
  type: string;
  detail: string;
}

declare module 'knex/types/tables.js' {
  interface Tables {
    events: EventRow;
  }
}

/** The coordinator. It routes each row to its shard, and holds the one lease table. */
export const db = withSnowflake(knex({ client: 'pg', connection: config.DATABASE_URL }), {
  tables: ['events'],
});
