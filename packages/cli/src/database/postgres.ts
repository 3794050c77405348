import { postgresStore } from '@snowlease/core';
import { replacePlaceholders, sqlDialects } from '@snowlease/core/internal';
import type { Driver, Row } from './drivers.js';
import { demandingClient } from './postgres-auth.js';
import type { Login } from './tls/login.js';

export const postgresDriver: Driver = {
  tlsDefaults: {
    // As pg does for the application, and unlike libpq.
    check: 'identity',
    variables: {
      PGSSLMODE: 'sslmode',
      PGREQUIRESSL: 'requiressl',
      PGSSLROOTCERT: 'sslrootcert',
      PGSSLCERT: 'sslcert',
      PGSSLKEY: 'sslkey',
      PGSSLCRL: 'sslcrl',
    },
  },

  // pg takes `user@/database?host=/socket`, which is no URL to Node.
  parseUrl: (text) => URL.parse(text.replace('@/', '@socket/')) ?? undefined,

  async connect(login, timeoutMs) {
    const Client = await clientFor(login);
    const client = new Client({ ...settingsOf(login), connectionTimeoutMillis: timeoutMs });
    // An idle connection's error would end the process if no one listened. The next statement reports it.
    await client.on('error', () => {}).connect();
    return {
      async query(sql, values) {
        const text = values.length > 0 ? replacePlaceholders(sql, sqlDialects.postgres.placeholder) : sql;
        return (await client.query<Row>(text, values)).rows;
      },
      async execute(text) {
        const query = { text, queryMode: 'extended' };
        return (await client.query(query)).rowCount ?? 0;
      },
      close: () => client.end(),
    };
  },

  async openStore(login, options) {
    const { default: pg } = await import('pg');
    return postgresStore(new pg.Pool({ ...settingsOf(login), Client: await clientFor(login) }), options);
  },
};

async function clientFor({ authMethods, tls }: Login) {
  const { default: pg } = await import('pg');
  const channelBinding = tls?.pgOptions.enableChannelBinding === true;
  return demandingClient(pg.Client, { methods: authMethods, channelBinding });
}

const CHECK_OPTIONS = {
  none: { rejectUnauthorized: false },
  issuer: { checkServerIdentity: () => undefined },
  identity: {},
};

function settingsOf({ url, tls }: Login) {
  if (!tls) return { connectionString: url, ssl: false };
  return { ...tls.pgOptions, connectionString: url, ssl: { ...tls.options, ...CHECK_OPTIONS[tls.check] } };
}
