import { delimiter, join } from 'node:path';
import { blocksIn, GENERATED, ROOT, sectionOf } from '../docs/blocks.ts';
import { run, userEnv } from '../install/shell.ts';
import { save } from '../plan/services/service.ts';
import { folderForTest } from '../plan/tools.ts';
import { realServers } from '../support/databases.ts';

export const onPostgres = realServers.filter(({ name }) => name === 'postgres');

export const recipe = (title: string, language: string) =>
  blocksIn(sectionOf('recipes.md', title), language)[0]!;

/** An empty project inside the workspace, whose packages and commands it can use. */
export function project() {
  const folder = folderForTest(GENERATED);
  const PATH = join(ROOT, 'test/node_modules/.bin') + delimiter + userEnv.PATH;
  save(folder, 'package.json', '{ "type": "module" }');
  return {
    folder,
    save: (name: string, text: string) => save(folder, name, text),
    /** Saves a recipe's script under the name on its first line. */
    saveScript: (title: string) => {
      const code = recipe(title, 'js');
      return save(folder, code.split('\n', 1)[0]!.slice('// '.length), code);
    },
    run: (command: string[], env = {}) => run(folder, command, { PATH, ...env }),
  };
}
