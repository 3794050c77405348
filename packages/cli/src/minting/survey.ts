// What `doctor` and `workers` learn about the databases that mint.
import { SnowleaseError } from '@snowlease/core';
import type { Minter } from '@snowlease/core/internal';
import { withDatabase, type Database } from '../database/database.js';
import type { Target } from '../database/target.js';

/** The default of `clockToleranceMs`. A bulk load leads by less, and a clock that stepped back by more. */
const LEAD_TOLERANCE_MS = 2000;

export interface Survey {
  /** The place of the database's URL among those given, from 1. A URL itself may hold a password. */
  readonly url: number;
  readonly identity: string;
  readonly readOnly: boolean;
  /** Undefined if this user may not read them. */
  readonly minters: readonly Minter[] | undefined;
}

export interface PlacedMinter extends Minter {
  readonly url: number;
}

export async function survey(database: Database, url: number): Promise<Survey> {
  const rethrow = (error: unknown) => Promise.reject(database.readError(error));
  const server = await database.minting.server().catch(rethrow);
  const minters = await database.minting.minters().catch((error: unknown) => {
    return database.readError(error).code === 'STORE_DENIED' ? undefined : rethrow(error);
  });
  return { url, ...server, minters };
}

/** The databases after the first. */
export async function surveyShards<Result>(
  targets: readonly Target[],
  read: (database: Database, url: number) => Promise<Result>,
): Promise<Result[]> {
  const surveys: Result[] = [];
  for (const [index, target] of targets.entries()) {
    const url = index + 2;
    surveys.push(
      await withDatabase(target, (database) => read(database, url)).catch((error: unknown) => {
        throw error instanceof SnowleaseError
          ? new SnowleaseError(error.code, `URL ${url}: ${error.message}`)
          : error;
      }),
    );
  }
  return surveys;
}

/** A replica has its primary's node but cannot mint, and a database that was given twice counts once. */
export function mintersOf(surveys: readonly Survey[], namespace: string | undefined): PlacedMinter[] {
  return surveys
    .filter(
      ({ identity, readOnly }, index) =>
        !readOnly && surveys.findIndex((other) => other.identity === identity) === index,
    )
    .flatMap(({ url, minters = [] }) => minters.map((minter) => ({ ...minter, url })))
    .filter((minter) => namespace === undefined || minter.namespace === namespace);
}

/** For each node that several databases mint with, a sentence that names them. */
export function describeClashes(minters: readonly PlacedMinter[]): string[] {
  return minters.flatMap((minter) => {
    const { namespace, node } = minter;
    const same = minters.filter((other) => other.namespace === namespace && other.node === node);
    if (same.length === 1 || same[0] !== minter) return [];
    const urls = new Intl.ListFormat('en').format(same.map(({ url }) => String(url)));
    return `The databases at URLs ${urls} mint with one node, ${node} of "${namespace}", so their IDs can repeat.`;
  });
}

export const CLASH_ADVICE =
  'On each copy, run "snowlease install --new-node", with the database of the true lease table as --lease-url.';

export const MOVED_ADVICE =
  'If the original still takes writes, run "snowlease install" here, with the database of the true lease table as ' +
  '--lease-url. If it is gone for good, as after a failover, run "snowlease install --keep-node".';

export function leadsClock({ leadMs }: Minter): boolean {
  return leadMs !== null && leadMs > LEAD_TOLERANCE_MS;
}
