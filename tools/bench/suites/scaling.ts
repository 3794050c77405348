// How an adapter's time grows with the size of a write. The database is left out, and so are TypeORM and Prisma: they
// take most of the time, and some of theirs grows faster than the number of rows.
import { withSnowflake } from '@snowlease/kysely';
import { snowflake } from '@snowlease/prisma';
import { startServer } from '@snowlease/test-servers';
import { DummyDriver, Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import {
  EntityManager,
  InsertQueryBuilder,
  SelectQueryBuilder,
  type DataSource,
  type ObjectLiteral,
} from 'typeorm';
import { interleave, ratioOf, summarize, timed } from '../measure.ts';
import { number, spread, type Suite } from '../section.ts';
import { inNewDatabase, ORDERS_PER_CUSTOMER, type Database } from './adapters/database.ts';
import { TABLES } from './adapters/app.ts';
import * as prisma from './adapters/prisma.ts';
import * as typeorm from './adapters/typeorm.ts';

const SMALL = 1000;
const FACTOR = 10;
const LIMIT = 12;

/** Makes the arguments for a write of so many rows, and returns the work to measure. */
type Write = (rows: number) => () => Promise<unknown>;

interface Scaling {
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

export const run: Suite = async ({ quick }) => {
  const server = await startServer('postgres');
  if (!server) throw new Error('The scaling suite needs PostgreSQL. Start Docker, or install its server.');
  const measuring = inNewDatabase(server, (database) => measureScaling(database, quick ? 1 : 200));
  const results = (await measuring.finally(() => server.stop())).map((result) => ({
    ...result,
    ratio: ratioOf(result.large, result.small),
  }));
  return [
    {
      id: 'scaling',
      table: [
        ['Write', `${number(SMALL)} rows, ms`, `${number(SMALL * FACTOR)} rows, ms`, 'Ratio'],
        ...results.map(({ work, small, large, ratio }) => [
          work,
          spread(summarize(small), 2),
          spread(summarize(large), 2),
          spread(ratio, 1),
        ]),
      ],
      targets: results.map(({ work, ratio }) => ({
        work,
        target: `at most ${LIMIT} ×`,
        measured: `${number(ratio.median, 1)} ×`,
        met: ratio.median <= LIMIT,
      })),
    },
  ];
};

async function measureScaling({ url, ids }: Database, rounds: number): Promise<Scaling[]> {
  const customer = ids.next();
  const { dataSource } = await typeorm.connect(url, true, leaveTypeormOut);
  // The later extension answers in Prisma's place.
  const idlePrisma = prisma
    .connect(url)
    .$extends(snowflake({ ids }))
    .$extends({ query: { $allOperations: () => Promise.resolve(null) } });
  const dialect = {
    createDriver: () => new DummyDriver(),
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
  const idleKysely = new Kysely<{ orders: object }>({
    dialect: withSnowflake(dialect, { tables: TABLES, ids }),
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
    // Knex's adapter fills and checks rows with the same code.
    'Kysely, bulk insert': (rows) => {
      const insert = idleKysely.insertInto('orders').values(ordersOf(rows, String(customer)));
      return () => insert.execute();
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
