import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A proxy that records what clients send to a database. An ORM's log does not show the lease's own connection. */
export async function tapWire(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  let sent = '';
  const proxy = createServer((client) => {
    const server = connect(target);
    const join = (from: Socket, to: Socket) =>
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .pipe(to);
    client.on('data', (chunk) => (sent += chunk.toString('latin1')));
    join(client, server);
    join(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    url: url.href,
    /** What was sent since the last call. */
    take() {
      const text = sent;
      sent = '';
      return text;
    },
  };
}
