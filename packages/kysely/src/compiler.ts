import { requireMembers, type NewRows, type QueryScope } from '@snowlease/core/adapter/internal';
import type * as Kysely from 'kysely';
import { exactBranches, exactCase, exactOperation, mapValues } from './conditions.js';
import type { Context } from './context.js';
import { reportedKey } from './insert-id.js';
import { withPendingIds } from './inserts.js';
import { aliased, nameOf, rawNode, type QueryNode } from './nodes.js';
import { scopeOf } from './scopes.js';

/** The dialect's own compiler, extended to check IDs, to place new ones, and to note which results are IDs. */
export function extendCompiler(stock: Kysely.QueryCompiler, context: Context): Kysely.QueryCompiler {
  requireMembers(
    "Kysely 0.28 and 0.29, with a compiler that extends Kysely's",
    stock,
    'visitNode visitInsertQuery',
  );
  const { tables, statements } = context;
  const { dialect } = tables;

  class SnowflakeCompiler extends (stock.constructor as typeof Kysely.DefaultQueryCompiler) {
    #scope: QueryScope | undefined;
    /** These two are of the statement itself, and of no subquery. */
    #rootScope: QueryScope | undefined;
    #rootRows: NewRows | undefined;

    override compileQuery(query: Kysely.RootOperationNode, queryId: Kysely.QueryId) {
      try {
        const compiled = super.compileQuery(query, queryId);
        const [scope, rows] = [this.#rootScope, this.#rootRows];
        if (scope)
          statements.set(query, { scope, key: rows && reportedKey(scope, rows, compiled.parameters) });
        return compiled;
      } finally {
        this.#scope = this.#rootScope = this.#rootRows = undefined;
      }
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
        if (!this.parentNode) this.#rootRows = rows;
        // Early releases of 0.28 take an insert for a subquery unless it is the very node on the stack.
        this.nodeStack[this.nodeStack.length - 1] = node;
        super.visitInsertQuery(node);
      });
    }

    protected override visitColumnUpdate(node: Kysely.ColumnUpdateNode) {
      const column = nameOf(node.column);
      const check = column !== undefined && this.#scope?.checkerFor(column);
      const value = check
        ? mapValues(node.value, (each) => ({ ...each, value: check(each.value) }))
        : node.value;
      super.visitColumnUpdate({ ...node, value });
    }

    protected override visitBinaryOperation(node: Kysely.BinaryOperationNode) {
      super.visitBinaryOperation(this.#scope ? exactOperation(this.#scope, node) : node);
    }

    protected override visitCase(node: Kysely.CaseNode) {
      super.visitCase(this.#scope ? exactCase(this.#scope, node) : node);
    }

    protected override visitFunction(node: Kysely.FunctionNode) {
      super.visitFunction(this.#scope ? exactBranches(this.#scope, node) : node);
    }

    protected override visitHaving(node: Kysely.HavingNode) {
      if (this.#scope) this.#scope.seesResults = true;
      super.visitHaving(node);
    }

    protected override visitCommonTableExpression(node: Kysely.CommonTableExpressionNode) {
      const visit = () => super.visitCommonTableExpression(node);
      if (this.#scope) this.#scope.inCommonTable(node.name.table.table.identifier.name, visit);
      else visit();
    }

    /** An unknown driver would round the JSON that a statement builds as it parsed it, so it is sent that as text. */
    protected override visitSelection(node: Kysely.SelectionNode) {
      const { selection } = node;
      const scope = this.#scope;
      const parses = !context.showsClient && !dialect.givesJsonAsText;
      if (!parses || scope !== this.#rootScope || selection.kind !== 'AliasNode')
        return super.visitSelection(node);
      const isJson = scope?.results.get(tables.normalise(aliased(selection).alias ?? ''))?.kind === 'json';
      // The members of a union must agree in type.
      if (!isJson || (this.parentNode && Reflect.get(this.parentNode, 'setOperations')))
        return super.visitSelection(node);
      const asText = rawNode(['cast(', ` as ${dialect.textType})`], selection.node);
      super.visitSelection({ ...node, selection: { ...selection, node: asText } });
    }

    #inScopeOf(node: QueryNode, visit: (scope: QueryScope) => void): void {
      const outer = this.#scope;
      const scope = (this.#scope = scopeOf(tables, node, outer));
      if (!this.parentNode) this.#rootScope = scope;
      visit(scope);
      this.#scope = outer;
    }
  }
  return new SnowflakeCompiler();
}
