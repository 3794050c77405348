// Finds every doubt about a plan, and takes in what a person has decided.
import { findColumn, parseColumnName } from '../catalog/column-name.js';
import { columnLabel, type Column } from '../catalog/model.js';
import type { Database } from '../database/database.js';
import { isSameSubject, type Decisions } from '../doubts/decisions.js';
import { byEvidence, type Doubt } from '../doubts/doubt.js';
import { tableSubject, undeclaredReferences } from '../doubts/references.js';
import { codeInTheWay, narrowingCasts, routineLabel } from '../doubts/stored-code.js';
import { usageError } from '../exit.js';
import { holders, type Plan } from './plan.js';

export interface Review {
  /** The switch refuses to run while there is one. */
  readonly open: readonly Doubt[];
  readonly ignored: readonly Doubt[];
}

export async function findDoubts(database: Database, plan: Plan): Promise<Doubt[]> {
  const { catalog, keys } = plan;
  const scope = { keys, columns: holders(plan) };
  const partitioned = [...plan.columns].filter(({ choosesPartition }) => choosesPartition);
  return [
    ...(await undeclaredReferences(database, catalog, scope)),
    ...narrowingCasts(catalog, scope),
    ...codeInTheWay(catalog, scope),
    ...partitioned.map((column): Doubt => ({
      kind: 'partition',
      subject: `partitions by ${columnLabel(column)}`,
      reason: 'are chosen by range or by list. Make sure that one takes 64-bit values.',
      evidence: 'likely',
    })),
  ];
}

export function settle(
  plan: Plan,
  doubts: readonly Doubt[],
  decisions: Decisions,
  given: { also: readonly Column[]; ignore: readonly string[] },
): Review {
  const ignoredNow = given.ignore.map((text) => subjectNamed(text, plan, doubts));
  for (const column of given.also) {
    const label = columnLabel(column);
    if (ignoredNow.includes(label)) throw usageError(`${label} is given to both --also and --ignore.`);
    decisions.decide('also', label, plan.keys);
  }
  for (const subject of ignoredNow) decisions.decide('ignore', subject, plan.keys);
  const isIgnored = ({ subject }: Doubt) => decisions.ignores(subject, plan.keys);
  return { open: byEvidence(doubts.filter((doubt) => !isIgnored(doubt))), ignored: doubts.filter(isIgnored) };
}

/** Anything that exists may be ignored, since other rows, or doctor as another user, may put it in doubt. */
function subjectNamed(text: string, plan: Plan, doubts: readonly Doubt[]): string {
  const { tables, routines } = plan.catalog;
  const subjects = [
    ...doubts.map(({ subject }) => subject),
    ...routines.map(routineLabel),
    ...tables.map(tableSubject),
  ];
  const column = columnNamed(text, plan);
  const found = column ? columnLabel(column) : subjects.find((subject) => isSameSubject(subject, text));
  if (found !== undefined) return found;
  throw usageError(
    `--ignore ${text} names no doubt, and nothing in the database. Give a subject as PLAN.md prints it.`,
  );
}

export function columnNamed(text: string, { catalog }: Pick<Plan, 'catalog'>): Column | undefined {
  const name = parseColumnName(text);
  return name && findColumn(catalog.tables, name);
}

/** Why the switch must stop, if it must. */
export function gateOf({ open }: Review): string | undefined {
  const [first] = open;
  if (!first) return undefined;
  const others = open.length > 1 ? ` and ${open.length - 1} more` : '';
  return `Settle each doubt in PLAN.md with --also or --ignore and plan again. Still open: ${first.subject}${others}`;
}
