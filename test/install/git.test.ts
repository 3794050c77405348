import { decodeId } from '@snowlease/core';
import { beforeAll, describe, expect, test } from 'vitest';
import { A } from '../support/ids.ts';
import { USERS_OWN } from './app.ts';
import { installedCases } from './cases.ts';
import { documentedCommands, run, useSandbox, WITH_PNPM } from './shell.ts';

const { clone, project } = useSandbox();
let output: string;

beforeAll(async () => {
  const [install] = documentedCommands('From a git URL');
  // Prisma's install scripts would download an engine.
  await run(project, [...WITH_PNPM, 'pnpm', 'add', '--allow-build=!prisma,!@prisma/engines', ...USERS_OWN]);
  output = await run(project, [...WITH_PNPM, ...install!], { SNOWLEASE: clone });
}, 600_000);

describe('installed by pnpm from a git URL', () => {
  test('the snowlease command decodes an ID', () => {
    expect(output).toContain(decodeId(A).datetime);
  });

  installedCases(project);
});
