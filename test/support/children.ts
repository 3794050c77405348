import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const TEST_FOLDER = fileURLToPath(new URL('..', import.meta.url));

/** Starts a script with `input` as JSON in its first argument. It is killed when the test ends. */
export function startChild(script: URL, input: unknown) {
  const child = fork(script, [JSON.stringify(input)], {
    cwd: TEST_FOLDER,
    execArgv: script.pathname.endsWith('.ts') ? ['--import', 'tsx'] : [],
    // Node reads these certificates at every start, which takes longer than the rest of it.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    silent: true,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout!.on('data', (chunk) => (output.stdout += chunk));
  child.stderr!.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  return { child, output, ended };
}
