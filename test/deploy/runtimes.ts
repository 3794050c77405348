import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build, type BuildOptions } from 'esbuild';
import { Miniflare, type MiniflareOptions } from 'miniflare';
import { onTestFinished } from 'vitest';

const ARGUMENTS = {
  node: [],
  bun: ['--no-install'],
  deno: ['run', '--no-config', '--no-remote', '--no-npm', '--allow-net=127.0.0.1', '-RWES'],
};

export type RuntimeName = keyof typeof ARGUMENTS;

/** Those of them that are on the PATH. A run that requires everything tries the others too, and fails. */
export function installed(...names: RuntimeName[]): RuntimeName[] {
  const isOnPath = (name: string) =>
    process.env.PATH!.split(delimiter).some((folder) => existsSync(join(folder, name)));
  return names.filter((name) => process.env.SNOWLEASE_TEST_REQUIRE === 'all' || isOnPath(name));
}

/** Runs a bundle in its own folder, with `input` as JSON in its first argument, and parses what it prints. */
export async function runBundle(runtime: RuntimeName, file: string, input: unknown) {
  const quiet = { DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1', CHECKPOINT_DISABLE: '1' };
  const env = { PATH: process.env.PATH, HOME: dirname(file), ...quiet };
  const args = [...ARGUMENTS[runtime], file, JSON.stringify(input)];
  const { stdout } = await promisify(execFile)(runtime, args, { cwd: dirname(file), env, timeout: 100_000 });
  return JSON.parse(stdout);
}

/** The drivers are CommonJS, and ask for Node's own modules. */
export const requireFrom = (base: string) => ({
  js: `import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(${base});`,
});

/** One minified ES module. */
export async function bundle(program: string, options: BuildOptions): Promise<string> {
  const entry = fileURLToPath(new URL(`programs/${program}`, import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'esm',
    logLevel: 'error',
    ...options,
    write: false,
  });
  return outputFiles[0]!.text;
}

/** workerd, which asks nothing of Cloudflare. `log` has what it and the Worker print. */
export function startWorkerd(script: string, options: Partial<MiniflareOptions> = {}) {
  const log: string[] = [];
  const workerd = new Miniflare({
    cf: false,
    telemetry: { enabled: false },
    host: '127.0.0.1',
    modules: [{ type: 'ESModule', path: 'worker.js', contents: script }],
    compatibilityDate: '2026-07-01',
    handleStructuredLogs: ({ message }) => void log.push(message),
    ...options,
  } as MiniflareOptions);
  onTestFinished(() => workerd.dispose());
  return { workerd, log };
}
