import { mysqlStore } from '@snowlease/core';
import type { Driver, Row } from './drivers.js';
import { withTimeout } from './timeout.js';

export const mysqlDriver: Driver = {
  parseUrl: (text) => URL.parse(text) ?? undefined,

  async connect(url, timeoutMs) {
    const { default: mysql } = await import('mysql2/promise');
    const connection = await mysql.createConnection({ ...settingsOf(url), connectTimeout: timeoutMs });
    // An idle connection's error would end the process if no one listened. The next statement reports it.
    connection.on('error', () => {});
    return {
      query: async (sql, values) => (await connection.query(sql, values))[0] as Row[],
      prepare: (sql) => connection.prepare(sql),
      close: () => withTimeout(connection.end(), timeoutMs).catch(() => connection.destroy()),
    };
  },

  async openStore(url, options) {
    const { default: mysql } = await import('mysql2/promise');
    return mysqlStore(mysql.createPool(settingsOf(url)), options);
  },
};

/** mysql2 ignores the parameters `user` and `password`, which pg takes. */
function settingsOf(uri: string) {
  const { searchParams } = new URL(uri);
  return {
    uri,
    user: searchParams.get('user') ?? undefined,
    password: searchParams.get('password') ?? undefined,
  };
}
