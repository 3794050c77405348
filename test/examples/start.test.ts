import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { urlVariable } from '@snowlease/test-servers';
import { expect, onTestFinished, test } from 'vitest';
import { servers } from '../support/databases.ts';
import { examples } from '../../tools/examples/applications.ts';

const startable = examples.flatMap((example) => {
  const server = servers.find(({ name }) => name === (example.embedded ? 'pglite' : example.kinds[0]));
  return server ? [{ ...example, url: server.url }] : [];
});

test.each(startable)('the launcher serves $name until SIGTERM, and then stops it', async (example) => {
  const launcher = spawn(process.execPath, ['--import', 'tsx', 'start.ts', example.name], {
    cwd: fileURLToPath(new URL('../../tools/examples', import.meta.url)),
    env: { ...process.env, PORT: '0', HOST: '127.0.0.1', [urlVariable(example.kinds[0]!)]: example.url },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void launcher.kill('SIGTERM'));
  let output = '';
  launcher.stdout.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 100_000 }).toMatch(/Listening on \S+\n/);

  const post = () =>
    fetch(/Listening on (\S+)/.exec(output)![1] + example.path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(example.body('hello', 0)),
    });
  expect((await post()).status).toBe(201);
  launcher.kill('SIGTERM');
  expect(await once(launcher, 'exit')).toEqual([0, null]);
  await expect(post()).rejects.toThrow('fetch failed');
});
