import type { Column } from '../catalog/model.js';
import type { Database } from '../database/database.js';
import type { Doubt } from '../doubts/doubt.js';
import type { Paragraphs } from '../markdown.js';
import type { Orm } from './orms/orm.js';
import type { Plan, Steps } from './plan.js';
import type { Review } from './review.js';

/** All that a plan does in a way of its own on each database. */
export interface PlanDialect {
  /** `gate` is the message with which the switch must stop, if it must. */
  steps(database: Database, plan: Plan, gate: string | undefined): Promise<Steps>;
  preflight(database: Database, plan: Plan): Promise<Preflight>;
  /** The function says why this database could not fill a key, as the end of a sentence about it. */
  readUnfitKeys?(database: Database): Promise<(key: Column) => string | undefined>;
  /** The shell command that runs a file with the server's own client. */
  clientCommand(file: string): string;
  /** A statement with its ending, as that client reads it. */
  endStatement(this: void, sql: string): string;
  notes(contents: Contents): Notes;
}

export interface Preflight {
  /** A sentence for each right or setting on which a step would fail. */
  readonly faults: readonly string[];
  readonly doubts: readonly Doubt[];
  /** The section "Subscribers and backups" of PLAN.md. */
  readonly notes: Paragraphs;
}

/** What PLAN.md is written from. */
export interface Contents {
  readonly plan: Plan;
  readonly steps: Steps;
  readonly preflight: Preflight;
  readonly review: Review;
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
  /** What writers must have stopped doing before the switch. */
  readonly conditions: readonly string[];
  /** What the switch does to a table, as a verb and its object. */
  readonly switchAction: string;
  readonly afterSwitch: Paragraphs;
  readonly beforeFinish: Paragraphs;
  readonly finishing: string;
  readonly afterKeptCounters: Paragraphs;
}
