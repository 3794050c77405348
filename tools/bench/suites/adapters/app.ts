export interface NewOrder<Id> {
  id?: Id;
  customer_id: Id;
  label: string;
}

/** What the benchmark does through one ORM. `Id` is the type that the ORM gives a BIGINT. */
export interface App<Id> {
  toId(id: bigint): Id;
  insertOne(order: NewOrder<Id>): PromiseLike<unknown>;
  insertMany(orders: NewOrder<Id>[]): PromiseLike<unknown>;
  /** Every customer with its orders, each ID a string. */
  readAsJson(): Promise<string>;
  close(): Promise<void>;
}

/** With `ours`, through the adapter with its default settings. Without, the ORM alone. */
export type OpenApp<Id> = (url: string, ours: boolean) => Promise<App<Id>>;

export const ORMS = { typeorm: 'TypeORM', prisma: 'Prisma', knex: 'Knex' };
export type Orm = keyof typeof ORMS;

export const isMysql = (url: string) => url.startsWith('mysql:');
