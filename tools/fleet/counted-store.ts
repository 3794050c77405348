import { connect } from 'node:net';
import { mysqlStore, postgresStore, type LeaseStore } from '@snowlease/core';
import mysql from 'mysql2';
import pg from 'pg';

const COM_QUERY = 3;

/** A real store with default options, which reports each statement that its driver sends, and each login. */
export function countedStore(url: string, onStatement: () => void, onLogin = () => {}): LeaseStore {
  if (url.startsWith('postgres')) {
    class CountingClient extends pg.Client {
      constructor(config?: pg.ClientConfig) {
        super(config);
        onLogin();
      }

      override query(sql, values?) {
        onStatement();
        return super.query(sql, values);
      }
    }
    return postgresStore(new pg.Pool({ connectionString: url, Client: CountingClient }));
  }

  const { hostname, port } = new URL(url);
  const stream = () => {
    onLogin();
    const socket = connect({ host: hostname, port: Number(port), noDelay: true });
    const write = socket.write.bind(socket);
    socket.write = (packet: Buffer, ...rest) => {
      // After three bytes of length come the packet's number within its exchange, and the command.
      if (packet[3] === 0 && packet[4] === COM_QUERY) onStatement();
      return write(packet, ...rest);
    };
    return socket;
  };
  return mysqlStore(mysql.createPool({ uri: url, stream }));
}
