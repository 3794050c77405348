import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Environment, Example } from './example.ts';

export const scriptOf = ({ name }: Example, script = 'main.js') =>
  fileURLToPath(new URL(`../../examples/${name}/dist/${script}`, import.meta.url));

export const runScript = (example: Example, script: string, environment: Environment) =>
  promisify(execFile)(process.execPath, [scriptOf(example, script)], { env: environment });

export type Instance = Awaited<ReturnType<typeof startInstance>>;

/** Starts an application's process on a free port, and waits until it listens. `signal` kills it. */
export async function startInstance(example: Example, environment: Environment, signal: AbortSignal) {
  signal.throwIfAborted();
  const child = spawn(process.execPath, [scriptOf(example)], { env: { ...environment, PORT: '0' } });
  const kill = () => child.kill('SIGKILL');
  signal.addEventListener('abort', kill);
  process.on('exit', kill);
  const ended = once(child, 'close').then(([code, signal]) => {
    process.off('exit', kill);
    return { code, signal };
  });

  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const listening = /^Listening on (\S+)\n/m.exec(output);
        if (listening) resolve(listening[1]!);
      });
    }
    void ended.then(() => reject(new Error(`${example.name} ended before it listened:\n${output}`)));
  });

  // Not fetch, whose cost for each request would make the driver the bottleneck of a load run.
  async function request(path: string, method = 'GET', body?: string) {
    const headers = body === undefined ? {} : { 'content-type': 'application/json' };
    const response = await new Promise<http.IncomingMessage>((resolve, reject) =>
      http
        .request(url + path, { method, headers }, resolve)
        .on('error', reject)
        .end(body),
    );
    return { status: response.statusCode!, body: JSON.parse(await text(response)) };
  }

  return {
    url,
    pid: child.pid!,
    output: () => output,
    request,
    /** A string is sent as it is. */
    post: (body: unknown) =>
      request(example.path, 'POST', typeof body === 'string' ? body : JSON.stringify(body)),
    stop(how: NodeJS.Signals) {
      child.kill(how);
      return ended;
    },
  };
}
