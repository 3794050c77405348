// One process of the `release` suite. The release and the working tree take turns, and it prints their medians as JSON.
import * as currentCore from '@snowlease/core';
import pg from 'pg';
import { importReleasedCore, LATEST_RELEASE } from '../../../support/release.ts';
import { interleave, ratioOf, summarize } from '../../measure.ts';
import { BURST, cpuPerId } from './bursts.ts';

/** By call: nanoseconds per ID, and the working tree's time over the release's. */
export type Measurements = Record<string, { released: number; current: number; ratio: number }>;

// The adapters call `take(1)` for each single insert.
const CALLS = {
  '`next()`': `for (let i = 0; i < ${BURST}; i++) kept[i] = ids.next()`,
  '`take(1)`': `for (let i = 0; i < ${BURST}; i++) kept[i] = await ids.take(1)`,
  '`take(1000)`': `kept[0] = await ids.take(${BURST})`,
};

const { url, quick, releaseFirst } = JSON.parse(process.argv[2]!);
const cores = Object.entries({ released: await importReleasedCore(LATEST_RELEASE), current: currentCore });
const kept = Array.from({ length: BURST }, (): unknown => null);
const bursts: Record<string, () => unknown> = { empty: () => {} };
const sources: currentCore.Snowflake[] = [];

for (const [version, core] of releaseFirst ? cores : cores.toReversed()) {
  const ids = await core.openSnowflake({ store: core.postgresStore(new pg.Pool({ connectionString: url })) });
  sources.push(ids);
  for (const [call, body] of Object.entries(CALLS)) {
    // The comment makes each text differ. V8 shares what it learns between functions compiled from the same text.
    // oxlint-disable-next-line typescript/no-implied-eval
    const compile = new Function('ids', 'kept', `return async () => { ${body} } // ${version}`);
    bursts[`${version} ${call}`] = compile(ids, kept);
  }
}

const gross = await interleave(
  Object.fromEntries(
    Object.entries(bursts).map(([name, burst]) => [name, () => cpuPerId(burst, quick ? 2 : 20)]),
  ),
  { rounds: quick ? 2 : 25, warmUp: quick ? 2 : 8 },
);
for (const ids of sources) await ids.close();

const overhead = summarize(gross.empty!).median;
const measurements: Measurements = {};
for (const call of Object.keys(CALLS)) {
  const net = (version: string) => gross[`${version} ${call}`]!.map((ns) => ns - overhead);
  measurements[call] = {
    released: summarize(net('released')).median,
    current: summarize(net('current')).median,
    ratio: ratioOf(net('current'), net('released')).median,
  };
}
console.log(JSON.stringify(measurements));
