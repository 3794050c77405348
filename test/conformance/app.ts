// What each ORM's fixture gives the conformance suite. A fixture is what a user of that ORM would write: it passes
// values through untouched, and converts no ID in either direction. It must not import vitest, because child
// processes load it too.
import type { Snowflake } from '@snowlease/core';
import type { AdapterOptions } from '@snowlease/core/adapter';

/** Whatever a test gives as an ID, valid or not. */
type Given = unknown;

export interface Row {
  id: string | bigint;
  [column: string]: unknown;
}

export interface CustomerValues {
  id?: Given;
  email: string;
  name?: string;
}

export interface OrderValues {
  id?: Given;
  customer_id: Given;
  label: string;
  /** An ID column with no index and no foreign key, which nothing fills. */
  ref_id?: Given;
  /** A BIGINT that is no ID. */
  amount?: number;
}

export type Condition = { equals: Given } | { in: Given[] } | { greaterThan: Given };

/** Properties are named as the columns in tables.ts are. Lists come back in order of `id`. */
export interface Operations {
  /** Resolves to what the ORM tells its caller of the row: at least the ID. */
  insertCustomer(values: CustomerValues): Promise<Row>;
  /** One bulk insert. Undefined only where the ORM reports no rows, as Prisma and Kysely on MySQL. */
  insertCustomers(values: CustomerValues[]): Promise<Row[] | undefined>;
  /** The ORM's own upsert, on `email`. */
  upsertCustomer(values: CustomerValues): Promise<Row>;
  /** An upsert on `email` whose update names only the ID, or nothing where the ORM cannot name it. */
  upsertIdAlone(values: CustomerValues): Promise<Row>;
  insertOrder(values: OrderValues): Promise<Row>;
  findCustomers(id?: Condition): Promise<Row[]>;
  /** Those whose `id` or `email` is `text`, with one parameter for both where the ORM has named ones. */
  searchCustomers(text: string): Promise<Row[]>;
  renameCustomers(id: Condition, name: string): Promise<unknown>;
  deleteCustomers(id: Condition): Promise<unknown>;
  findOrdersByRef(refId: Condition): Promise<Row[]>;
  deleteOrdersByRef(refId: Condition): Promise<unknown>;
  setOrderRef(id: Given, refId: Given): Promise<unknown>;
  /** With the condition on the related customer's `id`, through a relation or a join. */
  findOrdersOfCustomers(customerId: Condition): Promise<Row[]>;
  /** Each customer with an `orders` array, loaded as this ORM usually does it. */
  customersWithOrders(): Promise<Row[]>;
  /** The same, aggregated into JSON by the database. */
  customersWithOrdersAsJson(): Promise<Row[]>;
  /** `{ id }` with the greatest ID, from the ORM's aggregate. It may be nested, as in Prisma's `{ _max: { id } }`. */
  greatestCustomerId(): Promise<object>;
  raw(sql: string): Promise<unknown>;
}

export interface App extends Operations {
  /** Rolls back if `work` rejects. */
  transaction<Result>(work: (operations: Operations) => Promise<Result>): Promise<Result>;
  /** The adapter's `idsOf`. */
  ids(): Promise<Snowflake>;
  /** The ORM's own way to close. */
  close(): Promise<void>;
}

export interface AppConfig {
  url: string;
  dialect: 'postgres' | 'mysql' | 'sqlite';
  /** Passed to the adapter. */
  options?: AdapterOptions;
  /** The adapter is set up a second time on the same client, with these. */
  secondOptions?: AdapterOptions;
  /** The set-up has `ordres` or `Ordre` where it names the orders, or one of their columns if it names no table. */
  misspelt?: boolean;
  poolSize?: number;
  /** The application's tables are in this PostgreSQL schema. */
  schema?: string;
  /** Reads go here, in the way that is usual for the ORM. */
  replicaUrl?: string;
  /** Sets the driver, for this client alone, to turn every BIGINT into a JavaScript number. */
  roundingDriver?: boolean;
  /** Sets pg's `binary`, for this client alone. */
  binaryDriver?: boolean;
  /** Orders take their shard from `customer_id`. */
  shardOrders?: boolean;
  /** Called for each statement that the ORM sends. */
  onQuery?: (sql: string) => void;
}

export type OpenApp = (config: AppConfig) => Promise<App>;

export const FIXTURES = ['typeorm', 'typeorm-0.3', 'prisma', 'prisma-strings', 'knex', 'drizzle', 'kysely'];

export async function openApp(fixture: string, config: AppConfig): Promise<App> {
  const { open }: { open: OpenApp } = await import(`./fixtures/${fixture}.ts`);
  return open(config);
}
