import type { ParamRefEntry } from '@prisma/orm-family-sql/relational-core';
import type { AnyQueryAst, ColumnRef, InsertAst } from '@prisma/orm-family-sql/relational-core/ast';
import type { SqlMiddleware } from '@prisma/orm-family-sql/runtime';
import { IdNames, memoize, PendingId, shardKeyFor } from '@snowlease/core/adapter/internal';
import type { AdapterState, RunSql } from '@snowlease/core/adapter/internal';
import { checkHaving, checkIds } from './check.js';
import type { Column } from './contract.js';
import { jsonRepairs } from './json.js';

/** A statement's parameters, by their nodes in its tree. */
type Entries = Map<unknown, ParamRefEntry>;

interface Settings {
  readonly columns: Column[];
  /** The columns that `shardFrom` names. */
  readonly shardSources: Column[];
  readonly state: AdapterState;
  readonly run: RunSql;
}

/** Checks and fills the IDs of each statement as it is run, so a plan that is run again gets new ones. */
export function snowflakeMiddleware({ columns, shardSources, state, run }: Settings): SqlMiddleware {
  const idColumns = columns.filter(({ isId }) => isId);
  const filled = new Map<string, Column[]>();
  const idNames = new IdNames();
  for (const column of idColumns) {
    idNames.add(column.name, column.field ?? column.name);
    if (column.isFilled) filled.set(column.table, [...(filled.get(column.table) ?? []), column]);
  }
  const isIdColumn = ({ table, column }: ColumnRef) =>
    idColumns.some((each) => each.table === table && each.name === column);
  const repairsOf = memoize((statement: AnyQueryAst) => jsonRepairs(statement, idNames.has));

  /** The parameters of an insert that need a new ID, in the order of its rows, each with its row's shard key. */
  function emptyCells({ table, rows }: InsertAst, entries: Entries) {
    const isHere = (column: Column) =>
      column.table === table.name && column.namespace === (table.namespaceId ?? column.namespace);
    const keys = filled.get(table.name)?.filter(isHere) ?? [];
    const source = shardSources.find(isHere);
    const label = `${source?.model}.${source?.field}`;
    const cells: { ref: ParamRefEntry['ref']; shardKey: bigint | undefined }[] = [];
    for (const row of rows) {
      for (const key of keys) {
        const entry = entries.get(row[key.name]);
        if (!entry || !isEmpty(entry.value, key)) continue;
        cells.push({
          ref: entry.ref,
          shardKey: source && shardKeyFor(label, entries.get(row[source.name])?.value),
        });
      }
    }
    return cells;
  }

  return {
    name: 'snowlease',
    familyId: 'sql',

    async activityStarted({ kind }, { parent }) {
      if (kind === 'transaction' && !parent?.inTransaction()) await state.beforeTransaction(run);
    },

    async beforeEncode({ ast }, _, parameters) {
      const entries: Entries = new Map();
      for (const entry of parameters.entries()) entries.set(entry.ref, entry);
      checkIds(ast, entries.values());
      checkHaving(ast, isIdColumn);
      if (ast.kind !== 'insert') return;

      const cells = emptyCells(ast, entries);
      const ids = await state.supply.take(
        cells.length,
        cells.map(({ shardKey }) => shardKey),
      );
      parameters.replaceValues(cells.map(({ ref }, at) => ({ ref, newValue: String(ids[at]) })));
    },

    async onRow(row, { ast }) {
      for (const [name, repair] of repairsOf(ast)) {
        const text = row[name];
        if (typeof text === 'string') row[name] = repair(text);
      }
    },
  };
}

/** `db.sql` calls no generator for a key that is given as undefined. */
function isEmpty(value: unknown, { isNullable }: Column): boolean {
  return PendingId.is(value) || value === undefined || (value === null && !isNullable);
}
