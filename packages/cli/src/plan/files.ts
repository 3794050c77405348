import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describeError, usageError } from '../exit.js';
import type { Contents } from './dialect.js';
import { planDocument } from './document.js';
import type { Plan } from './plan.js';
import { scriptText, STEP_FILES, type StepName } from './script.js';

/** Each text, by its path in the plan's folder. */
export function planFiles(contents: Contents) {
  const { plan, steps, orm } = contents;
  const files = new Map([['PLAN.md', planDocument(contents)]]);
  const now = Date.now();
  for (const [index, step] of (Object.keys(STEP_FILES) as StepName[]).entries()) {
    const script = step === 'widen' ? (steps.widenOnline ?? steps.widen) : steps[step];
    files.set(`${STEP_FILES[step]}.sql`, scriptText(script, plan.dialect.endStatement));
    // Each in a folder of its own, so that no ORM finds all three and runs them with no deploy in between.
    const migration = orm?.migration(plan, step, steps[step], new Date(now + index * 1000));
    if (migration) files.set(join(STEP_FILES[step], migration.path), migration.text);
  }
  return files;
}

/** Replaces any earlier plan in the folder. */
export async function writePlan(
  folder: string,
  plan: Plan,
  files: ReadonlyMap<string, string>,
): Promise<void> {
  await refuseUnfinishedWidening(folder, plan);
  try {
    for (const step of Object.values(STEP_FILES)) {
      const names = await readdir(join(folder, step)).catch(() => []);
      for (const name of names.filter((each) => /^\d+[-_]snowlease_?(?:widen|switch|finish)\b/i.test(each))) {
        await rm(join(folder, step, name), { recursive: true });
      }
    }
    for (const [path, text] of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
  } catch (error) {
    throw usageError(`--out cannot be written (${describeError(error)}).`);
  }
}

/** A widening that stopped midway on MySQL has left foreign keys off, and its file is the only record of them. */
async function refuseUnfinishedWidening(folder: string, { catalog }: Plan): Promise<void> {
  const path = join(folder, `${STEP_FILES.widen}.sql`);
  const earlier = await readFile(path, 'utf8').catch(() => '');
  const present = new Set(catalog.tables.flatMap(({ foreignKeys }) => foreignKeys.map(({ name }) => name)));
  const missing = [...earlier.matchAll(/^ {2}ADD CONSTRAINT `((?:[^`]|``)+)` FOREIGN KEY/gm)]
    .map(([, name]) => name!.replaceAll('``', '`'))
    .filter((name) => !present.has(name));
  if (missing.length === 0) return;
  const others = missing.length > 5 ? ` and ${missing.length - 5} more` : '';
  throw usageError(
    `${path} restores foreign keys that the database lacks: ${missing.slice(0, 5).join(', ')}${others}. If it stopped midway, run it ` +
      'again before you plan. If they are gone on purpose, delete that file.',
  );
}
