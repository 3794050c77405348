import { randomInt } from 'node:crypto';
import getPort from 'get-port';

/**
 * A port for a server that binds it later: once its data is set up, and again after a crash. It is below the range
 * that the system hands out, where another program could get it meanwhile and be mistaken for that server.
 */
export function freePort(): Promise<number> {
  return getPort({ host: '127.0.0.1', port: Array.from({ length: 20 }, () => randomInt(10_000, 32_768)) });
}
