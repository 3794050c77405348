// What an install must replace. It creates whatever is missing in any case, but MySQL keeps a function or a trigger
// that exists, and each runs as the account that made it.
import {
  labelOf,
  sqlDialects,
  type FilledColumn,
  type MintedColumn,
  type ObjectName,
} from '@snowlease/core/internal';
import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';
import { note } from '../output.js';
import { asWanted, isColumn, mergeColumns, type Installed } from './installed.js';
import { ERRNO, quoteAccount, tryCall, tryColumn, type CallTrial } from './trial.js';

/** MySQL's functions, each with arguments that it takes. */
const FUNCTIONS: [ObjectName, string][] = [
  ['next_id', ''],
  ['next_shard_id', '0'],
  ['id_time', '1'],
  ['min_id', 'NOW()'],
  ['shard_of', '1, 1'],
];

export interface Repairs {
  /** The wanted columns, and those that must be done again. */
  readonly columns: MintedColumn[];
  readonly upgrade: boolean;
  readonly brokenFunctions: ObjectName[];
  /** To run after the install's own statements. */
  readonly statements: string[];
}

export async function findRepairs(
  database: Database,
  namespace: string,
  installed: Installed,
  wanted: readonly MintedColumn[],
): Promise<Repairs> {
  const isMysql = database.dialect === 'mysql';
  // PostgreSQL replaces the functions in every install. MySQL must drop them first, so it does that only when it must.
  const upgrade = isMysql && (await database.minting.isOutdated(namespace));
  const brokenFunctions: ObjectName[] = [];
  for (const [name, args] of isMysql && installed.hasFunctions ? FUNCTIONS : []) {
    const trial = await tryCall(database, namespace, name, args);
    // An earlier release may have put its function back over a counter that it cannot read.
    const isUnusable = upgrade && name === 'next_id' && trial.status === 'failed';
    if (isUnusable || isAccountAtFault(trial)) brokenFunctions.push(name);
  }

  const isSuspect = !installed.hasFunctions || brokenFunctions.length > 0;
  const account = isSuspect ? undefined : await database.minting.definer(namespace);
  const [broken, orphans]: [FilledColumn[], FilledColumn[]] = [[], []];
  for (const column of installed.columns) {
    const trial = await tryColumn(database, column, account);
    if (
      trial.status === 'failed' &&
      trial.errno === ERRNO.unknownColumn &&
      (await isGone(database, column))
    ) {
      orphans.push(column);
    } else if (
      trial.status === 'failed' ||
      (trial.status === 'untried' && isSuspect) ||
      column.ignoresOwner
    ) {
      broken.push(column);
    }
  }

  const again = (upgrade ? installed.columns : broken).filter(
    (old) => !orphans.includes(old) && !wanted.some((each) => isColumn(old, each)),
  );
  const columns = mergeColumns([...wanted, ...again.map(asWanted)], installed.columns).map((column) => ({
    ...column,
    isBroken: broken.some((old) => isColumn(old, column)),
  }));
  const replaced = new Set<ObjectName>(upgrade ? ['next_id', ...brokenFunctions] : brokenFunctions);
  const statements = orphans.map((orphan) => dropOrphan(database, orphan, wanted));
  for (const name of replaced) statements.push(...(await grantsOn(database, namespace, name)));
  return { columns, upgrade, brokenFunctions, statements };
}

/** The account is gone, or lacks a grant. No one can call such a function, so dropping it stops no writer. */
function isAccountAtFault(trial: CallTrial): boolean {
  if (trial.status !== 'failed') return false;
  const failure = sqlDialects.mysql.classify(trial);
  const errors: unknown[] = [ERRNO.noDefiner, ERRNO.routineDenied];
  return failure === 'denied' || failure === 'login' || errors.includes(trial.errno);
}

/** An unknown column may also be the owner. */
async function isGone(database: Database, { schema, table, column }: FilledColumn): Promise<boolean> {
  const rows = await database.select(
    'SELECT 1 FROM information_schema.columns WHERE table_schema = ? AND table_name = ? AND column_name = ?',
    [schema, table, column],
  );
  return rows.length === 0;
}

/** With no trigger in its place, an insert could store 0 as the key. */
function dropOrphan(database: Database, orphan: FilledColumn, wanted: readonly MintedColumn[]): string {
  const drop = `DROP TRIGGER IF EXISTS ${database.quote(orphan.schema, orphan.trigger)}`;
  if (wanted.some((each) => isColumn(orphan, { ...each, column: orphan.column }))) return drop;
  throw usageError(
    `${labelOf(orphan)} no longer exists, and its trigger fails every insert. Give its new name as --column, or run: ${drop}`,
  );
}

/** MySQL forgets the grants on a function that is dropped. These statements make them again. */
async function grantsOn(database: Database, namespace: string, object: ObjectName): Promise<string[]> {
  const name = database.minting.nameOf(namespace, object);
  const rows = await database
    .run(
      `SELECT user AS user, host AS host FROM mysql.procs_priv WHERE db = COALESCE(?, DATABASE()) AND routine_name = ?
         AND FIND_IN_SET('Execute', proc_priv) AND CONCAT(user, '@', host) <> CURRENT_USER()`,
      [database.leaseSchema ?? null, name],
    )
    .catch(async (error: unknown) => {
      if (database.errorCode(error) !== 'STORE_DENIED') throw error;
      await note(
        `${name}() is being replaced. If a user had EXECUTE on that function alone, grant it again.`,
      );
      return [];
    });
  return rows.map(
    ({ user, host }) =>
      `GRANT EXECUTE ON FUNCTION ${database.quote(database.leaseSchema, name)} TO ${quoteAccount(database, String(user), String(host))}`,
  );
}
