// Checks the values that a statement sets beside IDs, and has them sent as integers.
import { checkOperands, IntegerOperand, type QueryScope } from '@snowlease/core/adapter/internal';
import type { BinaryOperationNode, CaseNode, FunctionNode, ValueNode } from 'kysely';
import { nameOf, operatorOf, rawNode, unwrap, type KnownNode, type Node } from './nodes.js';
import { ARITHMETIC, CHOOSES, contentOf } from './scopes.js';

const COMPARISON =
  /^(?:[<>!=]?=|[<>]|<>|<=>|@>|<@|&&|(?:not )?in|between(?: symmetric)?|is(?: not)? distinct from)$/;

export function exactOperation(scope: QueryScope, node: BinaryOperationNode): BinaryOperationNode {
  const { leftOperand: left, rightOperand: right } = node;
  const operator = operatorOf(node);
  if (COMPARISON.test(operator)) {
    return {
      ...node,
      leftOperand: comparedWith(scope, right, left),
      rightOperand: comparedWith(scope, left, right),
    };
  }
  // MySQL does arithmetic on a string in doubles.
  if (!ARITHMETIC.test(operator) || !contentOf(scope, node)) return node;
  return { ...node, leftOperand: beside(scope, left), rightOperand: beside(scope, right) };
}

/** `case id when …` compares, and a string among its results would make text of an ID. */
export function exactCase(scope: QueryScope, given: CaseNode): CaseNode {
  const node = exactBranches(scope, given);
  const { value, when = [] } = node;
  if (!value) return node;
  return {
    ...node,
    value: comparedWith(scope, when[0]?.condition, value),
    when: when.map((each) => ({ ...each, condition: comparedWith(scope, value, each.condition) })),
  };
}

export function exactBranches<Choice extends CaseNode | FunctionNode>(
  scope: QueryScope,
  node: Choice,
): Choice {
  const content = contentOf(scope, node);
  return content && content.kind !== 'json' ? mapBranches(node, (branch) => beside(scope, branch)) : node;
}

/** `node`, with each value that it may evaluate to replaced. */
export function mapValues(
  node: Node,
  replace: (value: ValueNode, isArray: boolean) => Node,
  isArray = false,
): Node {
  const known = unwrap(node);
  if (known.kind === 'ValueNode') return replace(known, isArray);
  const takesArray = known.kind === 'FunctionNode' && /^(?:any|all|some|unnest)$/i.test(known.func);
  return mapBranches(known, (branch) => mapValues(branch, replace, isArray || takesArray), node);
}

function mapBranches<Result extends Node>(
  node: KnownNode,
  map: (branch: Node) => Node,
  otherwise?: Result,
): Result;
function mapBranches(node: KnownNode, map: (branch: Node) => Node, otherwise: Node = node): Node | KnownNode {
  if (node.kind === 'ParensNode') return { ...node, node: map(node.node) };
  if (node.kind === 'FunctionNode' && CHOOSES.test(node.func))
    return { ...node, arguments: node.arguments.map(map) };
  if (node.kind === 'FunctionNode' && /^ii?f$/i.test(node.func)) {
    return { ...node, arguments: node.arguments.map((each, at) => (at === 0 ? each : map(each))) };
  }
  if (node.kind !== 'CaseNode') return otherwise;
  const when = node.when?.map((each) => ({ ...each, result: each.result && map(each.result) }));
  return { ...node, when, else: node.else && map(node.else) };
}

/** For an operand of arithmetic, or another branch of a choice. A number that is exact is an integer already. */
function beside(scope: QueryScope, node: Node): Node {
  return mapValues(node, (each) => {
    const [value] = checkOperands(scope, { kind: 'integer' }, undefined, [each.value]);
    return operandNode(scope, value, each);
  });
}

/** `node`, with its values fit to be compared with `other`. */
function comparedWith(scope: QueryScope, other: Node | undefined, given: Node): Node | KnownNode {
  const node = unwrap(given);
  const each = (member: Node) => comparedWith(scope, other, member);
  if (node.kind === 'AndNode') return { ...node, left: each(node.left), right: each(node.right) };
  if (node.kind === 'ValueListNode') return { ...node, values: node.values.map(each) };
  if (node.kind === 'TupleNode') {
    const tuple = other && unwrap(other);
    const others = tuple?.kind === 'TupleNode' ? tuple.values : [];
    return { ...node, values: node.values.map((member, at) => comparedWith(scope, others[at], member)) };
  }
  const check = (values: readonly unknown[]) =>
    checkOperands(scope, contentOf(scope, other), nameOf(other), values);
  if (node.kind === 'PrimitiveValueListNode') {
    const values = check(node.values);
    if (!values.some((value) => value instanceof IntegerOperand)) return { ...node, values };
    return { kind: 'ValueListNode', values: values.map((value) => operandNode(scope, value)) };
  }
  return mapValues(given, (member, isArray) => {
    const { value } = member;
    return operandNode(scope, isArray && Array.isArray(value) ? check(value) : check([value])[0], member);
  });
}

function operandNode({ tables }: QueryScope, value: unknown, original?: ValueNode): Node {
  const isInteger = value instanceof IntegerOperand;
  const node: ValueNode = { kind: 'ValueNode', ...original, value: isInteger ? value.digits : value };
  return isInteger && tables.dialect.integerCast ? rawNode(tables.dialect.integerCast, node) : node;
}
