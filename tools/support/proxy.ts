import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A loopback TCP proxy in front of a database, for faults of the network. */
export async function startProxy(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let mode: 'open' | 'refusing' | 'silent' | 'stalling' = 'open';
  const clients = new Set<Socket>();
  let accepted = 0;
  let loseReplyTo: RegExp | undefined;

  const server = createServer((client) => {
    if (mode === 'refusing') return void client.destroy();
    accepted++;
    clients.add(client.on('close', () => clients.delete(client)));
    if (mode === 'stalling') return void client.on('error', () => {}).resume();
    const upstream = connect(Number(target.port), target.hostname);
    let losingReply = false;
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on('error', () => {});
      from.on('close', () => {
        sockets.delete(from);
        to.destroy();
      });
    }
    client.on('data', (chunk) => {
      if (mode === 'silent') return;
      if (loseReplyTo?.test(chunk.toString('latin1'))) [losingReply, loseReplyTo] = [true, undefined];
      upstream.write(chunk);
    });
    upstream.on('data', (chunk) => {
      if (mode !== 'silent' && !losingReply) client.write(chunk);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => [...sockets, ...clients].forEach((socket) => socket.destroy());

  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` })
      .href,
    /** Ends the open connections. New ones work. */
    cut,
    /** Ends the open connections, and every new one. */
    refuse() {
      mode = 'refusing';
      cut();
    },
    /** Drops every byte, and closes nothing. */
    silence: () => void (mode = 'silent'),
    /** New connections are accepted and never answered. Open ones work. */
    stallLogins: () => void (mode = 'stalling'),
    /** How many clients have connected so far, and how many are connected. */
    connections: () => ({ accepted, open: clients.size }),
    restore: () => void (mode = 'open'),
    /** The next statement that matches reaches the database, and its connection then hears nothing more. */
    loseReplyTo: (statement: RegExp) => void (loseReplyTo = statement),
    close() {
      cut();
      server.close();
    },
  };
}
