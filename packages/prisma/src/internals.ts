// Every use of what Prisma does not document is in this file, stores/ and generator/. They are checked at set-up, and
// test/prisma/internals.test.ts notices when one changes meaning.
import { intercept, isRow, requireMembers } from '@snowlease/core/adapter/internal';
import type { AdapterDialect, RunSql } from '@snowlease/core/adapter/internal';
import type { DriverAdapter } from './driver-adapter.js';
import type { Model } from './schema.js';

export const SUPPORTED = 'the client of Prisma 6.19 and 7';

interface StoredName {
  readonly name: string;
  readonly dbName?: string | null;
  readonly schema?: string | null;
}

interface ClientInternals {
  readonly _extensions?: { isEmpty?(): boolean; getAllQueryCallbacks(): unknown };
  readonly _clientVersion: string;
  readonly _previewFeatures: readonly string[];
  readonly _originalClient: { $queryRawUnsafe(sql: string, ...values: unknown[]): ReturnType<RunSql> };
  readonly _engineConfig: { inlineSchema: string; activeProvider: string; adapter?: DriverAdapter };
  readonly _runtimeDataModel: { models: Record<string, StoredName & { fields: StoredName[] }> };
  readonly _engine: {
    stop: () => Promise<void>;
    transaction: (action: string, headers: unknown, options?: { newTxId?: string }) => Promise<unknown>;
  };
}

// Prisma writes the SQL, so a dialect serves only to check the driver. MySQL's check is plain SQL, which suits any.
const DIALECTS = new Map<string, AdapterDialect['name']>()
  .set('postgresql', 'postgres')
  .set('sqlite', 'sqlite');

const internalsOf = (client: object) => client as ClientInternals;

export function inspectClient(client: object) {
  requireMembers(
    SUPPORTED,
    client,
    '_originalClient _engineConfig.inlineSchema _engineConfig.activeProvider _engine.stop _engine.transaction ' +
      '_runtimeDataModel.models _clientVersion _previewFeatures',
  );
  const { _originalClient: base, _engineConfig: config, _engine: engine } = internalsOf(client);
  // Past the client's extensions, which might reroute or refuse a statement.
  const run: RunSql = (sql, values) => base.$queryRawUnsafe(sql, ...values);
  const dialect = DIALECTS.get(config.activeProvider) ?? 'mysql';
  /** `schema` has its comments. `engine` is the same for a base client and all that extend it. */
  return { schema: config.inlineSchema, engine, adapter: config.adapter, dialect, run };
}

/** Whether this client has relation joins, in a version that rounds their BIGINTs. */
export function joinsRound(client: object): boolean {
  const { _clientVersion: version, _previewFeatures: features, _engineConfig: config } = internalsOf(client);
  const hasJoins = features.includes('relationJoins') && config.activeProvider !== 'sqlite';
  return hasJoins && /^(?:6\.|7\.[0-3]\.)/.test(version);
}

/** Prisma rounds a BIGINT under `Float` always, and under `Int` in a relation join. */
export function modelCheck(client: object, models: Map<string, Model>) {
  const columns = Object.entries(internalsOf(client)._runtimeDataModel.models).flatMap(([model, stored]) =>
    stored.fields.flatMap(({ name, dbName }) => {
      const field = models.get(model)?.fields.get(name);
      const place = { schema: stored.schema, table: stored.dbName ?? model, column: dbName ?? name };
      return field ? { ...field, ...place, read: /^(Int|Float)$/.test(field.type) ? Number : undefined } : [];
    }),
  );
  return { columns, remedy: 'Make it a BigInt, and mark it /// @snowflake' };
}

/** `undefined` or `Prisma.skip`. */
export function isOmitted(value: unknown): boolean {
  return value === undefined || (isRow(value) && 'ifUndefined' in value);
}

/** Such as `prisma.order.fields.id`. */
export function isFieldReference(value: unknown): boolean {
  return isRow(value) && '_toGraphQLInputType' in value;
}

/** Whether Prisma takes an object as one value: a date, a decimal, bytes, `Prisma.DbNull` and the like. */
export function isPrismaValue(value: object): boolean {
  const isNull = '_getName' in value;
  return (
    'toJSON' in value || ArrayBuffer.isView(value) || isNull || isOmitted(value) || isFieldReference(value)
  );
}

/** An operation on its way to the engine, after every extension. */
export interface Request {
  readonly model?: string;
  readonly action: string;
  readonly args: unknown;
  readonly dataPath: readonly string[];
}

export interface RequestingClient {
  _executeRequest(request: Request): Promise<unknown>;
}

export function requireRequestHook(prototype: unknown): void {
  requireMembers(SUPPORTED, prototype, '_executeRequest');
}

/** The base client and every extended one share an engine, so this sees the calls of them all. */
export function watchEngine(
  client: object,
  hooks: { beforeTransaction(): Promise<void>; afterDisconnect(): Promise<void> },
): void {
  const engine = internalsOf(client)._engine;
  intercept(engine, 'stop', (stop) => () => stop().finally(() => hooks.afterDisconnect()));
  intercept(engine, 'transaction', (transaction) => async (action, headers, options) => {
    // A nested transaction, which is only a savepoint, has `newTxId`.
    if (action === 'start' && !options?.newTxId) await hooks.beforeTransaction();
    return transaction(action, headers, options);
  });
}

/**
 * After any extension has run, Prisma visits every row of the result to look for computed fields, which makes a
 * large read half as slow again. It leaves out a request with no model. So where `hook` is the only extension of
 * `extended`, it takes the model off each finished request. A later `$extends` makes a list of its own, without this.
 */
export function skipResultWalk<Call>(base: object, extended: object, hook: (call: Call) => Promise<unknown>) {
  const { _extensions: extensions } = internalsOf(extended);
  if (!extensions || !internalsOf(base)._extensions?.isEmpty?.()) return;
  const callbacks = [
    async (call: Call & { __internalParams?: { model: unknown } }) => {
      const result = await hook(call);
      if (call.__internalParams) call.__internalParams.model = undefined;
      return result;
    },
  ];
  extensions.getAllQueryCallbacks = () => callbacks;
}
