import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';

const MAIN = fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url));

/** The command line finds its manifest and the Lab's page beside its own files, so each keeps its address. */
const keepAddresses: Plugin = {
  name: 'keep-addresses',
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/]cli[\\/]dist[\\/].*\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll(
        'import.meta.url',
        JSON.stringify(pathToFileURL(path)),
      ),
    })),
};

/**
 * Bundles the built command line into `folder`, and returns its path. The tests start it thousands of times, and most
 * of a start is spent finding its hundreds of modules. test/install runs it as it ships.
 */
export async function bundleCommandLine(folder: string): Promise<string> {
  await build({
    entryPoints: [MAIN],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // Each driver is still loaded only by a command that needs it.
    splitting: true,
    format: 'esm',
    platform: 'node',
    // The drivers are CommonJS, and require Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    plugins: [keepAddresses],
  });
  return join(folder, 'main.mjs');
}
