import { closedError } from '../lease/renewal-scheduler.js';
import { checkLifetime } from '../lease/lifetime.js';
import type { Runtime } from '../lease/runtime.js';
import { resolveSettings } from '../lease/settings.js';
import { invalidOption, refuseUnknownOptions } from '../validate.js';
import { GeneratorSource } from './generator-source.js';
import type { Snowflake } from './id-source.js';
import { runtimeFor, type SourceOptions } from './open.js';

const OPTIONS = [
  'workerId',
  'datacenterId',
  'layout',
  'clockWaitMs',
  'clockBorrowMs',
  'onClockFault',
  'onEvent',
  'clock',
] as const;

export type FixedOptions = Pick<SourceOptions, (typeof OPTIONS)[number]> & { workerId: number };

/**
 * A generator with a fixed node and no database. Its promise is the weaker one: IDs can repeat if two processes
 * are given one node, or if a restart finds the clock behind the last ID.
 *
 * @example
 * const ids = await openFixedSnowflake({ datacenterId: 0, workerId: 7 });
 */
export async function openFixedSnowflake(options: FixedOptions): Promise<Snowflake> {
  if (options?.workerId === undefined) throw invalidOption('workerId', 'a number', undefined);
  refuseUnknownOptions(options, OPTIONS);
  const settings = resolveSettings(options);
  const runtime = runtimeFor(options);
  const { geometry } = settings;
  const node = settings.nodes[0]![0];

  // The previous run may have minted in this very tick, so it is left alone.
  const floor = runtime.now();
  checkLifetime(geometry, floor);
  await sleepAtLeast(runtime, geometry.startOf(geometry.tickAt(floor) + 1) - floor);

  const source = new GeneratorSource({
    settings,
    runtime,
    supplierFor(minter) {
      minter.hold({ node, floor, usedUntil: floor, covers: () => true }, floor);
      const supplier = {
        node,
        reservedUntil: undefined,
        lastError: undefined,
        closed: false,
        renewIfOverdue() {},
        renewSoon() {},
        reserve: (): Promise<void> => (supplier.closed ? Promise.reject(closedError()) : Promise.resolve()),
        close() {
          supplier.closed = true;
          minter.drop();
          return Promise.resolve();
        },
      };
      return supplier;
    },
  });
  return source.start(options.onEvent);
}

/** Timers fire early. The generator would then borrow a tick that has not begun, and so might the next run. */
async function sleepAtLeast(runtime: Runtime, ms: number): Promise<void> {
  const end = runtime.monotonic() + ms;
  for (let left = ms; left > 0; left = end - runtime.monotonic()) await runtime.sleep(left);
}
