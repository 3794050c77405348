import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { app } from './app.js';
import { config } from './config.js';
import { db } from './database.js';
import { migrate } from './migrate.js';

await migrate();

const server = createServer(app).listen(config.PORT, config.HOST);
await once(server, 'listening');
const stopping = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
console.log(`Listening on http://${config.HOST}:${(server.address() as AddressInfo).port}`);

await stopping;
// close() ends only idle connections. This ends each busy one after its next answer.
server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
await once(server.close(), 'close');
await db.destroy(); // releases the lease
