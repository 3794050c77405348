import { Conditions, type QueryScope } from '@snowlease/core/adapter';
import type { BinaryOperationNode, OperatorNode } from 'kysely';
import { nameOf, unwrap, type KnownNode, type Node } from './nodes.js';

const COMPARISON = /^(?:[<>!=]?=|[<>]|<>|<=>|(?:not )?in|between(?: symmetric)?|is(?: not)? distinct from)$/;

/** The same condition, with the values that it compares with an ID column checked. */
export function exactCondition(scope: QueryScope, node: BinaryOperationNode): BinaryOperationNode {
  if (!COMPARISON.test((node.operator as Partial<OperatorNode>).operator ?? '')) return node;
  const conditions = new Conditions(scope);

  // MySQL compares quoted IDs as doubles in a tuple, or in a list that holds anything else. Those lose their quotes.
  function exact(left: Node | undefined, given: Node, isMixed: boolean): KnownNode {
    const right = unwrap(given);
    const column = nameOf(left);
    const unquotes = scope.tables.dialect.comparesAsDouble && column !== undefined && scope.idColumn(column);
    if (right.kind === 'AndNode') {
      const isPlain = right.left.kind === 'ValueNode' && right.right.kind === 'ValueNode';
      return { ...right, left: exact(left, right.left, !isPlain), right: exact(left, right.right, !isPlain) };
    }
    if (right.kind === 'TupleNode') {
      const columns = (left as Partial<typeof right> | undefined)?.values;
      return { ...right, values: right.values.map((value, at) => exact(columns?.[at], value, true)) };
    }
    if (right.kind === 'ValueListNode') {
      return { ...right, values: right.values.map((value) => exact(left, value, true)) };
    }
    if (right.kind === 'PrimitiveValueListNode') {
      if (!unquotes || right.values.every((value) => value != null)) {
        return { ...right, values: conditions.operands(column, [...right.values]) };
      }
      return exact(
        left,
        {
          kind: 'ValueListNode',
          values: right.values.map((value) => ({ kind: 'ValueNode', value })),
        } as Node,
        true,
      );
    }
    if (right.kind !== 'ValueNode') return given as KnownNode;
    const [value] = conditions.operands(column, [right.value]);
    const isUnquoted = unquotes && isMixed && typeof value === 'string';
    // As SQL, since early releases of 0.28 quote even a bigint. The check has left only digits.
    return isUnquoted ? { kind: 'RawNode', sqlFragments: [value], parameters: [] } : { ...right, value };
  }
  return { ...node, rightOperand: exact(node.leftOperand, node.rightOperand, false) };
}
