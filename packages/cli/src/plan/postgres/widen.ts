import { tableLabel, type Column, type Table } from '../../catalog/model.js';
import { inSnapshot } from '../../catalog/postgres.js';
import type { Database } from '../../database/database.js';
import { usageError } from '../../exit.js';
import type { Plan, Widening } from '../plan.js';
import type { Script } from '../script.js';
import { dependentsSql } from './dependents.js';
import { chooseOnline, describeObstacles, rewritten } from './online/choose.js';
import { largeTableNotes } from './online/notes.js';
import { obstaclesSql } from './online/obstacles.js';
import { prepareTwins } from './online/prepare.js';
import { finishPostponed } from './postponed.js';
import { retype } from './retype.js';
import { begin, columnList, literal, stillNarrow, stopIfAny, tableName } from './sql.js';

type Collations = ReadonlyMap<Column, string>;

export async function postgresWidening(database: Database, plan: Plan): Promise<Widening> {
  const narrow = [...plan.narrow.values()].flat();
  if (narrow.length === 0) {
    const comment = 'Every column is wide already. This only ends what a run that was stopped may have left.';
    const widen = { sections: [{ comment, statements: [finishPostponed()] }], recovery: [] };
    return { widen, restored: [], tooLarge: [], obstacles: [], largeTables: [] };
  }
  const restored = await readRestored(database, narrow);
  const collations = await readCollations(database, narrow);
  const choice = await chooseOnline(database, plan);
  const { online, obstacles, isStuck } = choice;
  return {
    widen: underLock(plan, collations),
    widenOnline: online.size > 0 ? whileWritten(plan, online, collations) : undefined,
    restored,
    tooLarge: [...online.keys(), ...(isStuck ? obstacles.keys() : [])],
    obstacles: describeObstacles(choice),
    largeTables: largeTableNotes(plan, choice, restored),
  };
}

/** One transaction, so that a failure changes nothing, and no reader meets a missing view. */
function underLock(plan: Plan, collations: Collations): Script {
  const start = begin(plan.settings.lockTimeoutSeconds);
  const sections = [
    {
      comment: 'Step 1 of PLAN.md: make the keys, and all that refer to them, BIGINT. It is one transaction.',
      statements: start,
    },
    {
      comment: 'Stop if too much would be rewritten under the lock.',
      statements: sizeCheck(plan, rewritten(plan)),
    },
    { comment: 'Widen.', statements: [retype(plan, new Map(), collations), 'COMMIT'] },
    {
      comment: "A change of type discards the column's statistics.",
      statements: [...start, analyze(plan), 'COMMIT'],
    },
    {
      comment: 'Check the foreign keys against the old rows. Readers and writers go on.',
      statements: [...start, finishPostponed(), 'COMMIT'],
    },
  ];
  return { sections, recovery: ['ROLLBACK'] };
}

function whileWritten(
  plan: Plan,
  online: ReadonlyMap<Table, readonly Column[]>,
  collations: Collations,
): Script {
  const { lockTimeoutSeconds, maxRewriteBytes } = plan.settings;
  const checkSize = sizeCheck(
    plan,
    rewritten(plan).filter(({ table }) => !online.has(table)),
  );
  const sections = [
    {
      comment:
        'Step 1 of PLAN.md, for psql: widen large tables while they take writes. Stop it at any time, and run it again.',
      statements: ['\\set ON_ERROR_STOP on'],
    },
    {
      comment: 'Stop now for what would stop it after hours.',
      statements: [
        ...begin(lockTimeoutSeconds),
        stopIfAny(
          "SELECT setting FROM current_setting('statement_timeout') AS setting WHERE setting <> '0'",
          "statement_timeout is %. Connect directly, with PGOPTIONS='-c statement_timeout=0'.",
        ),
        ...checkSize,
        ...[...online].map(([table, columns]) =>
          stopIfAny(
            `SELECT ${literal(`${tableLabel(table)}: `)} || obstacle FROM (${obstaclesSql(columns, maxRewriteBytes)}) AS obstacles
  WHERE EXISTS (${stillNarrow(columns)})`,
            'Cannot be widened online: %.',
          ),
        ),
        'COMMIT',
      ],
    },
    ...[...online].flatMap(([table, columns]) => prepareTwins(table, columns, lockTimeoutSeconds)),
    {
      comment: 'Swap the twins in, and rewrite the small tables. It is one transaction.',
      statements: [
        ...begin(lockTimeoutSeconds),
        // Whatever the default is, what is read of the catalog after a lock must be its present state.
        'SET TRANSACTION ISOLATION LEVEL READ COMMITTED',
        ...checkSize,
        retype(plan, online, collations),
        'COMMIT',
      ],
    },
    {
      comment: 'Check the constraints against the old rows, and refresh materialized views. Writers go on.',
      statements: [analyze(plan), finishPostponed(' COMMIT;')],
    },
  ];
  return { sections, recovery: [] };
}

const analyze = ({ narrow }: Plan) => `ANALYZE\n  ${[...narrow.keys()].map(tableName).join(',\n  ')}`;

/** The sizes are taken again when the file runs, since the plan may come from a copy that is smaller or larger. */
function sizeCheck({ settings }: Plan, columns: readonly Column[]): string[] {
  if (columns.length === 0) return [];
  const query = `WITH RECURSIVE family (root, member) AS (
    SELECT relation, relation::oid FROM (${stillNarrow(columns)}) narrow
    UNION SELECT root, inhrelid FROM family JOIN pg_inherits ON inhparent = member
  )
  SELECT root::text FROM family
  WHERE (SELECT sum(pg_total_relation_size(member)) FROM (SELECT DISTINCT member FROM family) members) > ${settings.maxRewriteBytes}`;
  return [
    stopIfAny(
      query,
      'Too large to rewrite under a lock: %. Plan on this database, and see "Large tables" in PLAN.md.',
    ),
  ];
}

async function readRestored(database: Database, narrow: readonly Column[]): Promise<string[]> {
  const rows = await inSnapshot(database, () =>
    database.select(`${dependentsSql(columnList(narrow))} ORDER BY 1, 2`),
  );
  const objects = (isWanted: (row: (typeof rows)[number]) => boolean) =>
    rows.filter(isWanted).map(({ object }) => String(object));
  const lost = objects(({ restoration }) => restoration === null);
  if (lost.length > 0) {
    throw usageError(
      `The widening must drop views that these depend on, and cannot restore them: ${lost.join('; ')}. ` +
        'Drop them first, and create them again after it.',
    );
  }
  const foreign = objects((row) => row.is_own === false);
  if (foreign.length > 0) {
    throw usageError(
      `The widening must drop and restore these, which this user does not own: ${foreign.join('; ')}.`,
    );
  }
  return objects(({ removal }) => removal !== null);
}

/** A change of type resets a collation that it does not repeat. */
async function readCollations(database: Database, narrow: readonly Column[]): Promise<Collations> {
  const collations = new Map<Column, string>();
  for (const column of narrow.filter(({ width }) => width === 'other')) {
    const [row] = await database.select(
      `SELECT format('%s.%I', collnamespace::regnamespace, collname) AS collation FROM ${columnList([column])} AS planned (relation, name)
       JOIN pg_attribute ON attrelid = relation AND attname = name JOIN pg_collation c ON c.oid = attcollation`,
    );
    if (row) collations.set(column, String(row.collation));
  }
  return collations;
}
