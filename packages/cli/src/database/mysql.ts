import { connect } from 'node:net';
import { mysqlStore } from '@snowlease/core';
import { replacePlaceholders, sqlDialects } from '@snowlease/core/internal';
import type { Driver, Row } from './drivers.js';
import { withTimeout } from './timeout.js';
import type { Login, Tls } from './tls/login.js';

export const mysqlDriver: Driver = {
  // As MySQL's own client does: a new server's certificate is signed by itself.
  tlsDefaults: { check: 'none', variables: {} },

  parseUrl: (text) => URL.parse(text) ?? undefined,

  async connect(login, timeoutMs) {
    const { default: mysql } = await import('mysql2/promise');
    const connection = await mysql.createConnection({
      ...(await settingsOf(login)),
      connectTimeout: timeoutMs,
    });
    // An idle connection's error would end the process if no one listened. The next statement reports it.
    connection.on('error', () => {});
    // mysql2's own formatting of text is wrong under NO_BACKSLASH_ESCAPES.
    const inline = (value: unknown): string => {
      if (Array.isArray(value)) return value.map(inline).join(', ');
      return typeof value === 'string' ? sqlDialects.mysql.literal(value) : connection.escape(value);
    };
    return {
      async query(sql, values) {
        const text = values.length > 0 ? replacePlaceholders(sql, (index) => inline(values[index])) : sql;
        return (await connection.query(text))[0] as Row[];
      },
      // A prepared statement is always a single one, whatever the URL says of multipleStatements.
      async execute(sql) {
        const [result] = await connection.execute(sql).finally(() => connection.unprepare(sql));
        return Array.isArray(result) ? result.length : result.affectedRows;
      },
      prepare: (sql) => connection.prepare(sql).then(() => connection.unprepare(sql)),
      close: () => withTimeout(connection.end(), timeoutMs).catch(() => connection.destroy()),
    };
  },

  async openStore(login, options) {
    const { default: mysql } = await import('mysql2/promise');
    return mysqlStore(mysql.createPool(await settingsOf(login)), options);
  },
};

async function settingsOf({ url, tls }: Login) {
  const { searchParams } = new URL(url);
  return {
    uri: url,
    // mysql2 ignores these two parameters, which pg takes.
    user: searchParams.get('user') ?? undefined,
    password: searchParams.get('password') ?? undefined,
    ssl: tls && (await sslOf(tls)),
    stream: tls?.check === 'identity' && !searchParams.has('socketPath') ? namedSocket : undefined,
  };
}

async function sslOf({ check, options, mysqlProfile }: Tls) {
  const { default: mysql } = await import('mysql2');
  const { ConnectionConfig } = mysql as unknown as {
    ConnectionConfig: { getSSLProfile(name: string): object };
  };
  return {
    ...(mysqlProfile === undefined ? {} : ConnectionConfig.getSSLProfile(mysqlProfile)),
    ...options,
    rejectUnauthorized: check !== 'none',
    verifyIdentity: check === 'identity',
  };
}

/**
 * mysql2 does not tell Node which IP address it dialled, so Node would check the certificate against "localhost".
 * Node first looks for a name in the socket's undocumented `_host`. test/cli/tls.long.test.ts notices if that changes.
 */
function namedSocket({ config: { host, port } }: { config: { host: string; port: number } }) {
  return Object.assign(connect({ host, port, noDelay: true }), { _host: host });
}
