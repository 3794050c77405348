import { idTextFor, QueryScope, requireMembers, type IdShape, type NewRows } from '@snowlease/core/adapter';
import type * as Kysely from 'kysely';
import { exactCondition } from './conditions.js';
import type { Context } from './context.js';
import { reportedKey } from './insert-id.js';
import { withPendingIds } from './inserts.js';
import { namedBy, nameOf, sourcesOf, unwrap, type KnownNode, type Node, type QueryNode } from './nodes.js';
import { isQuery, shapeOf, subqueryInJson } from './shape.js';

interface Root {
  scope?: QueryScope;
  shape?: IdShape;
  rows?: NewRows | undefined;
}

/** The dialect's own compiler, extended to check IDs, to place new ones, and to note which results are IDs. */
export function extendCompiler(stock: Kysely.QueryCompiler, context: Context): Kysely.QueryCompiler {
  requireMembers(
    "Kysely 0.28 and 0.29, with a compiler that extends Kysely's",
    stock,
    'visitNode visitInsertQuery',
  );
  const { tables, statements, repeated } = context;

  class SnowflakeCompiler extends (stock.constructor as typeof Kysely.DefaultQueryCompiler) {
    #scope: QueryScope | undefined;
    /** Those of subqueries. */
    readonly #shapes = new WeakMap<Node, IdShape>();
    /** What is known of the statement itself, and of no subquery. */
    #root: Root = {};

    override compileQuery(query: Kysely.RootOperationNode, queryId: Kysely.QueryId) {
      const insert = repeated.plainInsert(query);
      const known = insert && repeated.compile(insert);
      if (known) return Object.freeze({ query, queryId, sql: known.sql, parameters: known.parameters });

      // A statement that failed to compile leaves its scope behind.
      this.#scope = undefined;
      const root: Root = (this.#root = {});
      const compiled = super.compileQuery(query, queryId);
      const { scope, shape, rows } = root;
      if (!scope || !shape) return compiled;
      const key = rows && reportedKey(rows, compiled.parameters, tables.dialect);
      const statement = key || shape.ids.size > 0 || shape.nested.size > 0 ? { shape, key } : undefined;
      if (statement) statements.set(query, statement);
      if (insert) repeated.keep(insert, compiled.sql, scope, statement);
      return compiled;
    }

    protected override visitSelectQuery(node: Kysely.SelectQueryNode) {
      this.#inScopeOf(node, () => super.visitSelectQuery(node));
    }

    protected override visitUpdateQuery(node: Kysely.UpdateQueryNode) {
      this.#inScopeOf(node, () => super.visitUpdateQuery(node));
    }

    protected override visitDeleteQuery(node: Kysely.DeleteQueryNode) {
      this.#inScopeOf(node, () => super.visitDeleteQuery(node));
    }

    protected override visitMergeQuery(node: Kysely.MergeQueryNode) {
      this.#inScopeOf(node, () => super.visitMergeQuery(node));
    }

    protected override visitInsertQuery(given: Kysely.InsertQueryNode) {
      // The insert in a MERGE names no table of its own.
      const merge = given.into ? undefined : this.#scope;
      this.#inScopeOf(given, (scope) => {
        const { node, rows } = withPendingIds(merge ?? scope, given);
        if (!this.parentNode) this.#root.rows = rows;
        // Early releases of 0.28 take an insert for a subquery unless it is the very node on the stack.
        this.nodeStack[this.nodeStack.length - 1] = node;
        super.visitInsertQuery(node);
      });
    }

    protected override visitColumnUpdate(node: Kysely.ColumnUpdateNode) {
      const [column, value] = [nameOf(node.column), unwrap(node.value)];
      const check =
        column !== undefined && value.kind === 'ValueNode' && this.#scope?.checkerFor(column, idTextFor);
      super.visitColumnUpdate(
        check ? { ...node, value: { ...value, value: check(value.value) } as Node } : node,
      );
    }

    protected override visitBinaryOperation(node: Kysely.BinaryOperationNode) {
      const scope = this.#scope;
      if (!scope) return super.visitBinaryOperation(node);
      scope.within('condition', () => super.visitBinaryOperation(exactCondition(scope, node)));
    }

    protected override visitSetOperation(node: Kysely.SetOperationNode) {
      this.#scope!.within('union', () => super.visitSetOperation(node));
    }

    protected override visitCommonTableExpression(node: Kysely.CommonTableExpressionNode) {
      const { table, columns } = node.name;
      this.#scope!.defineCommonTable(nameOf(table)!, Boolean(columns), () =>
        super.visitCommonTableExpression(node),
      );
    }

    /** An unknown driver would round the JSON of `jsonArrayFrom` as it parsed it, so it is sent that JSON as text. */
    protected override visitAlias(node: Kysely.AliasNode) {
      const isResult =
        this.parentNode?.kind === 'SelectionNode' && this.nodeStack.filter(isQuery).length === 1;
      const raw = node.node as KnownNode;
      const parses = !context.showsClient && !tables.dialect.givesJsonAsText;
      if (!parses || !isResult || !subqueryInJson(raw)) return super.visitAlias(node);
      const sqlFragments = ['cast(', ` as ${tables.dialect.textType})`];
      super.visitAlias({ ...node, node: { kind: 'RawNode', sqlFragments, parameters: [raw] } as Node });
      this.#shapes.get(subqueryInJson(raw)!)!.isCastToText = true;
    }

    #inScopeOf(node: QueryNode, visit: (scope: QueryScope) => void): void {
      const outer = this.#scope;
      const scope = (this.#scope = new QueryScope(tables, sourcesOf(node), outer));
      visit(scope);
      const shape = shapeOf(node, scope, this.#shapes);
      if (this.parentNode) this.#shapes.set(node, shape);
      else Object.assign(this.#root, { scope, shape });
      scope.close(this.parentNode?.kind === 'AliasNode' ? namedBy(this.parentNode).alias : undefined);
      this.#scope = outer;
    }
  }
  return new SnowflakeCompiler();
}
