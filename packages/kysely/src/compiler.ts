import { idTextFor, QueryScope, requireMembers, type IdShape } from '@snowlease/core/adapter';
import type * as Kysely from 'kysely';
import { exactCondition } from './conditions.js';
import type { Context, Statement } from './context.js';
import { withPendingIds } from './inserts.js';
import { namedBy, nameOf, sourcesOf, unwrap, type KnownNode, type Node, type QueryNode } from './nodes.js';
import { isQuery, shapeOf, subqueryInJson } from './shape.js';

/** The dialect's own compiler, extended to check IDs, to place new ones, and to note which results are IDs. */
export function extendCompiler(stock: Kysely.QueryCompiler, context: Context): Kysely.QueryCompiler {
  requireMembers(
    "Kysely 0.28 and 0.29, with a compiler that extends Kysely's",
    stock,
    'visitNode visitInsertQuery',
  );
  const { tables } = context;

  class SnowflakeCompiler extends (stock.constructor as typeof Kysely.DefaultQueryCompiler) {
    #scope: QueryScope | undefined;
    /** Those of subqueries. */
    readonly #shapes = new WeakMap<Node, IdShape>();
    #insert: Statement['insert'];

    override compileQuery(root: Kysely.RootOperationNode, queryId: Kysely.QueryId) {
      this.#scope = this.#insert = undefined;
      return super.compileQuery(root, queryId);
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
        if (rows?.key && !this.parentNode) this.#insert = { node, rows };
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
      else context.statements.set(node, { shape, insert: this.#insert });
      scope.close(this.parentNode?.kind === 'AliasNode' ? namedBy(this.parentNode).alias : undefined);
      this.#scope = outer;
    }
  }
  return new SnowflakeCompiler();
}
