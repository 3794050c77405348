import type { Row } from '../../objects.js';
import { sessionless } from './driver.js';

/** The result of `neon()`, which sends each query over HTTP. Neon's `Pool` is one of pg. */
interface Neon {
  query(sql: string, values: unknown[], options: object): PromiseLike<{ rows: Row[] }>;
}

export const neon = sessionless<Neon>({
  dialect: 'postgres',
  recognises: (client) => typeof client === 'function' && 'query' in client && 'transaction' in client,
  run: async (client, sql, values) =>
    (await client.query(sql, values, { arrayMode: false, fullResults: true })).rows,
  readsRemedy: 'Remove the call to types.setTypeParser for type 20 (INT8)',
});
