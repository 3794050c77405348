import { setImmediate as turn } from 'node:timers/promises';
import { decodeId, openCachedSnowflake, openSegments, openSnowflake, type LeaseStore } from '@snowlease/core';
import { interleave, ratioOf, summarize } from '../../measure.ts';
import { number, spread, type Section } from '../../section.ts';
import { compileLoop, PEERS } from './peers.ts';

const CEILING = 4_096_000;
const CHUNK = 10_000;
const [DEFAULT, RING, SEGMENTS] = ['Snowlease', 'Snowlease, cached ring', 'Snowlease, segments in batches'];

/** Fills `out` as fast as it can. The event loop gets a turn after each chunk, as it does in a server. */
async function race(out: BigInt64Array | unknown[], fill: (from: number, to: number) => unknown) {
  // The first write to each page of a new array is a page fault, which would cost more than the fastest contender.
  out.fill(0n);
  const start = performance.now();
  for (let from = 0; from < out.length; from += CHUNK) {
    await fill(from, from + CHUNK);
    await turn();
  }
  const seconds = (performance.now() - start) / 1000;

  // A call that threw left a zero.
  const ids = out instanceof BigInt64Array ? out.filter((id) => id !== 0n).sort() : out.map(String).sort();
  let duplicates = 0;
  for (let index = 1; index < ids.length; index++) if (ids[index] === ids[index - 1]) duplicates++;
  return {
    perSecond: (ids.length - duplicates) / seconds,
    calls: out.length,
    duplicates,
    throws: out.length - ids.length,
  };
}

export async function flatOutSection(newStore: () => LeaseStore, quick: boolean): Promise<Section> {
  const size = (count: number) => (quick ? 2 * CHUNK : count);
  const ids = await openSnowflake({ store: newStore() });
  const segments = await openSegments({ store: newStore(), name: 'bench' });
  const single = (source, count: number, body = 'out[i] = source.next()') => {
    const out = new BigInt64Array(size(count));
    const loop = compileLoop(source, body);
    return race(out, (from, to) => loop(out, from, to));
  };
  const inBatches = () => {
    const out = new BigInt64Array(size(10_000_000));
    return race(out, async (from, to) => {
      for (let at = from; at < to; at += 1000) {
        const batch = await segments.take(1000);
        for (let index = 0; index < 1000; index++) out[at + index] = batch[index]!;
      }
    });
  };
  // The steady state begins once the segment size has grown to the demand.
  for (let warmUp = 0; warmUp < 3; warmUp++) await inBatches();
  const waitsBefore = segments.counters.waits;

  const peers = Object.entries(PEERS).map(([name, { source, bigint, string }]) => {
    if (bigint) return [name, () => single(source, 500_000, `try { out[i] = ${bigint} } catch {}`)];
    const loop = compileLoop(source, `out[i] = ${string}`);
    const out = Array.from({ length: size(100_000) });
    return [name, () => race(out, (from, to) => loop(out, from, to))];
  });
  const results = await interleave<Awaited<ReturnType<typeof race>>>(
    {
      [DEFAULT]: () => single(ids, 4_000_000),
      // A new ring each round, so that each starts with no lead.
      [RING]: () => withRing(newStore(), (ring) => single(ring, 10_000_000)),
      [SEGMENTS]: inBatches,
      ...Object.fromEntries(peers),
    },
    { rounds: quick ? 1 : 7, warmUp: quick ? 0 : 1 },
  );
  const waits = segments.counters.waits - waitsBefore;
  await Promise.all([ids.close(), segments.close()]);
  const burstSeconds = await withRing(newStore(), (ring) => secondsToLead(ring, quick ? 20 : 4990));

  const rates = (name: string) => results[name]!.map(({ perSecond }) => perSecond / 1e6);
  const total = (name: string, field: string) =>
    results[name]!.reduce((sum, result) => sum + result[field], 0);
  const share = summarize(rates(DEFAULT).map((rate) => (rate * 1e8) / CEILING));
  const [ring, dense] = [RING, SEGMENTS].map((name) => ratioOf(rates(name), rates(DEFAULT)));
  const clean = (name: string) => total(name, 'duplicates') === 0;
  return {
    id: 'flat-out',
    table: [
      ['One thread, flat out', 'Million distinct IDs a second', 'Calls', 'Duplicates', 'Throws'],
      ...Object.keys(results).map((name) => [
        name,
        spread(summarize(rates(name)), 2),
        ...['calls', 'duplicates', 'throws'].map((field) => number(total(name, field))),
      ]),
    ],
    targets: [
      {
        work: 'One worker',
        target: 'at least 99% of 4,096,000 a second',
        measured: `${spread(share, 1)} %`,
        met: share.median >= 99 && clean(DEFAULT),
      },
      {
        work: 'Cached ring',
        target: 'at least 3 × one worker',
        measured: `${spread(ring!, 1)} ×, for ${number(burstSeconds, 1)} s until its lead is 5 s`,
        met: ring!.median >= 3 && clean(RING),
      },
      {
        work: 'Segments',
        target: 'at least 10 × one worker, and no caller waits',
        measured: `${spread(dense!, 1)} ×, ${waits} waits`,
        met: dense!.median >= 10 && waits === 0 && clean(SEGMENTS),
      },
    ],
  };
}

async function withRing<Result>(store: LeaseStore, work: (ring) => Promise<Result>): Promise<Result> {
  const ring = await openCachedSnowflake({ store });
  return work(ring).finally(() => ring.close());
}

/** How long the ring runs flat out before its IDs lead the clock by `leadMs`. Infinity if not within a minute. */
async function secondsToLead(ring, leadMs: number): Promise<number> {
  const out = new BigInt64Array(CHUNK);
  const loop = compileLoop(ring, 'out[i] = source.next()');
  for (const start = performance.now(); performance.now() - start < 60_000; await turn()) {
    loop(out, 0, CHUNK);
    // The ring's own 65,536 IDs are 16 ms ahead of the last one handed out.
    if (decodeId(out.at(-1)!).timestamp + 16 - Date.now() >= leadMs)
      return (performance.now() - start) / 1000;
  }
  return Infinity;
}
