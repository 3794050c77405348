import { fieldOf, type Failure, type Grammar } from './grammar.js';

const FAILURES: Record<string, Failure> = {
  '23505': 'duplicate',
  // Two sessions that pass IF NOT EXISTS together can collide on the schema, the table or its row type.
  '42P06': 'duplicate',
  '42P07': 'duplicate',
  '42710': 'duplicate',
  '40P01': 'deadlock',
  '42P01': 'missing-table',
  '3F000': 'missing-schema',
  '42501': 'denied',
  '28000': 'login',
  '28P01': 'login',
  '3D000': 'login',
};

export const postgres: Grammar = {
  // Out of reach of search_path, and of the ORM's migrations.
  defaultSchema: 'snowlease',
  now: 'floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint',
  database: 'current_database()',
  tableOptions: '',
  onConnect: [],
  quote: (identifier) => `"${identifier.replaceAll('"', '""')}"`,
  placeholders(sql) {
    let index = 0;
    return sql.replaceAll('?', () => `$${++index}`);
  },
  classify: (error) => FAILURES[fieldOf(error, 'code')],
};
