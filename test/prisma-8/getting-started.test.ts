import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { ROOT } from '../docs/blocks.ts';
import { followsSections } from '../install/getting-started.ts';
import { run, WITH_PNPM } from '../install/shell.ts';

const folder = mkdtempSync(join(tmpdir(), 'snowlease-install-'));
const clone = join(folder, 'snowlease');
afterAll(() => rm(folder, { recursive: true, force: true }));

// test/install packs a fresh clone. Here the checkout's own build is packed, which is quicker.
beforeAll(async () => {
  const filters = ['core', 'cli', 'prisma'].flatMap((name) => ['--filter', `@snowlease/${name}`]);
  const options = ['--config.ignore-scripts=true', '--pack-destination', join(clone, 'tarballs')];
  await run(ROOT, [...WITH_PNPM, 'pnpm', ...filters, 'pack', ...options]);
});

followsSections(clone, ['Prisma 8']);
