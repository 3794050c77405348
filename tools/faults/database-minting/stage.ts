import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { installSql } from '@snowlease/core';
import { runSql, scratchDatabase, startBinary, type ServerKind } from '@snowlease/test-servers';
import { pick, seededRandom } from '../../support/random.ts';
import { fakeClock, findFaketime, removeSharedMemory } from '../faketime.ts';

export const HOUR_MS = 3_600_000;
/** An SQL condition for the IDs that the database minted. `newDatabase` gives it node 1023. */
export const MINTED_BY_DATABASE = '((id >> 12) & 1023) = 1023';

const STEPS_MS = [1, 3, 50, 700, 5000, HOUR_MS];

export type Stage = Awaited<ReturnType<typeof startStage>>;

/** A server of its own under libfaketime. */
export async function startStage(kind: ServerKind, seed: number) {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-minting-'));
  // The server may run as another user, and reads its clock here.
  chmodSync(folder, 0o755);
  const clock = fakeClock(findFaketime()!, join(folder, 'clock'));
  const args = kind === 'postgres' ? [] : ['--local-infile=1'];
  const server = (await startBinary(kind, args, { environment: clock.environment }))!;
  const random = seededRandom(seed);
  let offset = 0;
  const stepClock = (ms: number) => clock.setOffset((offset += ms));

  return {
    kind,
    folder,
    random,
    stepClock,
    /** A new database whose table `orders` fills its own key. */
    async newDatabase() {
      const { url } = await scratchDatabase(server.url, 'minting');
      await runSql(
        url,
        `CREATE TABLE orders (id BIGINT NOT NULL PRIMARY KEY CHECK (id > 0), customer_id BIGINT NOT NULL,
           label VARCHAR(100) NOT NULL, ref_id BIGINT, amount BIGINT)`,
        ...installSql(kind === 'postgres' ? kind : 'mysql', {
          columns: [{ table: 'orders', column: 'id' }],
          datacenterId: 31,
          workerId: 31,
        }),
      );
      return url;
    },
    /** Leaves an empty database of the same name, for a restore that replaces the original. */
    async empty(url: string) {
      const name = new URL(url).pathname.slice(1);
      const force = kind === 'postgres' ? ' WITH (FORCE)' : '';
      await runSql(server.url, `DROP DATABASE ${name}${force}`, `CREATE DATABASE ${name}`);
    },
    /**
     * Until `work` is done, steps the clock back, behind the counter, and then forward, so that the counter must
     * catch up.
     */
    async withClockSteps(work: Promise<unknown>) {
      const done = work.then(
        () => true,
        () => true,
      );
      const pause = () => Promise.race([done, sleep(20 + random() * 200, false)]);
      let steps = 0;
      do {
        const back = pick(STEPS_MS, random);
        stepClock(-back);
        await pause();
        stepClock(back + pick([0, ...STEPS_MS], random));
        steps += 2;
      } while (!(await pause()));
      await work;
      return steps;
    },
    async crash() {
      await server.crash();
      removeSharedMemory(server.pid());
    },
    restart: () => server.restart(),
    async stop() {
      await server.stop();
      removeSharedMemory(server.pid());
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
