// All that would stop a move. `plan` prints it, and the other steps refuse by it.
import type { Site } from '../../cluster/site.js';
import { describeError } from '../../exit.js';
import { shardSql } from '../guard-body.js';
import { mintingFindings } from '../minting.js';
import type { Move } from '../move.js';
import { settle, stop, type Finding } from './finding.js';
import { keyFindings } from './keys.js';
import { surveyRows, type Survey } from './rows.js';
import { firingTriggers, leftOutTables, unlikeTables } from './tables.js';

/** The checks that read no rows. */
export async function reviewSchema(move: Move): Promise<Finding[]> {
  move.progress.start('Checking the schemas');
  const findings = keyFindings(move);
  for (const site of move.sites) {
    findings.push(...unlikeTables(move, site), ...(await move.dialect.obstacles(move, site)));
    findings.push(...(await reviewWrites(move, site)));
  }
  for (const site of move.old) findings.push(...(await checkShardOf(move, site)));
  return settle([...findings, ...(await mintingFindings(move))], move.plan.accepted);
}

export async function reviewAll(move: Move): Promise<Survey> {
  const findings = await reviewSchema(move);
  // Rows can be read and compared only in tables that are alike and open to the user.
  const isReadable =
    move.sites.every((site) => unlikeTables(move, site).length === 0) &&
    findings.every(({ check }) => check !== 'right');
  const survey = isReadable ? await surveyRows(move) : { findings: [], counts: [], seeded: [] };
  return { ...survey, findings: [...findings, ...survey.findings] };
}

/** What the move's inserts and deletes in one database would do besides. */
export async function reviewWrites(move: Move, site: Site): Promise<Finding[]> {
  if (!move.old.includes(site)) return firingTriggers(move, site, ['INSERT', 'DELETE']);
  const triggers = await firingTriggers(move, site, ['DELETE']);
  return [...leftOutTables(move, site), ...triggers, ...(await move.dialect.consumers(move, site))];
}

/** The guards route with the database's function, and the copy with `shardOf`. They must agree. */
async function checkShardOf(move: Move, site: Site): Promise<Finding[]> {
  const samples = Array.from({ length: 32 }, (_, index) => BigInt(index + 1) * 1_000_000_007n);
  const columns = samples.map((id, index) => `${shardSql(move, site, String(id))} AS s${index}`);
  const advice = 'Run "snowlease install" on each old database, with --lease-url for all but the first.';
  try {
    const [row] = await site.database.run(`SELECT ${columns.join(', ')}`);
    if (samples.every((id, index) => Number(row![`s${index}`]) === move.homeOf(id))) return [];
    return [stop('install', `In ${site.label}, shard_of follows another layout. ${advice}`)];
  } catch (error) {
    if (site.database.sql.classify(error) === undefined) throw error;
    return [
      stop(
        'install',
        `The guards need shard_of, which ${site.label} cannot run (${describeError(error)}). ${advice}`,
      ),
    ];
  }
}
