import { vi } from 'vitest';

const MAIN = new URL('../../packages/cli/dist/main.js', import.meta.url).href;
let isRunning = false;

/**
 * Like `run`, but the command's own main.js runs in this process, which saves starting Node and loading a driver.
 * For signals, input, variables, or two commands at once, use `run`.
 */
export async function call(args: string[]) {
  if (isRunning) throw new Error('Two calls would share their output. Use run().');
  isRunning = true;
  const { argv } = process;
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(process, 'exit').mockImplementation((() => {}) as never),
    ...(['stdout', 'stderr'] as const).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation(((text: string, done?: () => void) => {
        output[name] += text;
        done?.();
        return true;
      }) as never),
    ),
  ];
  // This machine's own database must not decide a result.
  process.env.DATABASE_URL = '';
  process.argv = [process.execPath, 'snowlease', ...args];
  try {
    // A module runs once for each address.
    await import(/* @vite-ignore */ `${MAIN}?call=${crypto.randomUUID()}`);
    return { code: process.exitCode ?? 0, ...output, lines: output.stdout.split('\n').slice(0, -1) };
  } finally {
    for (const spy of spies) spy.mockRestore();
    Object.assign(process, { argv, exitCode: undefined });
    isRunning = false;
  }
}
