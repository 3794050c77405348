import {
  compareIds,
  decodeId,
  defaultLayout,
  defineLayout,
  isId,
  jsonReplacer,
  layouts,
  parseId,
  SnowleaseError,
  toJsonSafe,
} from '@snowlease/core';
import { describe, expect, expectTypeOf, test } from 'vitest';
import { A, B, errorWith } from '../support/ids.ts';
import { seededRandom } from '../../tools/support/random.ts';

describe('decodeId', () => {
  test.each([
    [
      'Discord',
      layouts.discord,
      '175928847299117063',
      { timestamp: 1462015105796, worker: 1, process: 0, sequence: 7 },
    ],
    [
      'Discord, every low bit set',
      layouts.discord,
      '175928847303180287',
      { timestamp: 1462015105796, worker: 31, process: 31, sequence: 4095 },
    ],
    [
      'Twitter',
      layouts.twitter,
      '1050118621198921728',
      { timestamp: 1539202764211, datacenter: 10, worker: 27, sequence: 0 },
    ],
    [
      'Instagram',
      layouts.instagram,
      '11637205501278089',
      { timestamp: 1314220021721 + 1387263000, shard: 1341, sequence: 905 },
    ],
    [
      'uid-generator',
      defineLayout({
        epoch: Date.parse('2016-09-20T00:00+08:00'),
        tickMs: 1000,
        fields: [
          { name: 'time', bits: 29 },
          { name: 'worker', bits: 21 },
          { name: 'sequence', bits: 13 },
        ],
      }),
      '180363646902239241',
      { timestamp: Date.parse('2017-01-19T12:15:46+08:00'), worker: 4, sequence: 9 },
    ],
  ])('a published ID decodes: %s', (_, layout, id, parts) => {
    expect(decodeId(id, layout)).toMatchObject(parts);
  });

  test('the default layout is 41, 5, 5 and 12 bits from 2026', () => {
    const id = (86_400_000n << 22n) | (3n << 17n) | (7n << 12n) | 9n;
    expect(decodeId(id)).toEqual({
      id: String(id),
      timestamp: 1767312000000,
      datetime: '2026-01-02T00:00:00.000Z',
      datacenter: 3,
      worker: 7,
      node: 103,
      sequence: 9,
    });
  });

  test("Sonyflake's sequence sits above its node", () => {
    const decoded = decodeId((5n << 24n) | (200n << 16n) | 40_000n, layouts.sonyflake);
    expect(decoded).toMatchObject({ datetime: '2014-09-01T00:00:00.050Z', sequence: 200, worker: 40_000 });
  });

  test.each([0, 1])('%i decodes', (id) => {
    expect(decodeId(id)).toMatchObject({ timestamp: 1767225600000, node: 0, sequence: id });
  });

  test('an ID wider than its layout is refused', () => {
    expect(() => decodeId(A, layouts.safeInteger)).toThrow(errorWith('INVALID_ID', '53 bits'));
  });

  test('random fields of random layouts come back as they went in', () => {
    const random = seededRandom(1);
    const below = (limit) => Math.floor(random() * limit);
    for (let round = 0; round < 500; round++) {
      const rest = (['datacenter', 'worker', 'sequence', 'shard'] as const).map((name) => ({
        name,
        bits: 1 + below(7),
        at: random(),
      }));
      const fields = [{ name: 'time' as const, bits: 20 + below(16) }, ...rest.sort((a, b) => a.at - b.at)];
      const values = fields.map(({ bits }) => below(2 ** bits));
      const binary = fields.map(({ bits }, index) => values[index]!.toString(2).padStart(bits, '0')).join('');
      const decoded = decodeId(BigInt(`0b${binary}`), { epoch: 0, tickMs: 10, fields });
      expect(fields.map(({ name }) => (name === 'time' ? decoded.timestamp / 10 : decoded[name]))).toEqual(
        values,
      );
    }
  });
});

describe('defineLayout', () => {
  const field = (name, bits) => ({ name, bits });
  test.each([
    [{ epoch: 1767225600 }, 'looks like seconds'],
    [{ epoch: new Date() }, 'whole milliseconds'],
    [{ tickMs: 0 }, 'tickMs'],
    [{ fields: undefined }, 'expected { epoch, tickMs, fields }'],
    [{ fields: [field('time', 41), field('worker', 12), field('sequence', 12)] }, '65 bits'],
    [{ fields: [field('worker', 10), field('time', 41), field('sequence', 12)] }, 'first field'],
    [{ fields: [field('time', 41), field('worker', 10)] }, 'no sequence'],
    [{ fields: [field('time', 41), field('sequence', 1), field('sequence', 1)] }, 'twice'],
    [{ fields: [field('time', 41), field('machine', 10), field('sequence', 12)] }, '"machine"'],
    [{ fields: [field('time', 41), field('sequence', 0)] }, 'sequence must have'],
    [{ tickMs: 1000, fields: [field('time', 50), field('sequence', 8)] }, 'last Date'],
  ])('%j is refused', (change, cause) => {
    expect(() => defineLayout({ ...defaultLayout, ...(change as object) })).toThrow(
      errorWith('INVALID_LAYOUT', cause),
    );
  });
});

describe('parseId', () => {
  test.each([
    [A, BigInt(A)],
    [BigInt(A), BigInt(A)],
    [`\uFEFF ${A}\r\n`, BigInt(A)],
    [`00${A}`, BigInt(A)],
    [42, 42n],
    ['0', 0n],
    ['9223372036854775807', 2n ** 63n - 1n],
  ])('%o is an ID', (input, id) => {
    expect(parseId(input)).toBe(id);
    expect(isId(input)).toBe(true);
  });

  test.each(
    [
      '',
      ' ',
      '0x1F',
      '-5',
      '+5',
      '12zz',
      '1 2',
      '1.0',
      '1_000',
      '٣',
      '9223372036854775808',
      -1n,
      2n ** 63n,
      -1,
      1.5,
      NaN,
      Infinity,
      null,
      undefined,
      true,
      [A],
      {},
    ].map((value) => [value]),
  )('%o is no ID', (input) => {
    expect(() => parseId(input)).toThrow(errorWith('INVALID_ID'));
    expect(isId(input)).toBe(false);
  });

  test.each(['3.19807E+17', '3,19807E+17', '3e17', JSON.parse(A), 2 ** 53])('%o has lost digits', (input) => {
    expect(() => parseId(input)).toThrow(errorWith('ID_PRECISION_LOST', 'already lost'));
  });

  test('a megabyte of digits is refused with a short message', () => {
    expect(() => parseId('9'.repeat(2 ** 20))).toThrow(errorWith('INVALID_ID', /^.{1,200}$/));
  });

  test('its error is a SnowleaseError, for another copy of the package too', async () => {
    const otherCopy = await import('../../packages/core/src/error.ts');
    expect(otherCopy.SnowleaseError).not.toBe(SnowleaseError);
    expect(() => parseId('x')).toThrow(otherCopy.SnowleaseError);
    expect(new Error('x') instanceof SnowleaseError).toBe(false);
  });
});

test('compareIds orders IDs as numbers', () => {
  const sorted = [7, A, BigInt(B), '999999999999999999', '1000000000000000000'];
  expect(sorted.toReversed().sort(compareIds)).toEqual(sorted);
  expect(compareIds(A, BigInt(A))).toBe(0);
});

describe('JSON', () => {
  const row = {
    id: BigInt(A),
    at: new Date(0),
    bytes: Buffer.from('x'),
    items: [{ id: BigInt(B), n: 1, none: null }],
  };

  test('jsonReplacer writes bigints as strings at any depth', () => {
    expect(JSON.parse(JSON.stringify(row, jsonReplacer))).toMatchObject({ id: A, items: [{ id: B, n: 1 }] });
  });

  test('toJsonSafe converts bigints alone, in a copy, with types to match', () => {
    const safe = toJsonSafe(row);
    expect(safe).toEqual({ ...row, id: A, items: [{ id: B, n: 1, none: null }] });
    expect(row.id).toBe(BigInt(A));
    expectTypeOf(safe.items[0]!.id).toEqualTypeOf<string>();
    expectTypeOf(safe.at).toEqualTypeOf<Date>();
  });

  test('toJsonSafe keeps a key named __proto__ as data', () => {
    const text = '{"__proto__":{"admin":true}}';
    expect(JSON.stringify(toJsonSafe(JSON.parse(text)))).toBe(text);
  });
});
