import { expect, test } from 'vitest';
import { A, errorWith } from '../../support/ids.ts';
import type { Operations } from '../app.ts';
import { ORDER_OF_A, type Stage } from '../stage.ts';

const BAD_VALUES = [
  ['a number beyond 2^53', Number(A), 'ID_PRECISION_LOST'],
  ['scientific notation', '3.19807E+17', 'ID_PRECISION_LOST'],
  ['an ID followed by a letter', `${A}x`, 'INVALID_ID'],
  ['hexadecimal', '0x1F', 'INVALID_ID'],
  ['empty text', '', 'INVALID_ID'],
  ['2^63', '9223372036854775808', 'INVALID_ID'],
  ['less than -2^63', '-9223372036854775809', 'INVALID_ID'],
  ['a fraction', -1.5, 'INVALID_ID'],
  ['a megabyte of digits', '9'.repeat(2 ** 20), 'INVALID_ID'],
] as const;

type Uses = Record<string, (app: Operations, bad: unknown) => Promise<unknown>>;

const STORING: Uses = {
  'the key of an insert': (app, id) => app.insertCustomer({ id, email: 'x' }),
  'a key in a bulk insert': (app, id) => app.insertCustomers([{ email: 'x' }, { id, email: 'y' }]),
  'a foreign key': (app, id) => app.insertOrder({ customer_id: id, label: 'x' }),
  'another ID column': (app, id) => app.insertOrder({ customer_id: A, ref_id: id, label: 'x' }),
  'the value of an update': (app, id) => app.setOrderRef(ORDER_OF_A, id),
};

const COMPARING: Uses = {
  'a find': (app, id) => app.findCustomers({ equals: id }),
  'a list': (app, id) => app.findCustomers({ in: [A, id] }),
  'a range': (app, id) => app.findCustomers({ greaterThan: id }),
  'a relation': (app, id) => app.findOrdersOfCustomers({ equals: id }),
  'an update': (app, id) => app.renameCustomers({ equals: id }, 'x'),
  'a delete': (app, id) => app.deleteOrdersByRef({ equals: id }),
};

export function badInput(stage: Stage) {
  async function expectRefused(uses: Uses, bad: unknown, code: string) {
    await stage.seedTwins();
    const app = await stage.shared();

    for (const [use, run] of Object.entries(uses)) {
      const outcome = await (async () => run(app, bad))().catch((error) => error);
      expect({ use, outcome }).toEqual({ use, outcome: errorWith(code) });
    }
    expect(stage.statements.filter((sql) => /customers|orders/.test(sql))).toEqual([]);
  }

  test.each(BAD_VALUES)('%s is a typed error in every use, before any query', (_, bad, code) =>
    expectRefused({ ...STORING, ...COMPARING }, bad, code),
  );

  test.each(['-5', -1, -1n])('%o is refused wherever it would be stored', (bad) =>
    expectRefused(STORING, bad, 'INVALID_ID'),
  );
}
