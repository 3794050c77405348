// Checks the values that a statement sets beside IDs, and has them sent as integers.
import { checkOperands, IntegerOperand, type QueryScope } from '@snowlease/core/adapter/internal';
import type { ValueNode } from 'kysely';
import { mapBranches, nameOf, operatorOf, rawNode, unwrap, type KnownNode, type Node } from './nodes.js';
import { ARITHMETIC, contentOf } from './scopes.js';

const COMPARISON = /^(?:[<>!=]?=|[<>]|<>|<=>|@>|<@|&&|(?:not )?in|between.*|is(?: not)? distinct from)$/;

/** For any node but a query. Its subqueries and conditions come here later, in their turn. */
export function withExactValues(scope: QueryScope, node: KnownNode): KnownNode {
  if (node.kind === 'ColumnUpdateNode') {
    const check = scope.checkerFor(nameOf(node.column) ?? '');
    return check ? { ...node, value: mapValues(node.value, check) } : node;
  }
  // MySQL does arithmetic on a string in doubles, and a string among an ID's alternatives makes text of the result.
  const asIntegers = (operand: Node) =>
    mapValues(operand, (each) => checkOperands(scope, { kind: 'integer' }, [each])[0]);
  if (node.kind === 'BinaryOperationNode') {
    const { leftOperand: left, rightOperand: right } = node;
    if (COMPARISON.test(operatorOf(node))) {
      return {
        ...node,
        leftOperand: compared(scope, left, right),
        rightOperand: compared(scope, right, left),
      };
    }
    if (!ARITHMETIC.test(operatorOf(node)) || !contentOf(scope, node)) return node;
    return { ...node, leftOperand: asIntegers(left), rightOperand: asIntegers(right) };
  }
  if (node.kind !== 'CaseNode' && node.kind !== 'FunctionNode') return node;
  const choice = (contentOf(scope, node) && mapBranches(node, asIntegers)) ?? node;
  if (choice.kind !== 'CaseNode' || !choice.value) return choice;
  // `case id when …` compares.
  const { value, when = [] } = choice;
  const exact = when.map((each) => ({ ...each, condition: compared(scope, each.condition, value) }));
  return { ...choice, value: compared(scope, value, when[0]?.condition), when: exact };
}

/** `given`, with its values fit to be compared with `other`. */
function compared(scope: QueryScope, given: Node, other?: Node, isArray = false): Node | KnownNode {
  const node = unwrap(given);
  const check = (all: readonly unknown[]) =>
    checkOperands(scope, nameOf(other) ?? contentOf(scope, other), all);
  if (node.kind === 'ValueNode') {
    return valueNode(isArray && Array.isArray(node.value) ? check(node.value) : check([node.value])[0], node);
  }
  if (node.kind === 'PrimitiveValueListNode') {
    const values = check(node.values);
    if (!values.some((value) => value instanceof IntegerOperand)) return { ...node, values };
    return { kind: 'ValueListNode', values: values.map((value) => valueNode(value, undefined)) };
  }
  if (node.kind === 'TupleNode') {
    const tuple = other && unwrap(other);
    const others = tuple?.kind === 'TupleNode' ? tuple.values : [];
    return { ...node, values: node.values.map((member, at) => compared(scope, member, others[at])) };
  }
  const takesArray = node.kind === 'FunctionNode' && /^(?:any|all|some|unnest)$/i.test(node.func);
  return mapBranches(node, (branch) => compared(scope, branch, other, takesArray)) ?? given;
}

/** `given`, with each value that it may evaluate to replaced. */
function mapValues(given: Node, replace: (value: unknown) => unknown): Node {
  const node = unwrap(given);
  if (node.kind === 'ValueNode') return valueNode(replace(node.value), node);
  return mapBranches(node, (branch) => mapValues(branch, replace)) ?? given;
}

function valueNode(value: unknown, original: ValueNode | undefined): Node {
  const isInteger = value instanceof IntegerOperand;
  const node: ValueNode = { kind: 'ValueNode', ...original, value: isInteger ? value.digits : value };
  return isInteger ? rawNode(value.cast, node) : node;
}
