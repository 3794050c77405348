import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    // Tests mostly wait for servers and leases, so even two cores keep up with three files at once.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // Limits against a hang. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // A file whose tests all need a server that was left out has none.
    passWithNoTests: true,
    // The tests load the built packages as Node does for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
