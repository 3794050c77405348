import { decodeId } from '@snowlease/core';
import type { Database } from '../database/database.js';
import {
  CLASH_ADVICE,
  describeClashes,
  leadsClock,
  mintersOf,
  MOVED_ADVICE,
  type PlacedMinter,
} from '../minting/survey.js';
import { fail, ok, warn, type Finding } from './finding.js';
import { checkProof, mintedIdOf, type Proof } from './proof.js';
import { subjectOf, type ShardSurvey } from './shards.js';

const installAdvice = (minter?: PlacedMinter) =>
  `Run "snowlease install"${minter?.remote ? ' with --lease-url' : ''} there.`;

/** `database` is the first URL's. Where no database mints, there are no findings. */
export async function checkMinting(
  database: Database,
  surveys: readonly ShardSurvey[],
  namespace: string,
  leases: 'read' | 'missing' | 'hidden',
): Promise<Finding[]> {
  const minters = mintersOf(surveys, namespace);
  const claims =
    leases === 'read'
      ? (await database.minting.claims()).filter((claim) => claim.namespace === namespace)
      : [];
  const findings = describeClashes(minters).map((message) => fail('minting', message, CLASH_ADVICE));

  for (const minter of minters) {
    const isOwnTableGone = leases === 'missing' && minter.url === 1 && !minter.remote;
    const isHeld =
      leases === 'read' || isOwnTableGone
        ? claims.some(({ node, token }) => node === minter.node && token === minter.token)
        : undefined;
    findings.push(
      ...checkMinter(subjectOf(surveys, minter.url), minter, surveys[minter.url - 1]?.proof, isHeld),
    );
  }
  for (const { url, minters: readable, readOnly, proof } of surveys) {
    const subject = subjectOf(surveys, url);
    if (readable?.some((minter) => minter.namespace === namespace)) {
      const message = `${subject} is read-only, so it was not shown to mint.`;
      if (readOnly) findings.push(warn('minting', message, "Give its primary's URL."));
    } else if (!readable) {
      const message = `${subject} does not let this user see whether it holds a node.`;
      const advice = 'Grant SELECT on snowlease_minter and snowlease_counter, and run doctor again.';
      if (proof?.call.status === 'failed') findings.push(...checkProof(subject, proof, installAdvice()));
      else if (proof || url > 1 || claims.length > 0) findings.push(warn('minting', message, advice));
    } else if (proof) {
      const message = `${subject} has the function or the triggers that mint, but no record of a node.`;
      findings.push(fail('minting', message, `${installAdvice()} A shard needs --lease-url.`));
    } else if (url > 1) {
      findings.push(ok('minting', `${subject} holds no node in "${namespace}".`));
    }
  }
  const seen = surveys.flatMap((survey) => survey.minters ?? []);
  const unseen = claims.filter(
    ({ token, isRetired }) => !isRetired && !seen.some((minter) => minter.token === token),
  );
  // A database that hides its node may be the holder, and has a finding already.
  const isExplained = unseen.length <= surveys.filter((survey) => !survey.minters).length;
  return isExplained
    ? findings
    : [
        ...findings,
        warnOfUnseen(
          database,
          namespace,
          unseen.map(({ node }) => node),
        ),
      ];
}

/** A node that is retired keeps its token and its reservation, so the advice is safe even if the database still mints. */
function warnOfUnseen(database: Database, namespace: string, nodes: number[]): Finding {
  const retire = (node: number) =>
    `UPDATE ${database.table('snowlease_worker')} SET holder = NULL WHERE namespace = '${namespace}' AND node = ${node}`;
  return warn(
    'minting',
    `Held for databases that were not checked: node ${nodes.join(', ')}.`,
    'Add a --url for each. If one is gone for good, retire its node, which stays reserved:',
    nodes.map(retire),
  );
}

/** `isHeld` is undefined if the first URL's lease table cannot say. */
function checkMinter(
  subject: string,
  minter: PlacedMinter,
  proof: Proof | undefined,
  isHeld: boolean | undefined,
): Finding[] {
  const [has, install] = [`${subject} has node ${minter.node}`, installAdvice(minter)];
  if (minter.leadMs === null) {
    const message = `${has}, but its counter is missing or unset, so every insert that needs an ID fails.`;
    return [fail('minting', message, install)];
  }
  if (minter.origin === 'copy') {
    const effect = minter.isOutdated ? 'their IDs can repeat' : 'every insert that needs an ID fails';
    const message = `${has}, but is a copy of "${minter.originalName}", whose node that is. So ${effect}.`;
    return [fail('minting', message, `${install} If the original is gone for good, add --keep-node.`)];
  }
  const id = mintedIdOf(proof);
  const findings = [
    // The trial would only fail for the same reason.
    ...(proof && !minter.isCounterAltered ? checkProof(subject, proof, install) : []),
    ...checkInstallation(has, minter, id),
    ...checkLease(has, minter, isHeld),
  ];
  if (findings.length > 0 || id === undefined) return findings;
  const mints = `${subject} mints with node ${minter.node}, which is held for it`;
  return [ok('minting', `${mints}. It minted ${id} as a trial, and its counter keeps to the clock.`)];
}

function checkInstallation(has: string, minter: PlacedMinter, id: bigint | undefined): Finding[] {
  const findings: Finding[] = [];
  const install = installAdvice(minter);
  if (id !== undefined && decodeId(id, minter.layout).node !== minter.node) {
    const advice = 'Run "snowlease uninstall" there, and install again.';
    findings.push(fail('minting', `${has}, but minted ${id}, which has another.`, advice));
  }
  if (minter.isCounterAltered) {
    const message = `${has}, but its counter was altered: it must be a logged sequence with CACHE 1, or on MySQL an InnoDB table.`;
    findings.push(fail('minting', message, install));
  }
  if (minter.origin === 'elsewhere') {
    const message = `${has}, but is not the database that took it: it is a copy, a restore or a promoted replica.`;
    findings.push(warn('minting', message, MOVED_ADVICE));
  }
  if (minter.origin === 'unrecorded' || minter.isOutdated) {
    const message = `${has}, as an earlier release installed it. A copy of it would mint with that node too.`;
    findings.push(warn('minting', message, install));
  }
  if (leadsClock(minter)) {
    const advice =
      "IDs stay unique, but carry a later time until the clock catches up. Check the database's time service, and never lower the counter.";
    findings.push(warn('minting', `${has}, and its counter leads its clock by ${minter.leadMs} ms.`, advice));
  }
  return findings;
}

function checkLease(has: string, minter: PlacedMinter, isHeld: boolean | undefined): Finding[] {
  if (isHeld) return [];
  if (isHeld === undefined) {
    const advice = 'Give the database with the lease table as the first --url, as a user who may read it.';
    return [warn('minting', `${has}, which was not checked against the lease table.`, advice)];
  }
  if (minter.remote || minter.url === 1) {
    const message = `${has}, which the lease table does not hold for it. A process can take that node, and repeat IDs.`;
    return [fail('minting', message, installAdvice(minter))];
  }
  const message = `${has} from a lease table of its own, so a process that uses the first can take it too.`;
  const advice =
    'Unless each lease table has datacenters of its own, run "snowlease install" there with --lease-url.';
  return [warn('minting', message, advice)];
}
