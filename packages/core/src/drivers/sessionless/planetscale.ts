import type { Row } from '../../objects.js';
import { mysql } from '../../sql/mysql.js';
import { replacePlaceholders } from '../../sql/text.js';
import type { SqlValue } from '../../store/connection.js';
import { sessionless } from './driver.js';

/** A `Client`, which has a new session for each statement. A `Connection` keeps one, and so may be in a transaction. */
interface PlanetScale {
  execute(sql: string): Promise<{ rows: Row[] }>;
}

export const planetscale = sessionless<PlanetScale>({
  dialect: 'mysql',
  recognises: (client) =>
    typeof client.connection === 'function' && 'execute' in client && 'config' in client,
  async run(client, sql, values) {
    // Version 2 takes no parameters.
    const inlined = replacePlaceholders(sql, (index) => mysql.literal(values[index] as SqlValue));
    return (await client.execute(inlined)).rows;
  },
  readsRemedy: "Have the client's `cast` leave INT64 and UINT64 as strings",
});
