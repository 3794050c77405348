// TypeORM has no hook that sees every insert or every condition, so the adapter extends the objects that one data
// source hands out. No shared prototype is changed. All of that is in this file, with every use of a member that
// TypeORM or mysql2 does not make public. test/typeorm/internals.test.ts notices when one of them changes.
import type {
  DataSource,
  EntityManager,
  EntityMetadata,
  InsertQueryBuilder,
  InsertResult,
  ObjectLiteral,
  QueryBuilder,
  QueryRunner,
  Table,
} from 'typeorm';

export type Builder = QueryBuilder<ObjectLiteral>;
export type Insert = InsertQueryBuilder<ObjectLiteral>;
/** TypeORM's own `execute`. */
export type Execute = (builder: Insert) => Promise<InsertResult>;

type Method<Self> = (this: Self, ...args: unknown[]) => unknown;
/** By method name: makes a replacement from the original. A method that the object lacks is left out. */
type Overrides<Self> = Record<string, (original: Method<Self>) => Method<Self>>;

const BUILDER_SWITCHES = ['select', 'insert', 'update', 'delete', 'softDelete', 'restore', 'relation'];

export function extendBuilders(
  dataSource: DataSource,
  hooks: {
    insert(builder: Insert, execute: Execute): Promise<InsertResult>;
    sql(builder: Builder, sql: string): void;
  },
): void {
  const keepExtended = (original: Method<Builder>): Method<Builder> =>
    function (...args) {
      return extend(original.apply(this, args) as Builder);
    };
  const extend: (builder: Builder) => Builder = subclassing<Builder>({
    // Each of these returns a new builder of a stock class.
    ...Object.fromEntries(BUILDER_SWITCHES.map((name) => [name, keepExtended])),
    execute: (original) =>
      function () {
        if (this.expressionMap.queryType !== 'insert') return original.call(this);
        return hooks.insert(this as Insert, (builder) => original.call(builder) as Promise<InsertResult>);
      },
    getQuery: (original) =>
      function () {
        const sql = original.call(this) as string;
        if (this.expressionMap.queryType !== 'insert') hooks.sql(this, sql);
        return sql;
      },
    // A page with joins is read with a clone's SQL and this builder's parameters, so these are checked first.
    executeEntitiesAndRawResults: (original) =>
      function (...args) {
        const { skip, take, joinAttributes } = this.expressionMap;
        if ((skip || take) && joinAttributes.length > 0) this.getQuery();
        return original.apply(this, args);
      },
  });
  const create = dataSource.createQueryBuilder.bind(dataSource) as (...args: unknown[]) => Builder;
  Object.assign(dataSource, { createQueryBuilder: (...args: unknown[]) => extend(create(...args)) });
}

/** Lets each of `before` see, and replace, the arguments of the entity manager's methods that it is named for. */
export function extendManagers(
  dataSource: DataSource,
  before: Record<string, (args: unknown[]) => void>,
): void {
  const overrides: Overrides<EntityManager> = {};
  for (const [name, prepare] of Object.entries(before)) {
    overrides[name] = (original) =>
      async function (...args) {
        prepare(args);
        return await original.apply(this, args);
      };
  }
  const extend = subclassing(overrides);
  const create = dataSource.createEntityManager.bind(dataSource);
  dataSource.createEntityManager = (queryRunner) => extend(create(queryRunner));
  extend(dataSource.manager);
}

/** Returns a function that moves an object to a subclass of its class. TypeORM's `clone()` then keeps it there. */
function subclassing<Self extends object>(overrides: Overrides<Self>): (instance: Self) => Self {
  const subclasses = new Map<unknown, object>();
  return (instance) => {
    const Base = instance.constructor as new () => object;
    let prototype = subclasses.get(Base);
    if (!prototype) {
      const Extended = class extends Base {};
      prototype = Extended.prototype;
      for (const [name, replace] of Object.entries(overrides)) {
        const original = Reflect.get(prototype, name) as Method<Self> | undefined;
        if (original) Reflect.set(prototype, name, replace(original));
      }
      subclasses.set(Base, prototype).set(Extended, prototype);
    }
    return Object.setPrototypeOf(instance, prototype) as Self;
  };
}

interface MysqlSchemaBuilder {
  queryRunner: { createTableSql(table: Table, ...others: unknown[]): { query: string } };
  createNewTables(): Promise<void>;
}

/** Adds constraints to each CREATE TABLE of `synchronize` and `migration:generate`, which on MySQL omit checks. */
export function extendMysqlTables({ driver }: DataSource, constraintsOf: (table: Table) => string[]): void {
  const create = driver.createSchemaBuilder.bind(driver);
  driver.createSchemaBuilder = () => {
    const schemaBuilder = create();
    const builder = schemaBuilder as unknown as MysqlSchemaBuilder;
    const createNewTables = builder.createNewTables.bind(builder);
    builder.createNewTables = () => {
      const runner = builder.queryRunner;
      const createTableSql = runner.createTableSql.bind(runner);
      runner.createTableSql = (table, ...others) => {
        const statement = createTableSql(table, ...others);
        const added = constraintsOf(table).map((constraint) => `, ${constraint}`);
        statement.query = statement.query.replace(') ENGINE=', (end) => added.join('') + end);
        return statement;
      };
      return createNewTables();
    };
    return schemaBuilder;
  };
}

export function queryRunnerOf(builder: Builder): QueryRunner | undefined {
  return (builder as unknown as { queryRunner?: QueryRunner }).queryRunner;
}

/** TypeORM 0.3 calls it `connection`. */
export function dataSourceOf(entity: EntityMetadata): DataSource {
  return entity.dataSource ?? Reflect.get(entity, 'connection');
}
