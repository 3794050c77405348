import { cannotLease, type LeaseConnection, type Row } from '@snowlease/core/adapter/internal';
import { sqlDialects } from '@snowlease/core/internal';

export interface LibsqlClient {
  readonly protocol: string;
  execute(statement: object): Promise<{ rows: Row[]; rowsAffected: number }>;
  executeMultiple(sql: string): Promise<void>;
  close(): void;
}

/**
 * libsql leaves a statement that met a lock unfinished, and then commits no later write on that connection. So the
 * connection is replaced, and the new one waits for the lock through `executeMultiple`, which has no such fault.
 */
export async function libsqlConnection(open: () => Promise<object>): Promise<LeaseConnection> {
  const connect = open as () => Promise<LibsqlClient>;
  let client = await connect();
  let settings = '';
  let hasMetLock = false;
  return {
    async query(sql, args) {
      if (hasMetLock) await client.executeMultiple(`${settings} BEGIN EXCLUSIVE; ROLLBACK`);
      hasMetLock = false;
      try {
        const { rows, rowsAffected } = await client.execute({ sql, args });
        if (/^PRAGMA \w+ =/.test(sql)) settings += `${sql};`;
        return { rows, affectedRows: rowsAffected };
      } catch (error) {
        hasMetLock = sqlDialects.sqlite.classify(error) === 'lock-timeout';
        if (!hasMetLock) throw error;
        client.close();
        client = await connect();
        throw error;
      }
    },
    close: () => client.close(),
  };
}

interface LibsqlAdapter {
  createClient(config: { syncUrl?: string }): object;
}

/**
 * Runs the adapter's `connect`, unless that would open an embedded replica, whose file is one copy among many. The
 * adapter shows its settings only to `createClient`, which `connect` calls before it returns.
 */
export function unlessReplica<Result>(adapter: object, connect: () => Result): Result {
  const libsql = adapter as LibsqlAdapter;
  // oxlint-disable-next-line typescript/unbound-method -- It is put back, and called with its own `this`.
  const { createClient } = libsql;
  libsql.createClient = (config) => {
    if (config.syncUrl) throw cannotLease('an embedded replica of a libSQL database');
    return createClient.call(libsql, config);
  };
  try {
    return connect();
  } finally {
    libsql.createClient = createClient;
  }
}
