import type { Database } from '../database/database.js';
import {
  CLASH_ADVICE,
  describeClashes,
  leadsClock,
  mintersOf,
  MOVED_ADVICE,
  type PlacedMinter,
  type Survey,
} from '../minting/survey.js';
import { fail, ok, warn, type Finding } from './finding.js';

/** `database` is the first URL's. Where no database mints, there are no findings. */
export async function checkMinting(
  database: Database,
  surveys: readonly Survey[],
  namespace: string,
  leases: 'read' | 'missing' | 'hidden',
): Promise<Finding[]> {
  const minters = mintersOf(surveys, namespace);
  const claims =
    leases === 'read'
      ? (await database.minting.claims()).filter((claim) => claim.namespace === namespace)
      : [];
  const subject = (url: number) => (surveys.length > 1 ? `The database at URL ${url}` : 'The database');
  const findings = describeClashes(minters).map((message) => fail('minting', message, CLASH_ADVICE));

  for (const minter of minters) {
    const isOwnTableGone = leases === 'missing' && minter.url === 1 && !minter.remote;
    const isHeld =
      leases === 'read' || isOwnTableGone
        ? claims.some(({ node, token }) => node === minter.node && token === minter.token)
        : undefined;
    findings.push(...checkMinter(`${subject(minter.url)} mints with node ${minter.node}`, minter, isHeld));
  }
  for (const { url, minters: readable, readOnly } of surveys) {
    if (!readable && (url > 1 || claims.length > 0)) {
      const message = `${subject(url)} does not let this user see whether it mints.`;
      findings.push(
        warn(
          'minting',
          message,
          'Grant SELECT on snowlease_minter and snowlease_counter, and run doctor again.',
        ),
      );
    } else if (url > 1 && !readable?.some((minter) => minter.namespace === namespace)) {
      findings.push(ok('minting', `${subject(url)} does not mint.`));
    } else if (url > 1 && readOnly) {
      findings.push(ok('minting', `${subject(url)} is read-only, so it does not mint.`));
    }
  }
  const unseen = claims.filter(({ token }) => !minters.some((minter) => minter.token === token));
  if (unseen.length > 0) {
    const nodes = unseen.map(({ node }) => node).join(', ');
    findings.push(
      ok('minting', `Held for databases that were not checked: node ${nodes}. Add a --url for each.`),
    );
  }
  return findings;
}

/** `isHeld` is undefined if the first URL's lease table cannot say. */
function checkMinter(mints: string, minter: PlacedMinter, isHeld: boolean | undefined): Finding[] {
  const again = `Run "snowlease install"${minter.remote ? ' with --lease-url' : ''} there, which takes a node.`;
  if (minter.leadMs === null) {
    return [
      fail(
        'minting',
        `${mints}, but its counter is missing or unset, so every insert that needs an ID fails.`,
        again,
      ),
    ];
  }
  if (minter.origin === 'copy') {
    const effect = minter.isOutdated ? 'their IDs can repeat' : 'every insert that needs an ID fails';
    const message = `${mints}, but is a copy of "${minter.originalName}", whose node that is. So ${effect}.`;
    return [fail('minting', message, `${again} If the original is gone for good, add --keep-node.`)];
  }
  const findings = checkInstallation(mints, minter);
  if (isHeld === undefined) {
    const advice = 'Give the database with the lease table as the first --url, as a user who may read it.';
    findings.push(warn('minting', `${mints}, which was not checked against the lease table.`, advice));
  } else if (!isHeld && (minter.remote || minter.url === 1)) {
    const message = `${mints}, which the lease table does not hold for it. A process can take that node, and repeat IDs.`;
    findings.push(fail('minting', message, again));
  } else if (!isHeld) {
    const advice =
      'Unless each lease table has datacenters of its own, run "snowlease install" there with --lease-url.';
    findings.push(
      warn(
        'minting',
        `${mints} from a lease table of its own, so a process that uses the first can take it too.`,
        advice,
      ),
    );
  }
  if (leadsClock(minter)) {
    const advice =
      "IDs stay unique, but carry a later time until the clock catches up. Check the database's time service, and never lower the counter.";
    findings.push(
      warn('minting', `${mints}, and its counter leads its clock by ${minter.leadMs} ms.`, advice),
    );
  }
  return findings.length > 0
    ? findings
    : [ok('minting', `${mints}, which is held for it, and its counter keeps to the clock.`)];
}

function checkInstallation(mints: string, minter: PlacedMinter): Finding[] {
  const findings: Finding[] = [];
  const install = `Run "snowlease install"${minter.remote ? ' with --lease-url' : ''} there.`;
  if (minter.isCounterAltered) {
    const message = `${mints}, but its counter was altered: it must be a logged sequence with CACHE 1, or on MySQL an InnoDB table.`;
    findings.push(fail('minting', message, install));
  }
  if (minter.origin === 'elsewhere') {
    const message = `${mints}, but is not the database that took it: it is a copy, a restore or a promoted replica.`;
    findings.push(warn('minting', message, MOVED_ADVICE));
  }
  if (minter.origin === 'unrecorded' || minter.isOutdated) {
    const message = `${mints}, as an earlier release installed it. A copy of it would mint with that node too.`;
    findings.push(warn('minting', message, install));
  }
  return findings;
}
