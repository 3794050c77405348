// What a person has decided about each doubt. It is a file beside the application's code, so that it is reviewed
// with that code, and holds for every copy of the database.
import { readFile, writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { columnNames, findColumn, type ColumnName } from '../catalog/column-name.js';
import { columnLabel, type Catalog, type Column } from '../catalog/model.js';
import { describeError, usageError } from '../exit.js';

export const DECISIONS_FILE = 'snowlease-decisions.json';

export interface DecisionOptions {
  decisions: string;
}

/** A column that holds none of these keys may hold the next one that moves, so a decision is for its keys alone. */
interface Entry {
  keys: string[];
  also: string[];
  ignore: string[];
}

export function addDecisionsOption(command: Command): Command {
  return command.option(
    '--decisions <file>',
    "the file that keeps plan's --also and --ignore",
    DECISIONS_FILE,
  );
}

export class Decisions {
  readonly #path: string;
  readonly #entries: Entry[];
  #isChanged = false;

  private constructor(path: string, entries: Entry[]) {
    this.#path = path;
    this.#entries = entries;
  }

  /** With no file, nothing has been decided. */
  static async read(path: string): Promise<Decisions> {
    try {
      // Unlike a Buffer, the decoder drops a byte order mark.
      const text = new TextDecoder().decode(await readFile(path));
      const parsed: unknown = JSON.parse(text.trim() || '[]');
      if (Array.isArray(parsed) && parsed.every(isEntry)) return new Decisions(path, parsed);
      throw new Error('expected a list of { "keys": […], "also": […], "ignore": […] }');
    } catch (error) {
      if (error instanceof Error && 'code' in error && error.code === 'ENOENT')
        return new Decisions(path, []);
      throw usageError(`The decisions in ${path} cannot be read (${describeError(error)}).`);
    }
  }

  /** The columns that were said to hold any of these keys, less those that have been dropped since. */
  holdersOf({ tables }: Catalog, keys: readonly Column[]): Column[] {
    const labels = new Set(keys.map(columnLabel));
    const entries = this.#entries.filter((entry) => entry.keys.some((key) => labels.has(key)));
    return this.columnNames(entries).flatMap((name) => findColumn(tables, name) ?? []);
  }

  /** What was given to `--also`. */
  columnNames(entries = this.#entries): ColumnName[] {
    const parse = columnNames(`"also" in ${this.#path}`);
    return entries.flatMap(({ also }) => also.flatMap((label) => parse(label)));
  }

  /** Whether the subject was ignored for every one of these keys. */
  ignores(subject: string, keys: readonly Column[]): boolean {
    const entries = this.#entries.filter(({ ignore }) => ignore.some((each) => isSameSubject(each, subject)));
    const covered = new Set(entries.flatMap((entry) => entry.keys));
    return entries.length > 0 && keys.every((key) => covered.has(columnLabel(key)));
  }

  /** It replaces an earlier decision on the subject for these keys. */
  decide(choice: 'also' | 'ignore', subject: string, keys: readonly Column[]): void {
    const labels = keys.map(columnLabel).sort();
    const others = (subjects: string[]) => subjects.filter((each) => !isSameSubject(each, subject));
    for (const entry of this.#entries.filter((each) => each.keys.every((key) => labels.includes(key)))) {
      Object.assign(entry, { also: others(entry.also), ignore: others(entry.ignore) });
    }
    const found = this.#entries.find((each) => each.keys.join() === labels.join());
    const entry = found ?? { keys: labels, also: [], ignore: [] };
    if (!found) this.#entries.push(entry);
    entry[choice] = [...entry[choice], subject].sort();
    this.#isChanged = true;
  }

  async save(): Promise<void> {
    if (!this.#isChanged) return;
    await writeFile(this.#path, `${JSON.stringify(this.#entries, undefined, 2)}\n`).catch(
      (error: unknown) => {
        throw usageError(`The decisions cannot be written to ${this.#path} (${describeError(error)}).`);
      },
    );
  }
}

export function isSameSubject(a: string, b: string): boolean {
  const plain = (text: string) => text.trim().replace(/\s+/g, ' ').toLowerCase();
  return plain(a) === plain(b);
}

function isEntry(value: unknown): value is Entry {
  const isTexts = (list: unknown) => Array.isArray(list) && list.every((item) => typeof item === 'string');
  return ['keys', 'also', 'ignore'].every((name) => isTexts(Reflect.get(Object(value), name)));
}
