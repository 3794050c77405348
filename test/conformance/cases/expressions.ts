// To try other statements, set SNOWLEASE_TEST_SEED to a whole number, or to a range such as 100-199.
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { A, B } from '../../support/ids.ts';
import { generate } from '../expressions/generate.ts';
import { expected, type Data } from '../expressions/model.ts';
import { column, literal, toSql, type Statement } from '../expressions/tree.ts';
import type { Stage } from '../stage.ts';

const [FIRST_SEED = 1, LAST_SEED = FIRST_SEED] = (process.env.SNOWLEASE_TEST_SEED ?? '1-3')
  .split('-')
  .map(Number);
if (!(LAST_SEED >= FIRST_SEED))
  throw new Error('SNOWLEASE_TEST_SEED takes a whole number, or a range such as 100-199.');
const SEEDS = Array.from({ length: LAST_SEED - FIRST_SEED + 1 }, (_, index) => FIRST_SEED + index);
const STATEMENTS_FOR_A_SEED = 20;

const C = String(BigInt(B) + 1n);
const NEIGHBOURS: Data = {
  customers: [A, B, C].map((id) => ({ id: BigInt(id) })),
  orders: [A, B, C].map((id) => ({ id: BigInt(id), customer_id: BigInt(id), ref_id: null, amount: null })),
};

/** A number beyond 2^53 is marked, since it may print as the ID that it has rounded. */
const cell = (value) =>
  typeof value === 'number' && !Number.isSafeInteger(value) ? `the number ${value}` : String(value);
const cells = (rows) => rows.map((row) => Object.values(row).map(cell).join(' '));

function show(statement: Statement) {
  const sql = (node) => toSql(node, (value) => inspect(value));
  return `${statement.kind} ${'value' in statement ? sql(statement.value) : ''} where ${sql(statement.where)}`;
}

export function expressions(stage: Stage) {
  const storeOrders = ({ orders }: Data) =>
    stage.database.sql(
      'DELETE FROM orders',
      `INSERT INTO orders (id, customer_id, ref_id, label)
       VALUES ${orders.map((order) => `(${order.id}, ${order.customer_id}, ${order.ref_id}, '')`).join()}`,
    );

  async function expectBigintArithmetic(data: Data, statements: Statement[]) {
    const app = await stage.shared();
    await stage.database.sql(
      `INSERT INTO customers (id, email) VALUES ${data.customers.map(({ id }) => `(${id}, '${id}')`).join()}`,
    );
    await storeOrders(data);

    const wrong: object[] = [];
    for (const statement of statements) {
      const writes = statement.kind === 'update' || statement.kind === 'delete';
      stage.statements.length = 0;
      const got = await app
        .run(statement)
        .then((rows) =>
          writes
            ? stage.database.sql('SELECT id, customer_id, ref_id, amount FROM orders ORDER BY id')
            : rows,
        )
        .then(cells, (error) => [String(error)]);
      const right = cells(expected(statement, data));
      if (got.join() !== right.join())
        wrong.push({ statement: show(statement), sent: stage.statements.at(-1), got, right });
      if (writes) await storeOrders(data);
    }
    expect(wrong).toEqual([]);
  }

  // Prisma has no CASE.
  if (!stage.isPrisma)
    test('a CASE on the ID in an update gives each neighbour its own value', () => {
      const arms = [A, B].map((id, index) => ({ when: literal(id), result: literal(index + 1) }));
      return expectBigintArithmetic(NEIGHBOURS, [
        {
          kind: 'update',
          column: 'amount',
          value: { kind: 'case', on: column('id'), arms, otherwise: column('ref_id') },
          where: { kind: 'in', left: column('id'), list: [A, B].map(literal) },
        },
      ]);
    });

  test('the one group whose greatest ID is above B is that of C', () => {
    const value = { kind: 'max', of: column('id') } as const;
    const where = { kind: 'compare', left: value, operator: '>', right: literal(B) } as const;
    expect(expected({ kind: 'group', value, where }, NEIGHBOURS)).toEqual([
      { id: BigInt(C), picked: BigInt(C) },
    ]);
    return expectBigintArithmetic(NEIGHBOURS, [{ kind: 'group', value, where }]);
  });

  test.each(SEEDS)('the statements of seed %i give what bigint arithmetic gives', (seed) => {
    const forms = { expressions: !stage.isPrisma, aliasInHaving: stage.server.dialect !== 'postgres' };
    const { data, statements } = generate(seed, STATEMENTS_FOR_A_SEED, forms);
    return expectBigintArithmetic(data, statements);
  });
}
