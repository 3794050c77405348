import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export type Address = Awaited<ReturnType<typeof startAddress>>;

interface Connection {
  client: Socket;
  server: Socket;
  /** What the server has sent and the client has yet to get, oldest first. */
  backlog: { sentAt: number; bytes: Buffer }[];
  timer?: NodeJS.Timeout;
  abandoned: boolean;
}

/** A loopback address that leads to a server and can be pointed at another, as a DNS name or a virtual IP can. */
export async function startAddress(serverUrl: string) {
  const connections = new Set<Connection>();
  let target: URL | undefined = new URL(serverUrl);
  let delayMs = 0;

  function deliver(connection: Connection): void {
    const { client, backlog } = connection;
    clearTimeout(connection.timer);
    while (backlog[0] && !connection.abandoned && delayMs < Infinity) {
      const waitMs = backlog[0].sentAt + delayMs - performance.now();
      if (waitMs > 0) return void (connection.timer = setTimeout(deliver, waitMs, connection));
      client.write(backlog.shift()!.bytes);
    }
  }

  const listener = createServer({ noDelay: true }, (client) => {
    if (!target) return void client.destroy();
    const server = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    const connection: Connection = { client, server, backlog: [], abandoned: false };
    connections.add(connection);
    for (const socket of [client, server]) socket.on('error', () => {});
    client.on('data', (bytes) => connection.abandoned || server.write(bytes));
    server.on('data', (bytes) => {
      connection.backlog.push({ sentAt: performance.now(), bytes });
      deliver(connection);
    });
    server.on('close', () => connection.abandoned || client.destroySoon());
    client.on('close', () => {
      connections.delete(connection);
      clearTimeout(connection.timer);
      server.destroySoon();
    });
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const cut = () => connections.forEach(({ client }) => client.destroy());

  return {
    url: Object.assign(new URL(serverUrl), { host }).href,
    /** New connections go to this server, or with undefined are refused. Open ones stay where they are. */
    moveTo: (url: string | undefined) => void (target = url === undefined ? url : new URL(url)),
    /** Ends the open connections. Whatever was delayed on them is lost. */
    cut,
    /** The open connections carry nothing more and never close, as when the server's host loses power. */
    abandon: () => connections.forEach((connection) => (connection.abandoned = true)),
    /** What the server sends arrives this much later. Infinity holds it until the delay is lowered. */
    delayBy(ms: number) {
      delayMs = ms;
      connections.forEach(deliver);
    },
    close() {
      cut();
      listener.close();
    },
  };
}
