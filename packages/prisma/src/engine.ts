// What a base client and all that extend it have in common. A program may extend its client for each request.
import {
  isPlain,
  isRounded,
  sessionlessDrivers,
  unsafeDriver,
  type AdapterState,
} from '@snowlease/core/adapter/internal';
import { watch } from './driver-adapter.js';
import { inspectClient, joinsRound, modelCheck, watchEngine } from './internals.js';
import { readModels } from './schema.js';

const DRIVER_REMEDY =
  "Remove bigIntAsNumber from mariadb's settings. From pg's, remove `binary: true`, or the call to " +
  "pg.types.setTypeParser for type 20 (INT8). Give libsql `intMode: 'bigint'`";

const ignore = () => {};
const engines = new WeakMap<object, ReturnType<typeof follow>>();

export function engineOf(client: object) {
  const { engine } = inspectClient(client);
  const followed = engines.get(engine) ?? follow(client);
  engines.set(engine, followed);
  return followed;
}

function follow(client: object) {
  const { schema, dialect, run, engine, adapter } = inspectClient(client);
  const models = readModels(schema);
  const declared = modelCheck(client, models);
  const watched = adapter && watch(adapter);
  const textColumns = new Set(
    declared.columns.flatMap(({ type, column }) => (type === 'String' ? column : [])),
  );
  for (const { holdsIds, name, type, column } of declared.columns) {
    if (holdsIds) watched?.idNames.add(name, column);
    if (type === 'Json' && dialect === 'mysql' && !textColumns.has(column)) watched?.jsonColumns.add(column);
  }
  /** One for each set of options. Only the latest with `ids` is kept, since none holds a lease. */
  const states = new Map<string, AdapterState>();
  let first: AdapterState | undefined;
  // Prisma turns whatever the driver gives it into a bigint, so a rounded ID would look like an exact one.
  const isD1 = adapter?.adapterName.startsWith('@prisma/adapter-d1');
  const remedy = (isD1 && sessionlessDrivers.d1.readsRemedy) || DRIVER_REMEDY;
  const checkDriver = async () => {
    // D1 always rounds, which does no harm to IDs that fit a number.
    if (isD1 && [...states.values()].every((state) => state.hasNarrowIds)) return;
    await first?.checkDriver(run, remedy, declared);
  };

  watchEngine(client, {
    async beforeTransaction() {
      for (const state of states.values()) {
        // The check, and a first lease through mariadb, each borrow from the pool, which the transaction may exhaust.
        // It may also only read, so a failure here is left for the first query that it matters to.
        await checkDriver().then(() => state.supply.tryToOpen(), ignore);
        await state.beforeTransaction(run);
      }
    },
    async afterDisconnect() {
      await Promise.all([...new Set([first, ...states.values()])].map(async (state) => state?.close(engine)));
    },
  });

  function refuseRoundedIds(value: unknown, isId = false): void {
    if (Array.isArray(value)) for (const item of value) refuseRoundedIds(item, isId);
    else if (isPlain(value)) for (const key in value) refuseRoundedIds(value[key], watched?.idNames.has(key));
    else if (isId && isRounded(value)) {
      throw unsafeDriver('gave an ID in JSON as a number', 'Extend the client before it connects');
    }
  }

  return {
    dialect,
    adapter,
    models,
    joinsRound: joinsRound(client),
    checkDriver,
    add(state: AdapterState): void {
      first ??= state;
      states.set(state.key, state.shareOn(adapter?.externalPool ?? engine, engine));
    },
    /** For the result of raw SQL. */
    checkJson: (result: unknown) => (watched?.hasConnected ? undefined : refuseRoundedIds(result)),
  };
}
