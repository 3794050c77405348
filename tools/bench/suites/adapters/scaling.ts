// Calls what each adapter runs for a write, with the ORM and the database left out. Those take most of the time,
// and some of theirs grows faster than the number of rows, which would hide how the adapter's time grows.
import { dialects, IdSupply, ListedTables, NewRows, PendingId, QueryScope } from '@snowlease/core/adapter';
import { snowflake } from '@snowlease/prisma';
import {
  EntityManager,
  InsertQueryBuilder,
  SelectQueryBuilder,
  type DataSource,
  type ObjectLiteral,
} from 'typeorm';
import { interleave, timed } from '../../measure.ts';
import { ORDERS_PER_CUSTOMER, type Database } from './database.ts';
import { TABLES } from './app.ts';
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

/** Makes TypeORM's own `save` and insert do nothing. The adapter then wraps these as it would the real ones. */
function leaveTypeormOut(dataSource: DataSource): void {
  class IdleInsert extends InsertQueryBuilder<ObjectLiteral> {
    override execute() {
      // TypeORM gives an entry for each row.
      const entries = () => this.getValueSets().map(() => ({}));
      return Promise.resolve({ identifiers: entries(), generatedMaps: entries(), raw: [] });
    }
  }
  class IdleSelect extends SelectQueryBuilder<ObjectLiteral> {
    override insert() {
      this.expressionMap.queryType = 'insert';
      return new IdleInsert(this);
    }
  }
  class IdleManager extends EntityManager {}
  Object.assign(IdleManager.prototype, { save: () => Promise.resolve() });
  Object.assign(dataSource, {
    createQueryBuilder: () => new IdleSelect(dataSource),
    manager: new IdleManager(dataSource),
  });
}

export async function measureScaling({ url, ids }: Database, rounds: number): Promise<Scaling[]> {
  const supply = new IdSupply({ ids }, () => Promise.reject(new Error('The source is given.')));
  const customer = ids.next();
  const { dataSource } = await typeorm.connect(url, true, leaveTypeormOut);
  // The later extension answers in Prisma's place.
  const idlePrisma = prisma
    .connect(url)
    .$extends(snowflake({ ids }))
    .$extends({ query: { $allOperations: () => Promise.resolve(null) } });
  const tables = new ListedTables(TABLES, {
    dialect: dialects.postgres,
    storedName: String,
    isSql: () => false,
  });

  const typeormInsert = (table: string, rows: object[]) => {
    const builder = dataSource.createQueryBuilder().insert().into(table).values(rows);
    return () => builder.execute();
  };

  const writes: Record<string, Write> = {
    'TypeORM, bulk insert': (rows) => typeormInsert('orders', ordersOf(rows, String(customer))),
    'TypeORM, nested write': (rows) => {
      const parents = listOf(rows / ORDERS_PER_CUSTOMER, () => ({ orders: ordersOf(ORDERS_PER_CUSTOMER) }));
      const children = parents.flatMap((parent) =>
        parent.orders.map((order) => Object.assign(order, { customer: parent })),
      );
      // The adapter's work for a cascading save(): a walk of the graph, then an insert for each table.
      const inserts = [typeormInsert('customers', parents), typeormInsert('orders', children)];
      return async () => {
        await dataSource.manager.save('customers', parents);
        for (const insert of inserts) await insert();
      };
    },
    'Prisma, bulk insert': (rows) => {
      const data = ordersOf(rows, customer) as never;
      return () => idlePrisma.order.createMany({ data });
    },
    'Prisma, nested write': (rows) => {
      const data = { email: 'a', orders: { create: ordersOf(rows) } };
      return () => idlePrisma.customer.create({ data });
    },
    // Knex hands the kit its rows as lists of values, so this is the whole of the adapter's work on them.
    'Knex, bulk insert': (rows) => {
      const values = ordersOf(rows, String(customer)).map((order) => Object.values(order));
      return () => {
        new NewRows(
          new QueryScope(tables, [{ name: 'orders' }]),
          ['customer_id', 'label'],
          values,
        ).placePendingIds();
        return PendingId.fill(
          values.map((row) => row[1]),
          supply,
        );
      };
    },
  };
  try {
    const results: Scaling[] = [];
    for (const [work, write] of Object.entries(writes))
      results.push({ work, ...(await measure(write, rounds)) });
    return results;
  } finally {
    await Promise.all([dataSource.destroy(), idlePrisma.$disconnect()]);
  }
}

/** Ten small writes stand against one large, so that both see as many garbage collections and clock ticks. */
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
