// An application sends the same few one-row inserts over and over, each time with other values. Working out their
// columns anew would take longer than making their IDs, so the result is kept.
import { NewRows, type QueryScope } from '@snowlease/core/adapter';
import { MysqlQueryCompiler, PostgresQueryCompiler, SqliteQueryCompiler } from 'kysely';
import type { CompiledQuery, InsertQueryNode, QueryCompiler } from 'kysely';
import type { Statement } from './context.js';
import type { KnownNode, Node } from './nodes.js';

/** An insert of one row of plain values, with at most a `returning` of plain columns. */
interface PlainInsert {
  /** Equal for two inserts that differ only in their values. */
  readonly form: string;
  readonly columns: string[];
  readonly values: readonly unknown[];
}

/** Forms past this number are compiled every time. None is dropped, since a compiled query may still need its own. */
const KEPT_FORMS = 1000;
const PLAIN_PARTS = new Set(['kind', 'into', 'columns', 'values', 'returning']);
/** Another compiler may write a value into the SQL, or change it. */
const KNOWN_COMPILERS: unknown[] = [PostgresQueryCompiler, MysqlQueryCompiler, SqliteQueryCompiler];

export class RepeatedInserts {
  readonly #knowsCompiler: boolean;
  /** `rows` has no values, so that none of the application's are kept. */
  readonly #byForm = new Map<string, { readonly sql: string; readonly rows: NewRows }>();
  readonly #statementsBySql = new Map<string, Statement>();

  constructor(compiler: QueryCompiler) {
    this.#knowsCompiler = KNOWN_COMPILERS.includes(compiler.constructor);
  }

  /** Undefined for a statement of any other kind, which is never kept. */
  plainInsert(root: Node): PlainInsert | undefined {
    return this.#knowsCompiler && root.kind === 'InsertQueryNode'
      ? asPlain(root as InsertQueryNode)
      : undefined;
  }

  /** Undefined until an insert of this form has been kept. */
  compile({ form, values }: PlainInsert): { sql: string; parameters: unknown[] } | undefined {
    const kept = this.#byForm.get(form);
    return kept && { sql: kept.sql, parameters: kept.rows.another(values) };
  }

  keep(
    { form, columns }: PlainInsert,
    sql: string,
    scope: QueryScope,
    statement: Statement | undefined,
  ): void {
    if (this.#byForm.size === KEPT_FORMS) return;
    const rows = new NewRows(scope, columns, []);
    rows.placePendingIds();
    this.#byForm.set(form, { sql, rows });
    if (!statement) return;
    // The statement found its key by value, and another column may have had the same value in that one row.
    const key = statement.key && { ...statement.key, at: rows.keyAt };
    this.#statementsBySql.set(sql, { ...statement, key });
  }

  statementOf({ query, sql }: CompiledQuery): Statement | undefined {
    return query.kind === 'InsertQueryNode' ? this.#statementsBySql.get(sql) : undefined;
  }
}

function asPlain(node: InsertQueryNode): PlainInsert | undefined {
  for (const part in node)
    if (node[part as keyof Node] !== undefined && !PLAIN_PARTS.has(part)) return undefined;
  const source = node.values as KnownNode | undefined;
  const row = source?.kind === 'ValuesNode' && source.values.length === 1 ? source.values[0] : undefined;
  if (
    row?.kind !== 'PrimitiveValueListNode' ||
    row.values.includes(undefined) ||
    node.into?.kind !== 'TableNode'
  )
    return undefined;

  // No database allows a NUL in a name.
  const { schema, identifier } = node.into.table;
  const columns = (node.columns ?? []).map(({ column }) => column.name);
  let form = `${schema?.name ?? ''}\0${identifier.name}\0${columns.join('\0')}\0`;
  for (const { selection } of node.returning?.selections ?? []) {
    const column = selection.kind === 'ReferenceNode' && !selection.table ? selection.column : selection;
    if (column.kind !== 'ColumnNode' && column.kind !== 'SelectAllNode') return undefined;
    form += column.kind === 'ColumnNode' ? `\0"${column.column.name}` : '\0*';
  }
  return { form, columns, values: row.values };
}
