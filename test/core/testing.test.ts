import { StandardSchemaValidationPipe } from '@nestjs/common';
import { decodeId, defaultLayout, idRange, idSchema, layouts, shardOf } from '@snowlease/core';
import { createTestIds } from '@snowlease/core/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { A, errorWith, expectIncreasing } from '../support/ids.ts';

const [MARCH, APRIL] = [new Date('2026-03-01'), new Date('2026-04-01')];

describe('createTestIds', () => {
  test('gives IDs that a snapshot can hold for good, and that a number would round', async () => {
    const ids = createTestIds();
    expect([ids.next(), ...(await ids.take(2))]).toEqual([
      132271570944000000n,
      132271570944000001n,
      132271570944000002n,
    ]);
    expect(createTestIds({ start: MARCH }).next()).toBe(idRange(MARCH, APRIL).min);
  });

  test('goes on past a full tick under fake timers, and sets no timer', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const taken = await createTestIds({ start: MARCH }).take(10_000);
    expectIncreasing(taken);
    expect(decodeId(taken.at(-1)!).timestamp).toBe(+MARCH + 2);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('moves to a date, and back again without a repeat', async () => {
    const { take, setTime } = createTestIds({ start: MARCH });
    const all: bigint[] = [];
    for (const time of [MARCH, APRIL, MARCH, +MARCH + 1, APRIL]) {
      setTime(time);
      all.push(...(await take(3000)));
    }
    expect(new Set(all).size).toBe(15_000);
    expect([0, 3000, 6000].map((at) => decodeId(all[at]!).timestamp)).toEqual([+MARCH, +APRIL, +MARCH]);
  });

  test('follows a layout, and spreads or co-locates shards in the same way on each run', async () => {
    const layout = layouts.sharded;
    const spread = await createTestIds({ layout }).take(256);
    expect(await createTestIds({ layout }).take(256)).toEqual(spread);
    expect(new Set(spread.map((id) => decodeId(id, layout).shard)).size).toBe(256);
    expect(shardOf(createTestIds({ layout }).next({ shardKey: A }), 8, layout)).toBe(shardOf(A, 8, layout));
  });

  test('never gives 0', () => {
    expect(createTestIds({ start: defaultLayout.epoch }).next()).toBe(1n);
  });

  test('has a status and counters, and stops when it is closed', async () => {
    const ids = createTestIds();
    ids.next();
    expect([ids.status.canMint, ids.counters.minted]).toEqual([true, 1]);
    await ids.close();
    expect(ids.status.canMint).toBe(false);
    expect(ids.next).toThrow(errorWith('CLOSED'));
  });

  test.each([
    [{ start: new Date('2020-01-01') }, 'epoch'],
    [{ start: '2026-03-01' }, 'Date'],
    [{ begin: MARCH }, 'begin'],
  ])('refuses %j', (options, words) => {
    expect(() => createTestIds(options as object)).toThrow(errorWith('INVALID_OPTION', words));
  });
});

describe('idSchema', () => {
  const { validate } = idSchema['~standard'];

  test("is taken by another library's consumer of Standard Schema", async () => {
    const pipe = (value: unknown) =>
      new StandardSchemaValidationPipe().transform(value, { type: 'param', schema: idSchema });
    expect(await pipe(` ${A}`)).toBe(A);
    await expect(pipe('abc')).rejects.toMatchObject({ status: 400 });
  });

  test.each([A, BigInt(A), ` 0${A}\r\n`])('gives %o as plain digits', (value) => {
    expect(validate(value)).toEqual({ value: A });
  });

  test.each([
    [Number(A), 'already lost'],
    ['12zz', 'not an ID'],
    [undefined, 'not an ID'],
    [[A], 'not an ID'],
  ])('reports %o as an issue', (value, words) => {
    expect(validate(value)).toEqual({ issues: [{ message: expect.stringContaining(words) }] });
  });
});
