import { pick, seededRandom } from '../../../tools/support/random.ts';
import type { Data } from './model.ts';
import {
  column,
  literal,
  OPERATORS,
  type Literal,
  type Predicate,
  type Statement,
  type Value,
} from './tree.ts';

export interface Forms {
  /** False for Prisma, whose filters compare only a field or its aggregate with values, and have no NULL in a list. */
  expressions: boolean;
  /** PostgreSQL has none. */
  aliasInHaving: boolean;
}

/** Numbers with the same value as their neighbours on both sides. The first is of today, and the last of the last years. */
const MIDDLES = [319_807_291_392_151_552n, 2n ** 56n, 2n ** 63n - 2n ** 20n];
/** A key from the days of auto-increment, which a program may hold as a number. */
const SMALL = 7n;

export function generate(seed: number, count: number, forms: Forms): { data: Data; statements: Statement[] } {
  const random = seededRandom(seed);
  const oneOf = <Item>(...items: Item[]) => pick(items, random);
  const make = <Item>(...makers: (() => Item)[]) => pick(makers, random)();
  const some = <Item>(item: () => Item) => Array.from({ length: oneOf(1, 2, 3) }, item);

  const middle = pick(MIDDLES, random) + 1024n * BigInt(Math.floor(random() * 1000));
  const ids = [SMALL, ...[-3n, -2n, -1n, 0n, 1n, 2n, 3n].map((offset) => middle + offset)];
  const customers = ids.filter((_, index) => index !== 3).map((id) => ({ id }));
  const orders = ids.map((id) => ({
    id,
    customer_id: pick(customers, random).id,
    ref_id: oneOf<bigint | null>(null, null, ...ids),
    amount: null,
  }));

  function given(): Literal {
    const id = pick(ids, random);
    return literal(
      oneOf<Literal['value']>(String(id), String(id), id === SMALL ? Number(id) : String(id), id),
    );
  }
  const givenOrNull = () => (forms.expressions && random() < 0.2 ? literal(null) : given());
  const ofOrder = () => column(oneOf('id', 'customer_id', 'ref_id'));
  const ofCustomer = () => column('id', 'customers');
  const extreme = (of: Value): Value => ({ kind: oneOf('min', 'max'), of });

  /** Every branch ends in a column or beside one, since PostgreSQL takes parameters that stand alone for text. */
  function expression(depth: number, { subqueries = true } = {}): Value {
    if (depth === 0 || !forms.expressions) return ofOrder();
    const inner = () => expression(depth - 1, { subqueries });
    const branch = () => make(givenOrNull, givenOrNull, inner);
    return make<Value>(
      ofOrder,
      () => ({ kind: 'coalesce', first: make(() => column('ref_id'), inner), second: make(given, inner) }),
      () => ({ kind: 'if', when: predicate(0, inner), result: branch(), otherwise: inner() }),
      () => ({
        kind: 'case',
        on: inner(),
        arms: some(() => ({ when: given(), result: branch() })),
        otherwise: inner(),
      }),
      subqueries
        ? () => ({ kind: 'subquery', of: extreme(ofCustomer()), where: predicate(0, ofCustomer) })
        : ofOrder,
    );
  }

  function predicate(depth: number, operand: () => Value): Predicate {
    const operator = pick(OPERATORS, random);
    const inner = () => predicate(depth - 1, operand);
    const plain: (() => Predicate)[] = [
      () => ({ kind: 'compare', left: operand(), operator, right: given() }),
      () => ({
        kind: oneOf('in', 'in', 'not in'),
        left: operand(),
        list: [given(), ...some(givenOrNull).slice(1)],
      }),
      () => {
        const [low, high] = [given(), given()].sort((a, b) => Number(BigInt(a.value!) - BigInt(b.value!)));
        return { kind: 'between', left: operand(), low: low!, high: high! };
      },
    ];
    const rarer: (() => Predicate)[] = [
      () => ({ kind: 'compare', left: given(), operator, right: operand() }),
      () => ({ kind: 'compare', left: operand(), operator, right: operand() }),
    ];
    const nested: (() => Predicate)[] = [
      () => ({ kind: oneOf('and', 'or'), first: inner(), second: inner() }),
      () => ({ kind: oneOf('and', 'or'), first: inner(), second: inner() }),
      () => ({ kind: 'not', of: inner() }),
    ];
    return make(...plain, ...plain, ...(forms.expressions ? rarer : []), ...(depth > 0 ? nested : []));
  }

  const anyValue = () => expression(oneOf(0, 1, 1, 2));
  const where = (): Predicate =>
    random() < 0.15
      ? {
          kind: 'in customers',
          left: forms.expressions ? anyValue() : column('customer_id'),
          where: predicate(1, ofCustomer),
        }
      : predicate(2, anyValue);

  function group(): Statement {
    const aggregate = () => extreme(expression(oneOf(0, 0, 1), { subqueries: false }));
    const value = aggregate();
    const alias = (): Value => ({ kind: 'alias', of: value });
    const operand = forms.expressions && forms.aliasInHaving ? oneOf(aggregate, alias) : aggregate;
    return { kind: 'group', value, where: predicate(1, operand) };
  }

  function derived(): Statement {
    const value = anyValue();
    return { kind: 'derived', value, where: predicate(1, () => ({ kind: 'alias', of: value })) };
  }

  const select = (): Statement => ({ kind: 'select', value: anyValue(), where: where() });
  const statements = Array.from({ length: count }, () =>
    make<Statement>(
      select,
      forms.expressions ? derived : select,
      group,
      () => ({
        kind: 'update',
        column: 'ref_id',
        value: forms.expressions ? make(given, anyValue) : given(),
        where: where(),
      }),
      () => ({ kind: 'delete', where: where() }),
    ),
  );
  return { data: { customers, orders }, statements };
}
