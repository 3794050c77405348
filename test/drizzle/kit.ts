import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { blocksIn, ROOT, sectionOf } from '../docs/blocks.ts';
import { readJson } from '../install/shell.ts';
import { save } from '../plan/services/service.ts';
import type { AnyServer, TestDatabase } from '../support/databases.ts';

const DIALECTS = { postgres: 'postgresql', mysql: 'mysql', sqlite: 'sqlite' };

/** The real command, with the manual's configuration, in a folder of the workspace. */
export class DrizzleKit {
  constructor(
    readonly folder: string,
    { url, dialect }: TestDatabase<AnyServer>,
    { filters = true } = {},
  ) {
    const [documented] = blocksIn(sectionOf('drizzle.md', 'drizzle-kit'), 'ts');
    const config = documented!
      .replace("'postgresql'", `'${DIALECTS[dialect]}'`)
      .replace('process.env.DATABASE_URL!', JSON.stringify(url.replace(/^file:/, '')));
    save(folder, 'drizzle.config.ts', filters ? config : config.replace(/^ +\w+Filter:.*\n/gm, ''));
  }

  async run(...args: string[]): Promise<string> {
    const installed = join(ROOT, 'test/node_modules/drizzle-kit');
    const program = join(installed, readJson(installed, 'package.json').bin['drizzle-kit']);
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [program, ...args], {
      cwd: this.folder,
      timeout: 60_000,
    }).catch((error) => {
      throw new Error(`drizzle-kit ${args.join(' ')} failed:\n${error.stdout}${error.stderr}`);
    });
    return stripVTControlCharacters(stdout + stderr);
  }

  /** Returns the new migration's SQL, or '' if there is none. `edit` then replaces it. */
  async generate(schema: string, edit = (written: string) => written, ...flags: string[]): Promise<string> {
    const before = this.#migrations();
    save(this.folder, 'src/schema.ts', schema);
    await this.run('generate', ...flags);
    const file = this.#migrations().find((each) => !before.includes(each));
    const written = file ? readFileSync(file, 'utf8') : '';
    if (file) writeFileSync(file, edit(written));
    return written;
  }

  /** Returns what it printed, unless it found no change. */
  async push(schema: string): Promise<string[]> {
    save(this.folder, 'src/schema.ts', schema);
    const output = await this.run('push', '--verbose');
    return output.includes('No changes detected') ? [] : [output];
  }

  #migrations(): string[] {
    const out = join(this.folder, 'drizzle');
    const names = existsSync(out) ? readdirSync(out, { recursive: true, encoding: 'utf8' }) : [];
    return names.filter((name) => name.endsWith('.sql')).map((name) => join(out, name));
  }
}
