import type { SnowflakeEvent } from '@snowlease/core';
import type { LeaseOptions } from '@snowlease/core/internal';
import type { Database } from './database.ts';
import type { Process } from './host.ts';
import type { Kind, Plan } from './plan.ts';
import type { World } from './world.ts';

/** The kinds of source, as the workload uses them. */
export interface Source {
  /** A count of IDs that is more than it can have buffered, so that taking so many makes it mint. */
  readonly beyondBuffers: number;
  start(): Promise<unknown>;
  take(count: number): Promise<bigint[]>;
  next?(): bigint;
  /** What a worker thread gets from the ring. */
  drain?(count: number): bigint[];
  close(): Promise<void>;
}

/** What all the holders of one run share. */
export interface Context {
  readonly world: World;
  readonly plan: Plan;
  readonly database: Database;
  /** The time of the rows that backfills have reached. */
  backfilledTo: number;
  /** What a host's clock read at each call that got IDs. */
  readonly mintedAt: number[];
  /** Set while no faults are injected. Listeners then do not mint, and backfills only go forward in time. */
  calm: boolean;
}

export function createSource(
  context: Context,
  runtime: Process,
  { kind, hasLeaseFile, options }: { kind: Kind; hasLeaseFile: boolean; options: LeaseOptions },
  onEvent: (event: SnowflakeEvent) => void,
): Source {
  const { world, plan, database } = context;
  let isOpen = false;
  // Nothing would try again if the request that opens a source were abandoned.
  const store =
    kind === 'on demand' ? database.queryStoreFor(runtime, () => isOpen) : database.storeFor(runtime);
  const settings = world.core.resolveSettings(options);
  const parts = { store, settings, runtime, folder: hasLeaseFile ? runtime.host.folder : undefined };
  const usual = (source: Required<Pick<Source, 'take' | 'next' | 'close'>>) => ({
    take: (count) => source.take(count),
    next: () => source.next(),
    close: () => source.close(),
  });

  switch (kind) {
    case 'plain': {
      const source = world.core.leasedSource(parts);
      return { beyondBuffers: plan.idsPerTick + 1, start: () => source.start(onEvent), ...usual(source) };
    }
    case 'on demand': {
      const source = world.core.onDemandSource(parts);
      const start = () => source.start(onEvent).then(() => (isOpen = true));
      runtime.forbidsBackgroundWork = true;
      return { beyondBuffers: plan.idsPerTick + 1, start, ...usual(source) };
    }
    case 'ring': {
      const { source, ring, keepFull } = world.core.cachedSource(parts, {
        ringSize: world.pick([2, 8, 16]),
        paddingFactor: world.between(1, 99),
        refillEveryMs: Math.ceil(settings.reservationMs / world.pick([1, 3])),
        maxLeadMs: world.between(0, settings.reservationMs / 2),
      });
      return {
        beyondBuffers: ring.size + plan.idsPerTick + 1,
        start: () => source.start(onEvent).then(keepFull),
        drain(count) {
          const ids: bigint[] = [];
          ring.popInto(ids, count);
          // A real worker thread asks for a refill after it drains the ring.
          runtime.schedule(1, keepFull);
          return ids;
        },
        ...usual(source),
      };
    }
    case 'segments': {
      const segments = {
        name: 'n',
        start: 1n,
        step: 2,
        maxStep: 8,
        targetDurationMs: settings.renewEveryMs,
        margin: 1e9,
      };
      const source = new world.core.SegmentSource(store, segments, runtime);
      return { beyondBuffers: 4 * plan.idsPerTick + 17, start: () => source.start(), ...usual(source) };
    }
    case 'backfill': {
      const source = new world.core.PastIds(store, settings, runtime);
      const { tickMs } = plan.options.layout;
      return {
        beyondBuffers: 1,
        start: () => Promise.resolve(),
        take(count) {
          // Mostly forward in time, but sometimes back over times that another backfill has covered.
          const from = (context.backfilledTo += tickMs * (context.calm ? 1000 : world.between(-2, 5)));
          return source.take(Array.from({ length: count }, () => from + world.between(0, 2 * tickMs)));
        },
        close: () => source.close(),
      };
    }
  }
}
