import { expect, test } from 'vitest';
import { interleave, ratioOf, summarize } from '../../tools/bench/measure.ts';

test('a summary is the median and the quartiles, and a ratio is taken round by round', () => {
  expect(summarize([5, 1, 3, 2, 4])).toEqual({ median: 3, low: 2, high: 4 });
  expect(ratioOf([2, 20, 200], [1, 10, 100])).toEqual({ median: 2, low: 2, high: 2 });
});

test('contenders each run once a round, in changing order, and the warm-up is dropped', async () => {
  const calls: string[] = [];
  const results = await interleave({ a: () => calls.push('a'), b: () => calls.push('b') }, { rounds: 10 });
  expect(new Set(calls.join('').match(/../g))).toEqual(new Set(['ab', 'ba']));
  expect(results.a).toHaveLength(10);
  expect(Math.min(...results.a!)).toBeGreaterThan(2);
});
