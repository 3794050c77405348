// What every step knows of a move, and where each row goes in it.
import type { Cluster, Part } from '../cluster/cluster.js';
import { ownersFirst } from '../cluster/design.js';
import type { Entry } from '../cluster/rows.js';
import type { Schema } from '../cluster/schema.js';
import type { Site } from '../cluster/site.js';
import type { StoredPlan } from '../cluster/stored-plan.js';
import type { Target } from '../database/target.js';
import type { MoveDialect } from './dialects/dialect.js';
import type { Progress } from './progress.js';
import type { MoveRecord } from './record.js';

export interface Move extends Cluster {
  readonly plan: StoredPlan;
  readonly record: MoveRecord;
  readonly dialect: MoveDialect;
  readonly progress: Progress;
  /** By database, as they are now. */
  readonly schemas: readonly Schema[];
  readonly old: readonly Site[];
  readonly added: readonly Site[];
  /** The first new shard. */
  readonly firstNew: number;
  /** The database with the lease table, if it is not the first. */
  readonly leases: Target | undefined;
}

/** The move cannot go on without harm to a row. Nothing has been lost, and the command exits with 1. */
export class Refusal extends Error {}

/** The parts that give rows, owners first. A reference table is taken from the first database. */
export function sourcesOf({ design, parts, firstNew }: Move): Part[] {
  return ownersFirst(design).flatMap((at) => parts[at]!.slice(0, design[at]!.placement ? firstNew : 1));
}

/** The parts that take a table's rows. */
export function targetsOf({ parts, firstNew, tablesPerDatabase }: Move, { number, table }: Part): Part[] {
  return parts[number]!.slice(firstNew).filter(
    ({ shard }) => table.placement || shard % tablesPerDatabase === 0,
  );
}

export function isNew({ firstNew }: Move, home: number | undefined): home is number {
  return home !== undefined && home >= firstNew;
}

/** Whether a source's entry, read with its home, belongs in this target. */
export function goesTo(target: Part, { home }: Entry): boolean {
  return !target.table.placement || home === target.shard;
}

/** What the move would part this entry from, as the end of a sentence. It must have been read with its ties. */
export function partedFrom(move: Move, { home, ties }: Entry): string | undefined {
  const tie = ties.find((other) => other.home !== home && (isNew(move, home) || isNew(move, other.home)));
  if (!tie) return undefined;
  if (!tie.link) return 'another row with the same key';
  return `its row of ${move.design[tie.link.parent]!.label} (${tie.link.name})`;
}

/** Runs `work` inside a transaction on each of the sites. */
export function onAll<Result>(
  [first, ...others]: readonly Site[],
  kind: 'snapshot' | 'write',
  work: () => Promise<Result>,
): Promise<Result> {
  return first ? first[kind](() => onAll(others, kind, work)) : work();
}
