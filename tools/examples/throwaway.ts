import { scratchDatabase, startServer, urlVariable, type Server } from '@snowlease/test-servers';
import type { Example } from './example.ts';

/** Starts a server for each of an application's databases, and removes them all when `use` ends. */
export async function withDatabases<T>(example: Example, use: (urls: string[]) => Promise<T>): Promise<T> {
  const cleanUps: (() => Promise<unknown>)[] = [];
  try {
    const urls: string[] = [];
    while (urls.length < example.databases) {
      const server = await serverFor(example);
      cleanUps.unshift(() => server.stop());
      const { url, drop } = await scratchDatabase(server.url, 'example');
      // Drop the databases too, since a server that came from the environment outlives this run.
      if (server.origin === 'environment') cleanUps.unshift(drop);
      urls.push(url);
      console.log(`Database ${urls.length} is on ${new URL(server.url).host} (${server.origin}).`);
    }
    return await use(urls);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp().catch(console.error);
  }
}

async function serverFor({ name, kinds }: Example): Promise<Server> {
  for (const kind of kinds) {
    const server = await startServer(kind);
    if (server) return server;
  }
  throw new Error(
    `${name} needs ${kinds.join(' or ')}. Start Docker, install the server, or set ${urlVariable(kinds[0]!)}.`,
  );
}

/** Aborts on Ctrl-C or SIGTERM in place of exiting, so that what was started can be stopped. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'])
    process.on(name, () => controller.abort(new Error(`Got ${name}.`)));
  return controller.signal;
}
