// TypeORM has no hook that sees every insert, so the adapter extends the objects that one data source hands out.
// No shared prototype is changed.
import { intercept, isRow } from '@snowlease/core/adapter/internal';
import type { DataSource, EntityManager, InsertResult, ObjectLiteral, QueryBuilder } from 'typeorm';
import type { Insert } from './members.js';
import { subclassing, type Method, type Overrides } from './subclassing.js';

type Builder = QueryBuilder<ObjectLiteral>;
/** TypeORM's own `execute`. */
export type Execute = (builder: Insert) => Promise<InsertResult>;

// Each of these returns a new builder of a stock class.
const BUILDER_SWITCHES = ['select', 'insert', 'update', 'delete', 'softDelete', 'restore', 'relation'];

/** Sends the `execute` of every insert builder to `insert`. */
export function extendBuilders(
  dataSource: DataSource,
  insert: (builder: Insert, execute: Execute) => Promise<InsertResult>,
): void {
  const keepExtended: Overrides<Builder>[string] = (original) =>
    function (...args) {
      return extend(original.apply(this, args) as Builder);
    };
  const extend: (builder: Builder) => Builder = subclassing<Builder>({
    ...Object.fromEntries(BUILDER_SWITCHES.map((name) => [name, keepExtended])),
    execute(original) {
      const execute = (builder: Builder) => original.call(builder) as Promise<InsertResult>;
      return function () {
        return this.expressionMap.queryType === 'insert' ? insert(this as Insert, execute) : execute(this);
      };
    },
  });

  // A library may put a `createQueryBuilder` of its own here, which calls TypeORM's and not the one that it replaces.
  // typeorm-transactional does. So whatever is assigned is wrapped in turn.
  const extending = (create: Method<DataSource>): Method<DataSource> =>
    function (...args) {
      const builder = create.apply(this, args);
      return isRow(builder) && 'expressionMap' in builder ? extend(builder as object as Builder) : builder;
    };
  let current = extending(Reflect.get(dataSource, 'createQueryBuilder') as Method<DataSource>);
  Object.defineProperty(dataSource, 'createQueryBuilder', {
    configurable: true,
    get: () => current,
    set: (create: Method<DataSource>) => (current = extending(create)),
  });
}

/** Runs each hook round the named methods of every entity manager. It may replace their arguments, and then calls `run`. */
export function extendManagers(
  dataSource: DataSource,
  hooks: [methods: string[], hook: (args: unknown[], run: () => unknown) => unknown][],
): void {
  const overrides: Overrides<EntityManager> = {};
  for (const [methods, hook] of hooks) {
    for (const name of methods) {
      overrides[name] = (original) =>
        async function (...args) {
          return await hook(args, () => original.apply(this, args));
        };
    }
  }
  const extend = subclassing(overrides);
  intercept(dataSource, 'createEntityManager', (create) => (queryRunner) => extend(create(queryRunner)));
  extend(dataSource.manager);
}
