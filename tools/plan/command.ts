import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scratchDatabase, startServer } from '@snowlease/test-servers';
import { chooseServers, exitOnSignalOrAfter, fail, SERVER_PROGRAMS } from '../faults/command.ts';

export interface Workplace {
  /** An empty database, which is dropped afterwards. */
  newDatabase(this: void): Promise<{ url: string }>;
  /** For the plan. */
  folder: string;
}

/** Runs `work` on each server that is named, or on all three. */
export async function onEachServer(names: string[], work: (workplace: Workplace) => Promise<void>) {
  const kinds = chooseServers(names, ['postgres', 'mysql', 'mariadb'] as const, () => []);
  exitOnSignalOrAfter(20 * kinds.length);
  for (const kind of kinds) {
    console.log(`\n${kind}`);
    const server = (await startServer(kind)) ?? fail(`This run needs ${SERVER_PROGRAMS[kind]}.`);
    const folder = mkdtempSync(join(tmpdir(), 'snowlease-plan-'));
    const databases: Awaited<ReturnType<typeof scratchDatabase>>[] = [];
    const newDatabase = async () => {
      databases.push(await scratchDatabase(server.url, 'plan'));
      return databases.at(-1)!;
    };
    try {
      await work({ newDatabase, folder });
      console.log('Passed.');
    } finally {
      for (const { drop } of databases) await drop();
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  }
}
