import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { blocksIn } from '../../docs/blocks.ts';
import type { TestDatabase } from '../../support/databases.ts';

/**
 * One version of a small service, over `customers (id, name)` and `orders (id, customer_id, label)`. Each order's
 * label is the name of the customer that it was meant for.
 */
export interface Service {
  /** Stores the customers, and then an order for each under the ID that the ORM reported. */
  signUp(names: string[]): Promise<void>;
  /** Loads the newest customers, whichever version stored them, and stores an order for each. Returns how many. */
  reorder(): Promise<number>;
  close(): Promise<unknown>;
}

export interface Context {
  database: TestDatabase;
  /** For the files that a test writes. It is inside the workspace, so they can import the ORMs. */
  folder: string;
  /** The code blocks in one language under a step of PLAN.md. */
  blocks: (step: number, language: string) => string[];
}

/** An application's versions: before the move, and then as steps 2 and 4 of PLAN.md leave it. */
export type Version = 0 | 2 | 4;

export interface Application {
  createSchema(): Promise<unknown>;
  start(version: Version): Promise<Service>;
  /** Runs what is pending in a folder of migrations. */
  migrate(migrations: string): Promise<void>;
  /** What the ORM's own diff would change, or undefined if it cannot be run here. */
  drift(version: Version): Promise<string[] | undefined>;
}

export function blocksOfStep(plan: string, step: number, language: string): string[] {
  return blocksIn(
    plan.split(/^## /m).find((section) => section.startsWith(`Step ${step}.`))!,
    language,
  );
}

/** The lines under `// table` in a block of a model's lines. */
export function linesOf(block: string, table: string): string {
  return block.split(`// ${table}\n`)[1]!.split(/^\/\/ /m)[0]!;
}

export function save(folder: string, name: string, text: string): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}
