import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const EVERY_TEST = 'test/**/*.test.ts';
const QUICK = 'test/{api,cli,conformance,core,reshard,simulation}/**/!(*.long|*.slow).test.ts';
/** These take minutes each, so they are in neither tier. */
const SLOW = 'test/**/*.slow.test.ts';

const MODES: Record<string, { include: string; exclude: string[] }> = {
  quick: { include: QUICK, exclude: [] },
  long: { include: EVERY_TEST, exclude: [QUICK, SLOW] },
  slow: { include: SLOW, exclude: [] },
};

// Prisma 8 asks for this version of Node.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const NEEDS_NEWER_NODE = major * 100 + minor < 2218 ? ['test/prisma-8/**'] : [];

// Whoever names some tests gets them, whichever tier they are in.
const namesTests = process.argv.some((argument) => /^(\.\/)?test\//.test(argument));
const filesOf = (mode: string) => (namesTests ? undefined : MODES[mode]);

export default defineConfig(({ mode }) => ({
  test: {
    include: [filesOf(mode)?.include ?? EVERY_TEST],
    exclude: ['**/node_modules/**', ...NEEDS_NEWER_NODE, ...(filesOf(mode)?.exclude ?? [])],
    globalSetup: 'test/support/global-setup.ts',
    // Tests often wait for servers and leases, so even two cores keep up with four files at once.
    maxWorkers: Math.max(4, availableParallelism() - 1),
    // PGlite and Prisma are WebAssembly. Optimising it takes longer than a test file runs it.
    execArgv: ['--liftoff-only'],
    // Limits against a hang. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // A file whose tests all need a server that was left out has none.
    passWithNoTests: true,
    // The tests load the built packages as Node does for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
}));
