import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { defaultLayout, defineLayout } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { hold } from '../cli/run.ts';
import { ROOT } from '../docs/blocks.ts';
import { realServers } from '../support/databases.ts';
import { folderForTest, plan, smallShop, tryPlan } from './tools.ts';

describe.each(realServers)('what the switch pins, on $name', (server) => {
  test('a namespace in use gives its own choices, and options that differ are refused', async () => {
    const database = await smallShop(server);
    const layout = defineLayout({ ...defaultLayout, epoch: Date.UTC(2005, 0) });
    await hold(database.url, { layout, backfillNodes: [[1000, 1023]] });

    const { read, run, stderr } = await plan(database, ['--all']);
    expect(stderr).toBe('');
    expect(read('PLAN.md')).toMatch(/has pinned .* from 2005-01-01.*, backfill nodes 1000-1023/);
    await run('1-widen', '2-switch');
    expect(await tryPlan(database, ['--all', '--epoch', '2015-01-01'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is pinned to'),
    });
  });

  test('with no terminal, it says that it took the defaults', async () => {
    const { read, stderr } = await plan(await smallShop(server), ['--all']);
    expect(stderr).toMatch(/2-switch.sql pins .* from 2026-01-01.*, for good/);
    expect(read('PLAN.md')).toContain('Nobody has chosen these');
  });

  test('a layout that gives no ID today is refused, even for empty tables', async () => {
    const database = await smallShop(server);
    await database.sql('DELETE FROM orders');
    for (const [options, reason] of [
      [['--epoch', '2200-01-01'], 'is in the future'],
      [['--layout', 'time:36,worker:10,sequence:12', '--epoch', '2000-01-01'], 'ran out'],
    ] as const) {
      const { code, stderr } = await tryPlan(database, ['--column', 'orders.id', ...options]);
      expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
    }
  });

  // `script`, which gives the command a terminal, takes other arguments on macOS.
  test.runIf(process.platform === 'linux')(
    'at a terminal it asks, and again after a bad answer',
    async () => {
      const [{ url }, folder] = [await smallShop(server), folderForTest()];
      const env = { ...process.env, DATABASE_URL: url, NODE: process.execPath, OUT: folder };
      const command = '"$NODE" packages/cli/dist/main.js plan --all --out "$OUT"';
      const child = spawn('script', ['-qec', command, '/dev/null'], { env, cwd: ROOT });
      child.stdin.write(' 2015-01-01 \nperhaps\nYes\n8\n');
      const [screen, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
      expect([code, screen]).toEqual([0, expect.stringContaining('Answer yes or no')]);
      expect(readFileSync(join(folder, 'PLAN.md'), 'utf8')).toMatch(
        /shard:.* from 2015-01-01.*, backfill nodes 120-127/,
      );
    },
  );
});
