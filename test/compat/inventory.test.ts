// Reads the exports, options and flags from the release's own build, and compares them with what the cases cover.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { snowlease } from './cases/command-line.ts';
import { CASES } from './cases/index.ts';
import { current, ENTRY_POINTS, released, releasedEntry, type Version } from './versions.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const declarationsOf = (entry: string) => releasedEntry(entry).replace(/\.js$/, '.d.ts');

const covered = new Set(CASES.flatMap(({ covers }) => covers));
const flags = [...covered].filter((name) => name.startsWith('snowlease '));

async function releasedValues(): Promise<string[]> {
  const lists = ENTRY_POINTS.map(async (entry) =>
    Object.keys(await import(releasedEntry(entry))).map((name) => `${entry} ${name}`),
  );
  return (await Promise.all(lists)).flat();
}

test('a case covers every value that the release exports', async () => {
  const values = await releasedValues();
  expect(values).toContain('core/adapter IdSupply');
  expect(values.filter((name) => !covered.has(name))).toEqual([]);
});

test("the cases cover the release's commands and flags, and no others", async () => {
  const help = async (command: string) => (await snowlease(released, `${command}--help`)).stdout;
  const flagsIn = (text: string) => text.match(/(?<=^ {2}(?:-\w, )?)--?[\w-]+/gm)!;
  const overview = await help('');
  const commands = overview.match(/(?<=^ {2})[a-z]+(?= \[)/gm)!;
  const names = [...flagsIn(overview), ...commands];
  for (const command of commands.filter((name) => name !== 'help')) {
    const own = flagsIn(await help(`${command} `)).filter((flag) => !names.includes(flag));
    names.push(...own.map((flag) => `${command} ${flag}`));
  }
  expect(flags.toSorted()).toEqual(names.map((name) => `snowlease ${name}`).sort());
});

test('programs/types.ts imports every type that the release exports', async () => {
  const values = await releasedValues();
  const namesIn = (lists: string) => lists.match(/\w+(?=\s*[,}])/g) ?? [];
  const types = ENTRY_POINTS.flatMap((entry) =>
    namesIn(readFileSync(declarationsOf(entry), 'utf8')).filter(
      (name) => !values.includes(`${entry} ${name}`),
    ),
  );
  const imported = readFileSync(path('programs/types.ts'), 'utf8').match(/(?<=\btype )\w+(?=\s*[,}])/g)!;
  expect(imported.toSorted()).toEqual(types.sort());
});

/** What the compiler says of the programs and of `check`, which sees `Surface`. */
function compile(version: Version, check: string): string {
  // From here the compiler finds the working tree's packages, and the ORMs.
  const folder = mkdtempSync(path('../node_modules/.compat-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(path('programs'), folder, { recursive: true });
  writeFileSync(join(folder, 'check.ts'), `import type { Surface } from './surface.js';\n${check}`);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const paths = Object.fromEntries(
    ENTRY_POINTS.map((entry) => [`@snowlease/${entry}`, [declarationsOf(entry)]]),
  );
  const config = {
    extends: path('../../tsconfig.base.json'),
    compilerOptions: {
      noEmit: true,
      declaration: false,
      rootDir: '.',
      ...(version === released && { paths }),
    },
    files: ['check.ts', 'types.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const { status, stdout, stderr } = spawnSync(path('../../node_modules/.bin/tsc'), ['-p', folder]);
  return status === 0 ? 'compiles' : `${String(stdout)}${String(stderr)}`;
}

async function coveredOptions(): Promise<string[]> {
  const others = [...(await releasedValues()), ...flags];
  return [...covered].filter((name) => !others.includes(name));
}

test("the cases cover the options and members in the release's types, and no others", async () => {
  const recordOf = (names: string[]) =>
    `export const all: Record<Surface, 1> = ${JSON.stringify(Object.fromEntries(names.map((name) => [name, 1])))};`;
  const names = await coveredOptions();
  expect(compile(released, recordOf(names))).toBe('compiles');
  expect(compile(released, recordOf(names.slice(1)))).toContain(names[0]);
});

test("the release's types, options and members all compile against the working tree", async () => {
  const names = JSON.stringify(await coveredOptions(), null, 1);
  expect(compile(current, `export const all: Surface[] = ${names};`)).toBe('compiles');
});
