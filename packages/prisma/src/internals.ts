// Every use of what Prisma does not document is in this file.
// test/prisma/internals.test.ts notices when one of those changes.
import { SnowleaseError } from '@snowlease/core';
import type { RawClient } from './driver-check.js';

interface ClientInternals {
  readonly _extensions?: { isEmpty?(): boolean; getAllQueryCallbacks(): unknown };
  readonly _originalClient: RawClient;
  readonly _engineConfig: { inlineSchema: string };
  readonly _engine: {
    stop: () => Promise<void>;
    transaction: (action: string, ...rest: unknown[]) => Promise<unknown>;
  };
}

function internalsOf(client: object): ClientInternals {
  const { _originalClient, _engineConfig, _engine } = client as Partial<ClientInternals>;
  if (_originalClient && _engineConfig?.inlineSchema && _engine?.stop) return client as ClientInternals;
  throw new SnowleaseError('UNSUPPORTED', 'snowflake() needs a client of Prisma 7, and this is not one.');
}

/** The whole schema, comments included. */
export const schemaText = (client: object): string => internalsOf(client)._engineConfig.inlineSchema;

/** The client without its extensions, which might reroute or refuse a statement. */
export const baseClient = (client: object): RawClient => internalsOf(client)._originalClient;

/** `undefined` or `Prisma.skip`. */
export function isOmitted(value: unknown): boolean {
  return value === undefined || (typeof value === 'object' && value !== null && 'ifUndefined' in value);
}

/** Such as `prisma.order.fields.id`. */
export function isFieldReference(value: unknown): boolean {
  return typeof value === 'object' && value !== null && '_toGraphQLInputType' in value;
}

/** The base client and every extended one share an engine, so this sees the calls of them all. */
export function watchEngine(
  client: object,
  hooks: { beforeTransaction(): Promise<void>; afterDisconnect(): Promise<void> },
): void {
  const engine = internalsOf(client)._engine;
  const { stop, transaction } = engine;
  engine.stop = () => stop.call(engine).finally(() => hooks.afterDisconnect());
  engine.transaction = async (action, ...rest) => {
    if (action === 'start') await hooks.beforeTransaction();
    return transaction.call(engine, action, ...rest);
  };
}

/**
 * After any extension has run, Prisma visits every row of the result to look for computed fields, which makes a
 * large read half as slow again. It leaves out a request with no model. So where `hook` is the only extension of
 * `extended`, it takes the model off each finished request. A later `$extends` makes a list of its own, without this.
 */
export function skipResultWalk<Call>(
  base: object,
  extended: object,
  hook: (call: Call) => Promise<unknown>,
): void {
  if (!internalsOf(base)._extensions?.isEmpty?.()) return;
  const callbacks = [
    async (call: Call & { __internalParams?: { model: unknown } }) => {
      const result = await hook(call);
      if (call.__internalParams) call.__internalParams.model = undefined;
      return result;
    },
  ];
  internalsOf(extended)._extensions!.getAllQueryCallbacks = () => callbacks;
}
