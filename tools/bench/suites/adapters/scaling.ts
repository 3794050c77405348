// Calls what each adapter runs for a write, with the ORM and the database left out. Those take most of the time,
// and some of it grows faster than the write does, so ours could not be told from theirs.
import { IdSupply } from '@snowlease/core/adapter';
import { prepareInsert, PendingId } from '../../../../packages/knex/dist/insert.js';
import { Scope } from '../../../../packages/knex/dist/scope.js';
import { Tables } from '../../../../packages/knex/dist/tables.js';
import { prepareArguments } from '../../../../packages/prisma/dist/arguments.js';
import { fillIds } from '../../../../packages/prisma/dist/fill.js';
import { schemaText } from '../../../../packages/prisma/dist/internals.js';
import { readModels } from '../../../../packages/prisma/dist/schema.js';
import { insertWithIds } from '../../../../packages/typeorm/dist/insert.js';
import { normalizeGraph } from '../../../../packages/typeorm/dist/values.js';
import { interleave, timed } from '../../measure.ts';
import { ORDERS_PER_CUSTOMER, type Database } from './database.ts';
import { TABLES } from './knex.ts';
import * as prisma from './prisma.ts';
import * as typeorm from './typeorm.ts';

export const SMALL = 1000;
export const FACTOR = 10;

/** Makes the arguments for a write of so many rows, and returns the work to measure. */
type Write = (rows: number) => () => Promise<unknown>;

export interface Scaling {
  work: string;
  /** Milliseconds for one write, by round. */
  small: number[];
  large: number[];
}

const listOf = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));
const ordersOf = (count: number, customer_id?: unknown) =>
  listOf(count, (index) =>
    customer_id ? { customer_id, label: `order ${index}` } : { label: `order ${index}` },
  );

export async function measureScaling({ url, ids }: Database, rounds: number): Promise<Scaling[]> {
  const supply = new IdSupply({ ids }, () => Promise.reject(new Error('The source is given.')));
  const customer = ids.next();
  const { dataSource, customers, orders } = await typeorm.connect(url, true);
  const models = readModels(schemaText(prisma.connect(url)));
  const tables = new Tables(TABLES, 'postgres', (name) => name);

  const typeormInsert = (repository: typeof orders, rows: object[]) => {
    const builder = repository.createQueryBuilder().insert().values(rows);
    // TypeORM gives an entry for each row.
    const result = { identifiers: rows.map(() => ({})), generatedMaps: rows.map(() => ({})), raw: [] };
    return () => insertWithIds(builder, () => Promise.resolve(result), supply);
  };
  const prismaWrite = (model: string, operation: string, data: object) => () =>
    fillIds(prepareArguments(models.get(model)!, operation, { data }), supply, new Map());

  const writes: Record<string, Write> = {
    'TypeORM, bulk insert': (rows) => typeormInsert(orders, ordersOf(rows, String(customer))),
    'TypeORM, nested write': (rows) => {
      const parents = listOf(rows / ORDERS_PER_CUSTOMER, () => ({ orders: ordersOf(ORDERS_PER_CUSTOMER) }));
      const children = parents.flatMap((parent) =>
        parent.orders.map((order) => Object.assign(order, { customer: parent })),
      );
      // What a cascading save() comes to: a walk of the graph, then an insert for each table.
      const inserts = [typeormInsert(customers, parents), typeormInsert(orders, children)];
      return async () => {
        normalizeGraph(new Map(parents.map((parent) => [parent, customers.metadata])));
        for (const insert of inserts) await insert();
      };
    },
    'Prisma, bulk insert': (rows) => prismaWrite('Order', 'createMany', ordersOf(rows, customer)),
    'Prisma, nested write': (rows) =>
      prismaWrite('Customer', 'create', { orders: { create: ordersOf(rows) } }),
    'Knex, bulk insert': (rows) => {
      const given = ordersOf(rows, String(customer));
      return () => {
        const scope = new Scope(tables, [{ name: 'orders' }], false);
        return PendingId.fill(prepareInsert(scope, given, true).keys, supply);
      };
    },
  };
  try {
    const results: Scaling[] = [];
    for (const [work, write] of Object.entries(writes))
      results.push({ work, ...(await measure(write, rounds)) });
    return results;
  } finally {
    await dataSource.destroy();
  }
}

/** Ten small writes stand against one large, so that both meet as many collections and as many ticks of the clock. */
async function measure(write: Write, rounds: number) {
  const msEach = async (count: number, rows: number) => {
    const calls = listOf(count, () => write(rows));
    const { wallMs } = await timed(async () => {
      for (const call of calls) await call();
    });
    return wallMs / count;
  };
  const { small, large } = await interleave(
    { small: () => msEach(FACTOR, SMALL), large: () => msEach(1, SMALL * FACTOR) },
    { rounds, warmUp: Math.ceil(rounds / 5) },
  );
  return { small: small!, large: large! };
}
