import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { defineId } from '@snowlease/core';
import { buildSync } from 'esbuild';
import { Miniflare } from 'miniflare';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../docs/blocks.ts';
import { emptyFolder } from '../support/folders.ts';
import { KEY, VECTORS } from './vectors.ts';

function bundle(contents: string, format: 'esm' | 'iife' = 'esm'): string {
  const stdin = { contents, resolveDir: join(ROOT, 'test') };
  return buildSync({ stdin, format, bundle: true, minify: true, write: false }).outputFiles[0]!.text;
}

/** The definitions are made on import and used later, as in an application. The vectors' key is the second of two. */
const PROGRAM = `
  import { defineId } from '@snowlease/core';
  const attempt = (work) => { try { return work(); } catch (error) { return error.code ?? String(error); } };
  const KEY = '${KEY}';
  const cases = ${JSON.stringify(VECTORS)}.map((vector) => ({
    vector,
    plain: defineId(vector.prefix),
    sealed: attempt(() => defineId(vector.prefix, { keys: [KEY] })),
    rotated: attempt(() => defineId(vector.prefix, { keys: ['-_'.repeat(21) + 'w', KEY] })),
  }));
  const results = () => JSON.stringify(cases.map(({ vector, plain, sealed, rotated }) => ({
    plain: [plain.encode(vector.id), plain.decode(vector.plain)],
    sealed: typeof sealed === 'string' ? sealed : [
      sealed.encode(vector.id),
      rotated.decode(vector.sealed),
      rotated.encode(vector.id),
      attempt(() => sealed.decode(rotated.encode(vector.id))),
    ],
  })));`;

const base64Key = `${'+/'.repeat(21)}w=`;
const WITH_SEALING = VECTORS.map(({ id, prefix, plain, sealed }) => ({
  plain: [plain, id],
  sealed: [sealed, id, defineId(prefix, { keys: [base64Key] }).encode(id), 'INVALID_ID'],
}));
const WITHOUT_SEALING = WITH_SEALING.map(({ plain }) => ({ plain, sealed: 'UNSUPPORTED' }));

test("defineId is under 3 kB in a browser's bundle", () => {
  expect(Buffer.byteLength(bundle("export { defineId } from '@snowlease/core';"))).toBeLessThan(3000);
});

test('with only JavaScript, plain IDs work and keys are refused', () => {
  const context = { output: '' };
  runInNewContext(bundle(`${PROGRAM} globalThis.output = results();`, 'iife'), context);
  expect(JSON.parse(context.output)).toEqual(WITHOUT_SEALING);
});

test.for([
  ['bun', 'run', '--no-install'],
  ['deno', 'run', '--no-remote'],
] as const)('%s gives the vectors', ([program, ...args], { skip }) => {
  const cwd = emptyFolder();
  const env = { PATH: process.env.PATH, HOME: cwd, DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1' };
  const isMissing = spawnSync(program, ['--version'], { env }).error !== undefined;
  skip(
    isMissing && !process.env.SNOWLEASE_TEST_REQUIRE,
    `LEFT OUT, and so not tested: ${program} is not on PATH.`,
  );

  writeFileSync(join(cwd, 'main.mjs'), bundle(`${PROGRAM} console.log(results());`));
  const output = execFileSync(program, [...args, 'main.mjs'], { cwd, env, encoding: 'utf8' });
  expect(JSON.parse(output)).toEqual(WITH_SEALING);
});

test.each([
  ['with nodejs_compat gives the vectors', ['nodejs_compat'], WITH_SEALING],
  ['without it gives the plain ones, and refuses keys', [], WITHOUT_SEALING],
])('workerd %s', async (_, compatibilityFlags, expected) => {
  const script = bundle(`${PROGRAM} export default { fetch: () => new Response(results()) };`);
  const worker = new Miniflare({
    script,
    modules: true,
    compatibilityDate: '2025-06-01',
    compatibilityFlags,
    cf: false,
  });
  onTestFinished(() => worker.dispose());
  for (let request = 0; request < 2; request++) {
    expect(await (await worker.dispatchFetch(await worker.ready)).json()).toEqual(expected);
  }
});
