import { geometryOf } from '../id/geometry.js';
import { defaultLayout, type Layout } from '../id/layout.js';
import { isoTime, unixMs, type TimeInput } from '../id/time.js';
import { endOfLayout, layoutExhausted, YEAR_MS } from '../lease/lifetime.js';
import { Monitor } from '../lease/monitor.js';
import { closedError } from '../lease/renewal-scheduler.js';
import { ShardField } from '../shard/colocate.js';
import { CLOSED_STATUS, MAX_BATCH, type Snowflake } from '../source/id-source.js';
import { warn } from '../source/system.js';
import { invalidOption, refuseUnknownOptions, wholeNumber } from '../validate.js';

export interface TestIdsOptions {
  /** The time of the first ID. Default: 365 days after the layout's epoch, so that IDs are as long as real ones. */
  start?: TimeInput;
  layout?: Layout;
}

/** A source for tests. It stands in for any `Snowflake`. */
export interface TestIds extends Snowflake {
  /** Later IDs carry this time. It may go back, and no ID repeats even then. */
  setTime(this: void, time: TimeInput): void;
}

/**
 * A source with no database, no clock and no timers, which gives the same IDs on every run. Its time stands still,
 * except that a full tick leads on to the next. Two such sources give the same IDs, so it is for tests alone.
 *
 * @example
 * const ids = createTestIds({ start: new Date('2026-03-01') });
 * const inMarch = ids.next();
 * ids.setTime(new Date('2026-04-01'));
 */
export function createTestIds(options: TestIdsOptions = {}): TestIds {
  refuseUnknownOptions(options, ['start', 'layout']);
  const geometry = geometryOf(options.layout ?? defaultLayout);
  const { layout } = geometry;
  const monitor = new Monitor('default', { warn });
  const shardField = new ShardField(geometry, () => 0);
  const usedByTick = new Map<number, number>();
  let tick = tickOf('start', options.start ?? layout.epoch + YEAR_MS);
  let minted = 0;
  let isClosed = false;

  function tickOf(name: string, given: TimeInput): number {
    const [time, end] = [unixMs(name, given), endOfLayout(geometry)];
    if (time >= layout.epoch && time <= end) return geometry.tickAt(time);
    throw invalidOption(
      name,
      `from the layout's epoch, ${isoTime(layout.epoch)}, to ${isoTime(end)}`,
      isoTime(time),
    );
  }

  // No ID is 0, which many programs take for a missing key.
  const nextSequence = () => usedByTick.get(tick) ?? (tick === 0 ? 1 : 0);

  function mint(shardKey: bigint | undefined): bigint {
    if (isClosed) throw closedError();
    while (nextSequence() === geometry.sizeOf('sequence')) tick++;
    if (tick > geometry.lastTick) throw layoutExhausted(geometry);
    const sequence = nextSequence();
    usedByTick.set(tick, sequence + 1);
    minted++;
    return shardField.fill(geometry.place('time', tick) | geometry.place('sequence', sequence), shardKey);
  }

  function close(): Promise<void> {
    isClosed = true;
    return Promise.resolve();
  }

  return {
    layout,
    get node() {
      return isClosed ? undefined : 0;
    },
    get counters() {
      return { minted, ...monitor.counters };
    },
    get status() {
      return isClosed ? CLOSED_STATUS : { ...CLOSED_STATUS, canMint: true, node: 0 };
    },
    next: (mintOptions) => mint(shardField.keyIn(mintOptions)),
    async take(count, mintOptions) {
      const shardKey = shardField.keyIn(mintOptions);
      return Array.from({ length: wholeNumber('The number of IDs', count, 0, MAX_BATCH) }, () =>
        mint(shardKey),
      );
    },
    setTime: (time) => void (tick = tickOf('The time', time)),
    on: (type, listener) => monitor.on(type, listener),
    close,
    [Symbol.asyncDispose]: close,
  };
}
