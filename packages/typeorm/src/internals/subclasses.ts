// TypeORM has no hook that sees every insert, so the adapter extends the objects that one data source hands out.
// No shared prototype is changed.
import { intercept, isRow } from '@snowlease/core/adapter/internal';
import type { DataSource, EntityManager, InsertResult, ObjectLiteral, QueryBuilder } from 'typeorm';
import type { Insert } from './members.js';

type Builder = QueryBuilder<ObjectLiteral>;
/** TypeORM's own `execute`. */
export type Execute = (builder: Insert) => Promise<InsertResult>;

type Method<Self> = (this: Self, ...args: unknown[]) => unknown;

/** By method name: makes a replacement from the original. A method that the object lacks is left out. */
type Overrides<Self> = Record<string, (original: Method<Self>) => Method<Self>>;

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
    set(create: Method<DataSource>) {
      current = extending(create);
    },
  });
}

/** `run` is the method itself. */
type Hook = (args: unknown[], run: (args: unknown[]) => unknown) => unknown;

/** Runs hooks round the methods of every entity manager. A key is a list of methods, separated by spaces. */
export function extendManagers(dataSource: DataSource, hooks: Record<string, Hook>): void {
  const overrides: Overrides<EntityManager> = {};
  for (const [methods, hook] of Object.entries(hooks)) {
    for (const name of methods.split(' ')) {
      overrides[name] = (original) =>
        async function (...args) {
          return await hook(args, (checked) => original.apply(this, checked));
        };
    }
  }
  const extend = subclassing(overrides);
  intercept(dataSource, 'createEntityManager', (create) => (queryRunner) => extend(create(queryRunner)));
  extend(dataSource.manager);
}

/**
 * Returns a function that moves an object to a subclass of its own class, so that no shared prototype is changed,
 * and a copy made with `new this.constructor()` keeps the overrides.
 */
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
