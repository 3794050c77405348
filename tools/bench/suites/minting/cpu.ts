import type { Snowflake } from '@snowlease/core';
import { interleave, ratioOf, summarize } from '../../measure.ts';
import { spread, type Section } from '../../section.ts';
import { BURST, cpuPerId } from './bursts.ts';
import { compileLoop, PEERS, type Minter } from './peers.ts';

const OURS = 'Snowlease';

export async function cpuSection(ids: Snowflake, quick: boolean): Promise<Section> {
  const minters: Record<string, Minter> = {
    [OURS]: { source: ids, bigint: 'source.next()', string: 'source.next().toString()' },
    ...PEERS,
  };
  // Every result is kept, so that none can be optimized away. Reading a character makes V8 flatten a string.
  const kept = Array.from({ length: BURST }, (): unknown => null);
  const bursts: Record<string, () => unknown> = { empty: () => {}, [`${OURS} batch`]: () => ids.take(BURST) };
  for (const [name, { source, bigint, string }] of Object.entries(minters)) {
    const bodies = { bigint: bigint && `out[i] = ${bigint}`, string: `out[i] = ${string}.charCodeAt(17)` };
    for (const [form, body] of Object.entries(bodies)) {
      const loop = body && compileLoop(source, body);
      if (loop) bursts[`${name} ${form}`] = () => loop(kept, 0, BURST);
    }
  }
  const { empty, ...gross } = await interleave(
    Object.fromEntries(
      Object.entries(bursts).map(([name, burst]) => [name, () => cpuPerId(burst, quick ? 2 : 40)]),
    ),
    { rounds: quick ? 1 : 25, warmUp: quick ? 0 : 3 },
  );

  // Reading the CPU time is a system call, which costs as much as a batch does.
  const overhead = summarize(empty!).median;
  const samples = Object.fromEntries(
    Object.entries(gross).map(([name, all]) => [name, all.map((ns) => ns - overhead)]),
  );

  const median = (name: string) => summarize(samples[name]!).median;
  const cell = (name: string) => (samples[name] ? spread(summarize(samples[name])) : '');
  const target = (work: string, ours: string, form: string, limit: number) => {
    const [fastest] = Object.keys(PEERS)
      .filter((peer) => samples[`${peer} ${form}`])
      .sort((a, b) => median(`${a} ${form}`) - median(`${b} ${form}`));
    const ratio = ratioOf(samples[`${OURS} ${ours}`]!, samples[`${fastest} ${form}`]!);
    return {
      work,
      target: `at most ${limit} × ${fastest}`,
      measured: `${spread(ratio, 2)} ×`,
      met: ratio.median <= limit,
    };
  };
  return {
    id: 'cpu',
    table: [
      ['Nanoseconds per ID', 'As a bigint', 'As a string, then read', 'In a batch of 1,000'],
      ...Object.keys(minters).map((name) => [
        name,
        cell(`${name} bigint`),
        cell(`${name} string`),
        cell(`${name} batch`),
      ]),
    ],
    targets: [
      target('As a bigint', 'bigint', 'bigint', 0.5),
      target('As a string, then read', 'string', 'string', 0.6),
      target('In a batch of 1,000', 'batch', 'bigint', 0.2),
    ],
  };
}
