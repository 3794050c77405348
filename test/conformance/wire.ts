import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A proxy that records what clients send to a database. An ORM's log does not show the lease's own connection. */
export async function tapWire(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  let sent = '';
  const leaseClients = new Set<Socket>();
  const proxy = createServer((client) => {
    const server = connect(target);
    const join = (from: Socket, to: Socket) =>
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .pipe(to);
    client.on('data', (chunk) => {
      const text = chunk.toString('latin1');
      sent += text;
      if (/snowlease_(worker|namespace)/.test(text)) leaseClients.add(client);
    });
    join(client, server);
    join(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    url: url.href,
    /** How many connections have named a lease table so far, and how many of them are open. */
    leaseConnections: () => ({
      made: leaseClients.size,
      open: [...leaseClients].filter((client) => !client.destroyed).length,
    }),
    /** What was sent since the last call. */
    take() {
      const text = sent;
      sent = '';
      return text;
    },
  };
}
