// What each ORM's fixture gives the conformance suite. A fixture is what a user of that ORM would write: it passes
// values through untouched, and converts no ID in either direction. It must not import vitest, because child
// processes load it too.
import type { Snowflake } from '@snowlease/core';
import type { AdapterOptions } from '@snowlease/core/adapter';
import type { Statement } from './expressions/tree.ts';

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

export interface NoteValues {
  /** A JSON document. */
  doc?: unknown;
  /** On PostgreSQL, an array of IDs. */
  ref_ids?: Given[] | null;
  /** The same, which the application has not declared. Only query builders can reach it. */
  other_ids?: Given[];
}

export type Condition = { equals: Given } | { in: Given[] } | { greaterThan: Given };

/**
 * Properties are named as the columns in tables.ts are. Lists come back in order of `id`. An optional operation is
 * left out where the ORM has no way to do it.
 */
export interface Operations {
  /** Resolves to what the ORM tells its caller of the row: at least the ID. */
  insertCustomer(values: CustomerValues): Promise<Row>;
  /** One bulk insert. Undefined only where the ORM reports no rows, as Prisma and Kysely on MySQL. */
  insertCustomers(values: CustomerValues[]): Promise<Row[] | undefined>;
  /** The ORM's own upsert, on `email`. */
  upsertCustomer(values: CustomerValues): Promise<Row>;
  /** An upsert on `email` whose update names only the ID, or nothing where the ORM cannot name it. */
  upsertIdAlone(values: CustomerValues): Promise<Row>;
  /** One statement that upserts several rows, and asks for their IDs. */
  upsertCustomers?(values: CustomerValues[]): Promise<Row[]>;
  /** Skips a row that conflicts. The ORM gets this very object, and may write to it. */
  insertCustomerIgnoring?(values: CustomerValues): Promise<unknown>;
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
  streamCustomers?(): Promise<AsyncIterable<Row>>;
  /** Those for which the database's concatenation of `INV-` and the ID is `text`. */
  findOrdersByNumber?(text: string): Promise<Row[]>;
  /** Built with the ORM's own means, in expressions/. */
  run(statement: Statement): Promise<unknown>;
  /** SQL expressions by name, from a table or a view, through the query builder. */
  select?(expressions: Record<string, string>, from: string): Promise<object[]>;
  /** Raw SQL that returns rows. */
  query(sql: string): Promise<object[]>;
  raw(sql: string): Promise<unknown>;

  insertNote(values: NoteValues): Promise<unknown>;
  /** Changes every note. */
  updateNotes(values: NoteValues): Promise<unknown>;
  /** With `refId`, those whose `ref_ids` hold it. */
  findNotes(refId?: Given): Promise<Row[]>;
  /** On MySQL, `INSERT IGNORE INTO notes (title) SELECT email FROM customers`. */
  copyEmailsIgnoring?(): Promise<unknown>;
}

export interface App extends Operations {
  /** Rolls back if `work` rejects. */
  transaction<Result>(work: (operations: Operations) => Promise<Result>): Promise<Result>;
  /** The adapter's `idsOf`. */
  ids(): Promise<Snowflake>;
  /** Wraps the same pool again, as a program does that makes its ORM object for each request. */
  forRequest(options: AdapterOptions): Pick<App, 'insertCustomer' | 'ids'>;
  /** The ORM's own object, for a case that only one ORM has. */
  orm: unknown;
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
  /** The database has the table `notes` too. */
  notes?: boolean;
  /** The application makes the driver's pool, where the ORM would otherwise make its own. */
  ownPool?: boolean;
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
