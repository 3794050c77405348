// Whether a database really mints: what came of the trials, and the findings that follow.
import { labelOf, type FilledColumn } from '@snowlease/core/internal';
import type { Database } from '../database/database.js';
import type { Survey } from '../minting/survey.js';
import {
  ERRNO,
  maySeeTriggers,
  tryCall,
  tryColumn,
  type CallTrial,
  type ColumnTrial,
} from '../minting/trial.js';
import { fail, warn, type Finding } from './finding.js';

export interface Proof {
  readonly call: CallTrial;
  /** Empty unless the call passed, since every column would fail with it. */
  readonly columns: readonly { readonly column: FilledColumn; readonly trial: ColumnTrial }[];
  readonly hidesTriggers: boolean;
}

/** Undefined where this user sees no sign of minting, and on a read-only server, which an administrator could write to. */
export async function prove(
  database: Database,
  namespace: string,
  { minters, readOnly }: Survey,
  filled: readonly FilledColumn[],
): Promise<Proof | undefined> {
  const { minting } = database;
  const hasNode = minters?.some((minter) => minter.namespace === namespace);
  if (readOnly || !(hasNode || filled.length > 0 || (await minting.hasFunctions(namespace))))
    return undefined;

  const call = await tryCall(database, namespace, 'next_id');
  if (call.status === 'failed') return { call, columns: [], hidesTriggers: false };
  const account = call.status === 'passed' ? await minting.definer(namespace) : undefined;
  const columns = [];
  for (const column of filled) columns.push({ column, trial: await tryColumn(database, column, account) });
  return { call, columns, hidesTriggers: filled.length === 0 && !(await maySeeTriggers(database)) };
}

/** The ID that the database minted in the trial. */
export function mintedIdOf(proof: Proof | undefined): bigint | undefined {
  return proof?.call.status === 'passed' ? BigInt(proof.call.value) : undefined;
}

/** The columns that were shown to get an ID. */
export function filledColumnsOf(proof: Proof | undefined): FilledColumn[] {
  if (proof?.call.status !== 'passed') return [];
  return proof.columns.flatMap(({ column, trial }) => (trial.status === 'passed' ? column : []));
}

/** `install` is the advice that repairs this database. There are no findings if every trial passed. */
export function checkProof(
  subject: string,
  { call, columns, hidesTriggers }: Proof,
  install: string,
): Finding[] {
  const retry = 'Run doctor again, as an administrator if a grant is lacking.';
  const findings: Finding[] = [];
  if (call.status === 'failed') {
    findings.push(fail('minting', `${subject} cannot mint (${call.reason}).`, install));
  } else if (call.status === 'untried') {
    const advice =
      call.errno === ERRNO.routineDenied ? 'Grant EXECUTE on the database, and run doctor again.' : retry;
    findings.push(warn('minting', `${subject} was not shown to mint (${call.reason}).`, advice));
  } else if (hidesTriggers) {
    const message = `${subject} minted an ID, but shows this user no trigger, so no column was tried.`;
    findings.push(warn('minting', message, 'Run doctor as a user with the TRIGGER privilege too.'));
  }
  for (const { column, trial } of columns) {
    if (trial.status === 'failed') {
      findings.push(
        fail('minting', `${subject} does not fill ${labelOf(column)} (${trial.reason}).`, install),
      );
    } else if (trial.status === 'untried') {
      findings.push(
        warn('minting', `${subject} was not shown to fill ${labelOf(column)} (${trial.reason}).`, retry),
      );
    }
  }
  return findings;
}
