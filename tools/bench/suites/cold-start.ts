import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { runSql } from '@snowlease/test-servers';
import { withLeaseDatabase } from '../lease-database.ts';
import { interleave, ratioOf, summarize, timed } from '../measure.ts';
import { number, spread, type Suite, type Target } from '../section.ts';

const TARGET = 1.15;

export const run: Suite = ({ quick }) =>
  withLeaseDatabase(async (_, url) => {
    await runSql(
      url,
      'CREATE TABLE orders (id BIGINT PRIMARY KEY, label TEXT)',
      'CREATE TABLE uuid_orders (id UUID PRIMARY KEY, label TEXT)',
    );
    const table = [['Latency', 'UUIDv7, ms', 'Snowflake, ms', 'Ratio', 'Ratio of loading alone']];
    const targets: Target[] = [];
    for (const latencyMs of [0, 5]) {
      const far = latencyMs > 0 ? await behindLatency(url, latencyMs) : undefined;
      const program =
        (name: string, ...args: string[]) =>
        () =>
          msToExit(name, args, far?.url ?? url);
      const contenders = {
        uuid: program('uuid'),
        snowflake: program('snowflake'),
        loaded: program('uuid', 'load'),
      };
      const {
        uuid = [],
        snowflake = [],
        loaded = [],
      } = await interleave(contenders, { rounds: quick ? 1 : 15 });
      far?.close();

      const ratio = ratioOf(snowflake, uuid);
      const medians = [uuid, snowflake].map((times) => number(summarize(times).median));
      table.push([`${latencyMs} ms`, ...medians, spread(ratio, 2), spread(ratioOf(loaded, uuid), 2)]);
      const measured = `${number(ratio.median, 2)} ×`;
      targets.push({
        work: `${latencyMs} ms of latency`,
        target: `${TARGET} ×`,
        measured,
        met: ratio.median <= TARGET,
      });
    }
    return [{ id: 'cold-start', table, targets }];
  });

async function msToExit(name: string, args: string[], url: string): Promise<number> {
  const file = fileURLToPath(new URL(`cold-start/${name}.js`, import.meta.url));
  const env = { DATABASE_URL: url };
  return (await timed(() => promisify(execFile)(process.execPath, [file, ...args], { env }))).wallMs;
}

/** A proxy that adds to each round trip. */
async function behindLatency(databaseUrl: string, ms: number) {
  const url = new URL(databaseUrl);
  const [port, host] = [Number(url.port), url.hostname];
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port, host, noDelay: true }).on('error', () => client.destroy());
    client.on('error', () => upstream.destroy());
    client.on('data', (chunk) => setTimeout(() => upstream.write(chunk), ms));
    client.on('end', () => setTimeout(() => upstream.end(), ms));
    upstream.pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: url.href, close: () => void server.close() };
}
