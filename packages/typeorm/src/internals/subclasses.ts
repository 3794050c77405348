// TypeORM has no hook that sees every insert, so the adapter extends the objects that one data source hands out.
// No shared prototype is changed.
import { intercept, subclassing, type Overrides } from '@snowlease/core/adapter';
import type { DataSource, EntityManager, InsertResult, ObjectLiteral, QueryBuilder } from 'typeorm';
import type { Insert } from './members.js';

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
  const create = dataSource.createQueryBuilder.bind(dataSource) as (...args: unknown[]) => Builder;
  Object.assign(dataSource, { createQueryBuilder: (...args: unknown[]) => extend(create(...args)) });
}

/** Lets each `prepare` see, and replace, the arguments of the named methods of every entity manager. */
export function extendManagers(
  dataSource: DataSource,
  hooks: [methods: string[], prepare: (args: unknown[]) => void][],
): void {
  const overrides: Overrides<EntityManager> = {};
  for (const [methods, prepare] of hooks) {
    for (const name of methods) {
      overrides[name] = (original) =>
        async function (...args) {
          prepare(args);
          return await original.apply(this, args);
        };
    }
  }
  const extend = subclassing(overrides);
  intercept(dataSource, 'createEntityManager', (create) => (queryRunner) => extend(create(queryRunner)));
  extend(dataSource.manager);
}
