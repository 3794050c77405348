import type { Row } from '../../objects.js';
import { sessionless } from './driver.js';

interface D1 {
  prepare(sql: string): { bind(...values: unknown[]): { all(): Promise<{ results: Row[] }> } };
}

export const d1 = sessionless<D1>({
  dialect: 'sqlite',
  recognises: (client) => typeof client.prepare === 'function' && typeof client.batch === 'function',
  async run(database, sql, values) {
    const statement = database.prepare(sql).bind(...values);
    return (await statement.all()).results;
  },
  readsRemedy:
    'D1 has no setting for that. Use a layout of at most 53 bits, such as `layout: layouts.safeInteger`',
});
