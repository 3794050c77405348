import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import type { Target } from '../database/target.js';
import { describeError } from '../exit.js';
import { leaseReader } from './leases.js';

const SITE = fileURLToPath(new URL('../site', import.meta.url));
const LOOPBACK = /^(?:localhost|::1|\[::1\]|(?:::ffff:)?127(?:\.\d+){3})$/;

const HEADERS = new Map([
  [
    'Content-Security-Policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
  ['Cache-Control', 'no-store'],
]);

export async function serveLab(host: string, port: number, target: Target | undefined) {
  const serveFile = sirv(SITE);
  const leases = leaseReader(target);
  const server = createServer();
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new Error(`Could not serve the Lab (${describeError(error)}). Choose another --port or --host.`);
  });
  const bound = server.address() as AddressInfo;
  const isLoopback = LOOPBACK.test(bound.address);

  server.on('request', (request, response) => {
    response.setHeaders(HEADERS);
    if (isLoopback && !asksForLoopback(request)) {
      return sendJson(response, 403, { error: 'Open the Lab as localhost, or by its loopback address.' });
    }
    if (request.method !== 'GET') {
      return sendJson(response.setHeader('Allow', 'GET'), 405, { error: 'The Lab takes GET alone.' });
    }
    if (request.url?.split('?')[0] === '/api/leases') {
      return void leases().then(
        (body) => sendJson(response, 200, body),
        (error: unknown) => sendJson(response, 503, { error: describeError(error) }),
      );
    }
    // sirv throws on a range that ends before it starts, and no file here needs one.
    delete request.headers.range;
    serveFile(request, response);
  });
  const address = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  return { url: `http://${address}:${bound.port}/`, isLoopback };
}

/** Another site can point its own name at loopback, but its requests carry that name. Any port will do, for tunnels. */
function asksForLoopback({ headers }: IncomingMessage): boolean {
  return LOOPBACK.test((headers.host ?? '').replace(/:\d+$/, '').toLowerCase());
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
}
