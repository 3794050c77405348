import { releaseAfterEnd, type ConnectingDriver } from '../driver.js';
import { pgConnection, pgStore } from './login.js';
import { withLosslessReads, type Pg } from './reads.js';

export const pg: ConnectingDriver<Pg> = {
  dialect: 'postgres',
  recognises: (client) => Boolean(client.connectionParameters ?? (client.Client && client.options)),
  openStore(client, options) {
    // A lone client has all that the store takes from a pool.
    const settings = client.connectionParameters;
    return pgStore(settings ? { Client: client.constructor, options: settings } : client, options);
  },
  leaseConnection: pgConnection,
  withLosslessReads,
  run: async (client, sql, values) => (await client.query(sql, values)).rows,
  onClose: releaseAfterEnd,
};
