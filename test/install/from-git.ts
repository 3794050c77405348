import { decodeId } from '@snowlease/core';
import { beforeAll, describe, expect, test } from 'vitest';
import { A } from '../support/ids.ts';
import { USERS_OWN } from './app.ts';
import { installedCases } from './cases.ts';
import { documentedCommands, run, useSandbox } from './shell.ts';

/** `prefix` puts the package manager on the PATH, and `add` is its command for the user's own packages. */
export function installsFromGit(manager: string, prefix: string[], add: string[]) {
  describe(`installed by ${manager} from a git URL`, () => {
    const { clone, project } = useSandbox();
    let output: string;

    beforeAll(async () => {
      const [install] = documentedCommands(`With ${manager}`);
      await run(project, [...prefix, ...add, ...USERS_OWN]);
      output = await run(project, [...prefix, ...install!], { SNOWLEASE: clone });
    }, 600_000);

    test('the snowlease command decodes an ID', () => {
      expect(output).toContain(decodeId(A).datetime);
    });

    installedCases(project);
  });
}
