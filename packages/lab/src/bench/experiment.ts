import { SnowleaseError, type SnowflakeCounters, type SnowflakeEvent } from '@snowlease/core';
import {
  leasedSource,
  memoryStore,
  MemoryTables,
  resolveSettings,
  type LeaseOptions,
  type Link,
  type WorkerRow,
} from '@snowlease/core/internal';
import type { Fault } from './faults.js';
import { NaiveGenerator } from './naive.js';
import { Trial } from './trial.js';
import { FAULT_TIME } from './world.js';

const ONE_WAY_MS = 1;
/** Four nodes, so that the timeline has few rows. Every other option is at its default. */
const FEW_NODES: LeaseOptions = { excludedNodes: [[4, 1023]] };

export interface BenchOptions {
  onClockFault: 'failover' | 'refuse';
  guardNaive: boolean;
}

export interface Experiment {
  readonly fault: Fault;
  readonly leased: Trial;
  readonly naive: Trial;
  /** Every successful write to the lease table, in order. */
  readonly writes: readonly { time: number; row: WorkerRow }[];
  readonly events: readonly { at: number; worker: string; event: SnowflakeEvent }[];
  /** The counters of worker A, to which the fault happens. */
  readonly counters: SnowflakeCounters;
}

/** Runs one fault twice, with the same requests: on the real leased source, and on the naive generator. */
export async function runExperiment(fault: Fault, options: BenchOptions): Promise<Experiment> {
  const events: Experiment['events'][number][] = [];
  const sources: { readonly counters: SnowflakeCounters }[] = [];
  const writes: Experiment['writes'][number][] = [];
  const tables = MemoryTables.established(() => FAULT_TIME + Math.floor(leased.world.elapsed));

  const leased: Trial = new Trial(fault, (host, node) => {
    const link: Link = async (statement) => {
      await host.sleep(ONE_WAY_MS);
      if (leased.outage && leased.world.elapsed < leased.outage.to) {
        throw new SnowleaseError('STORE_UNAVAILABLE', 'the database did not answer.');
      }
      const result = statement(tables);
      await host.sleep(ONE_WAY_MS);
      return result;
    };
    const store = memoryStore(link, (row) => writes.push({ time: tables.now(), row }));
    const settings = resolveSettings({
      ...FEW_NODES,
      ...(node !== undefined && { datacenterId: 0, workerId: node }),
      onClockFault: options.onClockFault,
    });
    const source = leasedSource({ store, settings, runtime: host });
    sources.push(source);
    return source.start((event) => events.push({ at: leased.world.elapsed, worker: host.holder, event }));
  });

  let nextNode = 0;
  const naive = new Trial(fault, (host, node) =>
    Promise.resolve(new NaiveGenerator(node ?? nextNode++, host, options.guardNaive)),
  );

  await leased.run();
  await naive.run();
  return { fault, leased, naive, events, writes, counters: sources[0]!.counters };
}
