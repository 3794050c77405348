import { shardOf, type Layout } from '@snowlease/core';
import { labelOf, type FilledColumn, type ShardPlace } from '@snowlease/core/internal';
import type { Database } from '../database/database.js';
import { describePlace } from '../minting/installed.js';
import { mintersOf, survey, type Survey } from '../minting/survey.js';
import { readMoveState, type MoveState } from '../move-state.js';
import { fail, ok, warn, type Finding } from './finding.js';
import { mintedIdOf, prove, type Proof } from './proof.js';

/** Stands for what this user may not read. */
const HIDDEN = 'hidden';

export interface ShardSurvey extends Survey {
  readonly place: ShardPlace | undefined | typeof HIDDEN;
  readonly move: MoveState | undefined | typeof HIDDEN;
  readonly isUnrouted: boolean;
  readonly columns: readonly FilledColumn[];
  readonly proof: Proof | undefined;
}

export async function surveyShard(database: Database, url: number, namespace: string): Promise<ShardSurvey> {
  const hidden = (error: unknown): typeof HIDDEN => {
    if (database.errorCode(error) === 'STORE_DENIED') return HIDDEN;
    throw database.readError(error);
  };
  const found = await survey(database, url);
  const mints = found.minters?.some((minter) => minter.namespace === namespace) ?? false;
  const columns = await database.minting.columns(namespace).catch(hidden);
  const filled = columns === HIDDEN ? [] : columns;
  return {
    ...found,
    move: await readMoveState(database).catch(hidden),
    place: mints ? await database.minting.place(namespace).catch(hidden) : undefined,
    isUnrouted: mints && (await database.minting.isOutdated(namespace)),
    columns: filled,
    proof: await prove(database, namespace, found, filled),
  };
}

export const subjectOf = (surveys: readonly Survey[], url: number) =>
  surveys.length > 1 ? `The database at URL ${url}` : 'The database';

/** MySQL denies a table that does not exist too, so a record that is hidden is no sign of a move. */
export function checkMoves(surveys: readonly ShardSurvey[]): Finding[] {
  return surveys.flatMap(({ url, move }) => {
    if (!move || move === HIDDEN) return [];
    const message = surveys.length > 1 ? `URL ${url}: ${move.summary}` : move.summary;
    return move.isPauseAbandoned
      ? fail('move', `${message} The rows that move refuse writes.`, move.advice)
      : ok('move', `${message} ${move.advice}`);
  });
}

/** Whether each database that mints makes IDs that route to itself. */
export function checkPlaces(surveys: readonly ShardSurvey[], namespace: string): Finding[] {
  const minters = mintersOf(surveys, namespace).map(({ url, remote, layout }) => ({
    remote,
    layout,
    ...surveys[url - 1]!,
  }));
  const placed = minters.flatMap(({ url, place }) => (place && place !== HIDDEN ? { url, ...place } : []));
  const tell = 'Run "snowlease install" there with --shard and --shards';
  const findings = compare(
    placed,
    surveys.some(({ move }) => move && move !== HIDDEN),
    `${tell}.`,
  );

  for (const minter of minters) {
    const { url, remote, place, columns } = minter;
    const subject = subjectOf(surveys, url);
    for (const column of columns.filter(({ ignoresOwner }) => ignoresOwner)) {
      const message = `${subject} gives ${labelOf(column)} a default, so new IDs do not get the shard of ${column.owner}.`;
      findings.push(
        fail(
          'shards',
          message,
          'Take the default out of the ORM\'s schema, and run "snowlease install" there.',
        ),
      );
    }
    if (place && place !== HIDDEN) {
      findings.push(...checkPlace(subject, place, minter));
    } else if (!remote && minters.length === 1) {
      continue;
    } else if (place === HIDDEN) {
      const advice = 'Grant SELECT on snowlease_shard, and run doctor again.';
      findings.push(
        warn('shards', `${subject} does not let this user see which shard it mints for.`, advice),
      );
    } else {
      // Databases that share a namespace need not be shards, unless one of them says so.
      const report = placed.some(({ shards }) => shards > 1) ? fail : warn;
      const message = `${subject} does not know which shard it is, so its IDs route to any.`;
      findings.push(report('shards', message, `${tell}, or with --shard 0 --shards 1 if it is no shard.`));
    }
  }
  return findings;
}

function checkPlace(
  subject: string,
  place: ShardPlace,
  { isUnrouted, columns, proof, layout }: ShardSurvey & { layout: Layout },
): Finding[] {
  const label = describePlace(place);
  if (isUnrouted) {
    const message = `${subject} is ${label}, but its next_id() is an earlier release's, whose IDs route to any shard.`;
    return [fail('shards', message, 'Run "snowlease install" there.')];
  }
  const parts = new Set(columns.map(({ part = 0 }) => part));
  if (parts.size > 0 && (parts.size !== place.tablesPerDatabase || Math.max(...parts) >= parts.size)) {
    const message = `${subject} is ${label}, but its columns do not mint for just those.`;
    const advice = 'Run "snowlease install" there with --tables-per-database, and {n} in each --column.';
    return [fail('shards', message, advice)];
  }
  // Without an ID there is a finding under `minting`.
  const id = mintedIdOf(proof);
  if (id === undefined) return [];
  if (shardOf(id, place.shards, layout) === place.shard)
    return [ok('shards', `${subject} mints for ${label}.`)];
  const message = `${subject} is ${label}, but minted ${id}, which routes elsewhere.`;
  return [fail('shards', message, 'Run "snowlease install" there with --shard and --shards.')];
}

function compare(
  placed: readonly (ShardPlace & { url: number })[],
  isMoving: boolean,
  advice: string,
): Finding[] {
  // One shard of one is no shard, unless it is the first that the others lack.
  const lacksFirst = !placed.some(({ shard, shards }) => shard === 0 && shards > 1);
  const members = placed.some(({ shards }) => shards > 1)
    ? placed.filter(({ shards }) => shards > 1 || lacksFirst)
    : [];
  // During a move, a new shard knows the new number before the old ones do.
  const countsDiffer = !isMoving && new Set(members.map(({ shards }) => shards)).size > 1;
  if (!countsDiffer && new Set(members.map(({ shard }) => shard)).size === members.length) return [];
  const list = members.map((member) => `URL ${member.url} mints for ${describePlace(member)}`).join(', ');
  return [fail('shards', `The databases disagree, so some of their IDs route elsewhere: ${list}.`, advice)];
}
