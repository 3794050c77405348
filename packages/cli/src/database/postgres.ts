import { postgresStore } from '@snowlease/core';
import type { Driver, Row } from './drivers.js';

export const postgresDriver: Driver = {
  // pg takes `user@/database?host=/socket`, which is no URL to Node.
  parseUrl: (text) => URL.parse(text.replace('@/', '@socket/')) ?? undefined,

  async connect(url, timeoutMs) {
    const { default: pg } = await import('pg');
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: timeoutMs });
    // An idle connection's error would end the process if no one listened. The next statement reports it.
    await client.on('error', () => {}).connect();
    return {
      query: async (sql, values) =>
        (await client.query<Row>(values.length > 0 ? numbered(sql) : sql, values)).rows,
      close: () => client.end(),
    };
  },

  async openStore(url, options) {
    const { default: pg } = await import('pg');
    return postgresStore(new pg.Pool({ connectionString: url }), options);
  },
};

function numbered(sql: string): string {
  let index = 0;
  return sql.replaceAll('?', () => `$${++index}`);
}
