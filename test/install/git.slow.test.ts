import { decodeId } from '@snowlease/core';
import { beforeAll, describe, expect, test } from 'vitest';
import { A } from '../support/ids.ts';
import { USERS_OWN } from './app.ts';
import { installedCases } from './cases.ts';
import { documentedCommands, run, useSandbox, WITH_PNPM } from './shell.ts';

// Prisma's install scripts would download an engine.
const MANAGERS = [
  { name: 'pnpm', prefix: WITH_PNPM, add: ['pnpm', 'add', '--allow-build=!prisma,!@prisma/engines'] },
  { name: 'npm', prefix: [], add: ['npm', 'install', '--ignore-scripts'] },
];

describe.each(MANAGERS)('installed by $name from a git URL', ({ name, prefix, add }) => {
  const { clone, project } = useSandbox();
  let output: string;

  beforeAll(async () => {
    const [install] = documentedCommands(`With ${name}`);
    await run(project, [...prefix, ...add, ...USERS_OWN]);
    output = await run(project, [...prefix, ...install!], { SNOWLEASE: clone });
  }, 600_000);

  test('the snowlease command decodes an ID', () => {
    expect(output).toContain(decodeId(A).datetime);
  });

  installedCases(project);
});
