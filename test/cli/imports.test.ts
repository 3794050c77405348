import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const PACKAGES = fileURLToPath(new URL('../../packages', import.meta.url));
const IMPORT = /^(?:import|export) (type )?[^;]*?'(\.[^']*)\.js';/gm;

/** Each source file of a package, with the files that it imports. */
function importsOf(name: string) {
  const root = `${PACKAGES}/${name}/src`;
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  return new Map(
    files.map((file) => [
      file,
      [...readFileSync(`${root}/${file}`, 'utf8').matchAll(IMPORT)].map(([, type, path]) => ({
        file: posix.join(posix.dirname(file), `${path}.ts`),
        isTypeOnly: type !== undefined,
      })),
    ]),
  );
}

test.each(readdirSync(PACKAGES))('no file of %s loads itself through others', (name) => {
  const imports = importsOf(name);
  const done = new Set<string>();
  const cyclesFrom = (file: string, path: string[]): string[] => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' → ')];
    if (done.has(file)) return [];
    done.add(file);
    const loaded = imports.get(file)!.filter(({ isTypeOnly }) => !isTypeOnly);
    return loaded.flatMap((next) => cyclesFrom(next.file, [...path, file]));
  };
  expect([...imports.keys()].flatMap((file) => cyclesFrom(file, []))).toEqual([]);
});

test('a folder with a command is a feature of the command line, which only main.ts imports', () => {
  const imports = importsOf('cli');
  const folderOf = (file: string) => file.split('/')[0];
  const features = new Set([...imports.keys()].filter((file) => file.endsWith('command.ts')).map(folderOf));
  expect(features).toContain('doctor');
  const crossings = [...imports].flatMap(([from, targets]) =>
    targets
      .filter(
        ({ file }) => from !== 'main.ts' && features.has(folderOf(file)) && folderOf(file) !== folderOf(from),
      )
      .map(({ file }) => `${from} → ${file}`),
  );
  expect(crossings).toEqual([]);
});
