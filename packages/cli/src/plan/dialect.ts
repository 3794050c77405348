import type { Column } from '../catalog/model.js';
import type { Database } from '../database/database.js';
import type { Paragraphs } from './markdown.js';
import type { Orm } from './orms/orm.js';
import type { Plan, Steps } from './plan.js';
import type { Doubt } from './review.js';

/** All that a plan does in a way of its own on each database. */
export interface PlanDialect {
  steps(database: Database, plan: Plan): Promise<Steps>;
  /** Why this database could not fill the key, as the end of a sentence about it. */
  unfitKey?(key: Column): string | undefined;
  /** The shell command that runs a file with the server's own client. */
  clientCommand(file: string): string;
  /** A statement with its ending, as that client reads it. */
  endStatement(this: void, sql: string): string;
  notes(contents: Contents): Notes;
}

/** What PLAN.md is written from. */
export interface Contents {
  readonly plan: Plan;
  readonly steps: Steps;
  readonly doubts: readonly Doubt[];
  readonly orm: Orm | undefined;
}

/** The parts of PLAN.md that differ between databases. */
export interface Notes {
  /** The earliest step whose version of the application still works after the last one. */
  readonly lastWayBack: number;
  readonly afterDoubts: Paragraphs;
  /** Introduces the list of what the widening drops and restores. */
  readonly restoring: string;
  readonly afterWidening: Paragraphs;
  readonly onlineTools: string;
  /** What writers must have stopped doing before the switch. */
  readonly conditions: readonly string[];
  /** What the switch does to a table, as a verb and its object. */
  readonly switchAction: string;
  readonly afterSwitch: Paragraphs;
  readonly beforeFinish: Paragraphs;
  readonly finishing: string;
  readonly afterKeptCounters: Paragraphs;
}
