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

export const ORMS = {
  typeorm: 'TypeORM',
  prisma: 'Prisma',
  drizzle: 'Drizzle',
  kysely: 'Kysely',
  knex: 'Knex',
};
export type Orm = keyof typeof ORMS;

/** Each is a file in this folder. Prisma 7 has one for each of its modes. */
export const ADAPTERS = {
  ...ORMS,
  prisma: 'Prisma, bigints',
  'prisma-strings': 'Prisma, strings',
  'prisma-8': 'Prisma 8',
};
export type Adapter = keyof typeof ADAPTERS;

/** Prisma 8 runs on PostgreSQL alone. */
export const adaptersOf = (orms: Orm[], server: string) =>
  orms
    .flatMap((orm): Adapter[] => (orm === 'prisma' ? ['prisma-8', 'prisma-strings', orm] : [orm]))
    .filter((adapter) => adapter !== 'prisma-8' || server === 'postgres');

export const SERVERS = [
  ['postgres', 'PostgreSQL'],
  ['mysql', 'MySQL'],
] as const;

export const TABLES = ['customers', { name: 'orders', idColumns: ['customer_id', 'ref_id'] }];

/** Puts each order under its customer, as an ORM with relations does. */
export function asJson(customers: { id: string }[], orders: { customer_id: string | null }[]): string {
  const byId = new Map(
    customers.map((customer) => [customer.id, Object.assign(customer, { orders: [] as unknown[] })]),
  );
  for (const order of orders) byId.get(order.customer_id!)!.orders.push(order);
  return JSON.stringify(customers);
}

export const isMysql = (url: string) => url.startsWith('mysql:');
