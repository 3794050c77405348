import { cannotLease, type LeaseConnection, type Row } from '@snowlease/core/adapter/internal';

interface LibsqlClient {
  readonly protocol: string;
  execute(statement: object): Promise<{ rows: Row[]; rowsAffected: number }>;
  close(): void;
}

export function libsqlConnection(connected: object): LeaseConnection {
  const client = connected as LibsqlClient;
  if (client.protocol !== 'file') {
    client.close();
    throw cannotLease('a remote libSQL database');
  }
  return {
    async query(sql, args) {
      const { rows, rowsAffected } = await client.execute({ sql, args });
      return { rows, affectedRows: rowsAffected };
    },
    close: () => client.close(),
  };
}
