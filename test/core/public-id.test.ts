import { inspect } from 'node:util';
import { compareIds, defineId } from '@snowlease/core';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { pick, seededRandom } from '../../tools/support/random.ts';
import { KEY, VECTORS } from '../public-ids/vectors.ts';
import { A, errorWith } from '../support/ids.ts';

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'.split('');
const OTHER_KEY = Buffer.alloc(32, 0xfb).toString('base64');
const plain = defineId('ord');
const sealed = defineId('ord', { keys: [KEY] });

/** Both sides of every power of two, and random IDs of every width. */
function someIds(count: number): string[] {
  const random = seededRandom(1);
  const half = () => BigInt(Math.floor(random() * 2 ** 32));
  const edges = Array.from({ length: 63 }, (_, bit) => [1n << BigInt(bit), (2n << BigInt(bit)) - 1n]).flat();
  const others = Array.from({ length: count }, (_, n) => ((half() << 32n) | half()) >> BigInt(1 + (n % 63)));
  return [...new Set([0n, ...edges, ...others].map(String))];
}

/** Every text that differs from this one in one digit. */
function neighboursOf(text: string): string[] {
  return Array.from({ length: text.length - 4 }, (_, n) => n + 4)
    .flatMap((at) => ALPHABET.map((digit) => text.slice(0, at) + digit + text.slice(at + 1)))
    .filter((each) => each !== text);
}

test.each(VECTORS)("the manual's vector $plain holds", ({ id, prefix, ...texts }) => {
  const kinds = [defineId(prefix), defineId(prefix, { keys: [KEY] })] as const;
  expect(kinds.map(({ encode }) => encode(id))).toEqual([texts.plain, texts.sealed]);
  expect([kinds[0].decode(texts.plain), kinds[1].decode(texts.sealed)]).toEqual([id, id]);
});

describe.each([
  ['a plain ID', plain, defineId('usr'), 13],
  ['a sealed ID', sealed, defineId('usr', { keys: [KEY] }), 26],
] as const)('%s', (_, { encode, decode, is, brand, ...definition }, other, length) => {
  const text = encode(A);
  const digits = text.slice(4);

  test('comes back as it went in, in any letter case and with spaces around it', () => {
    const random = seededRandom(2);
    const space = () => pick(['', ' ', '\t', '\r\n', '\u00A0'], random);
    const asTyped = (each: string) =>
      space() + each.replace(/./g, (letter) => pick([letter, letter.toUpperCase()], random)) + space();
    const ids = someIds(3000);
    const texts = ids.map(encode);
    expect(texts.filter((each) => !new RegExp(`^ord_[${ALPHABET.join('')}]{${length}}$`).test(each))).toEqual(
      [],
    );
    expect(texts.map(decode)).toEqual(ids);
    const typed = texts.map(asTyped);
    expect(typed.map(decode)).toEqual(ids);
    expect(typed.filter((each) => !new RegExp(definition.jsonSchema.pattern, 'u').test(each))).toEqual([]);
  });

  test('is the same for every form of one ID, and there is none for what is no ID', () => {
    expect([42n, 42, ' 042 '].map(encode)).toEqual([encode('42'), encode('42'), encode('42')]);
    expect([42n, 42, ' 042 '].map(brand)).toEqual(['42', '42', '42']);
    for (const bad of [-1n, 2n ** 63n, Number(A), 1.5, '', '0x1f', text, undefined, null]) {
      for (const call of [encode, brand]) expect(() => call(bad as never)).toThrow(errorWith('INVALID_ID'));
    }
  });

  test('with another prefix is told so', () => {
    for (const wrong of [other.encode(A), `ORDER_${digits}`, `x_ord_${digits}`]) {
      expect(() => decode(wrong)).toThrow(errorWith('INVALID_ID', 'wrong prefix: expected ord_'));
    }
  });

  test('that is malformed is told so, and has no second spelling', () => {
    const lookAlikes = ['i', 'I', 'l', 'L', 'o', 'O', 'u', '\u212A', '\u017F', '\uFF11', '-', ' '];
    const notTexts = [BigInt(A), 7, undefined, null, [text], { toString: () => text }];
    const incomplete = ['', 'ord_', A, digits, `ord-${digits}`, text.slice(0, -1)];
    const tooLong = [`${text}0`, `ord_0${digits}`, `ord_8${digits.slice(1)}`, `${text}\n${text}`];
    const malformed = [
      ...notTexts,
      ...incomplete,
      ...tooLong,
      ...lookAlikes.map((letter) => `${text.slice(0, 9)}${letter}${text.slice(10)}`),
      (length === 13 ? sealed : plain).encode(A),
      ...['_0', ' ', 'a'].map((piece) => `${piece.repeat(500_000)}!`),
    ];
    for (const bad of malformed) {
      expect(() => decode(bad)).toThrow(errorWith('INVALID_ID', `malformed: expected ord_ and ${length}`));
      expect(is(bad)).toBe(false);
    }
  });

  test('is a Standard Schema and a Standard JSON Schema, and goes into zod', () => {
    const { validate, jsonSchema } = definition['~standard'];
    expect([validate(text), validate(A)]).toEqual([
      { value: A },
      { issues: [{ message: expect.any(String) }] },
    ]);
    expect(jsonSchema.input()).toEqual(definition.jsonSchema);
    expect(A).toMatch(new RegExp(jsonSchema.output().pattern));
    const schema = z.string().refine(is).transform(decode);
    expect([schema.parse(text), schema.safeParse(A).success]).toEqual([A, false]);
  });
});

test('plain IDs sort as their numbers do', () => {
  const ids = someIds(3000);
  expect(ids.map(plain.encode).toSorted().map(plain.decode)).toEqual(ids.toSorted(compareIds));
});

test('every plain text that is accepted is the encoding of its ID', () => {
  const accepted = someIds(0).map(plain.encode).flatMap(neighboursOf).filter(plain.is);
  expect(accepted.length).toBeGreaterThan(40_000);
  expect(accepted.filter((text) => plain.encode(plain.decode(text)) !== text)).toEqual([]);
});

test('consecutive IDs, once sealed, are in no order and have no digit in common', () => {
  const texts = Array.from({ length: 2000 }, (_, n) => sealed.encode(BigInt(A) + BigInt(n)));
  const rises = texts.filter((text, n) => n > 0 && text > texts[n - 1]!).length;
  expect(Math.abs(rises - 1000)).toBeLessThan(60);
  const digitsSeen = Array.from({ length: 26 }, (_, at) => new Set(texts.map((text) => text[4 + at])).size);
  expect(digitsSeen).toEqual([8, ...Array.from({ length: 25 }, () => 32)]);
});

test('a sealed ID that is changed, spliced, made up or relabelled is refused', () => {
  const random = seededRandom(3);
  const ids = someIds(500);
  const texts = ids.map(sealed.encode);
  const users = defineId('usr', { keys: [KEY] });
  const forged = [
    ...Array.from({ length: 10 }, () => neighboursOf(pick(texts, random))).flat(),
    ...texts.slice(1).map((text, n) => text.slice(0, 17) + texts[n]!.slice(17)),
    ...texts.map(() => `ord_0${Array.from({ length: 25 }, () => pick(ALPHABET, random)).join('')}`),
    ...ids.map((id) => users.encode(id).replace('usr', 'ord')),
    ...ids.map((id) => plain.encode(id).replace('_', `_${'0'.repeat(13)}`)),
  ];
  expect(forged.filter(sealed.is)).toEqual([]);
  expect(() => sealed.decode(forged.at(-1))).toThrow(
    errorWith('INVALID_ID', 'altered, or sealed with another key'),
  );
});

test('the first key seals, and any opens', () => {
  const [rotated, renewed] = [
    defineId('ord', { keys: [OTHER_KEY, KEY] }),
    defineId('ord', { keys: [OTHER_KEY] }),
  ];
  for (const id of ['0', A]) {
    expect(rotated.encode(id)).toBe(renewed.encode(id));
    expect([sealed.encode(id), renewed.encode(id)].map(rotated.decode)).toEqual([id, id]);
    expect(renewed.is(sealed.encode(id))).toBe(false);
  }
});

test('a key may have spaces around it, lack its padding, or be in base64url', () => {
  const forms = [
    OTHER_KEY,
    ` ${OTHER_KEY}\r\n`,
    OTHER_KEY.slice(0, -1),
    Buffer.alloc(32, 0xfb).toString('base64url'),
  ];
  expect(new Set(forms.map((key) => defineId('ord', { keys: [key] }).encode(A))).size).toBe(1);
});

test.each([
  ['16 bytes', Buffer.alloc(16, 7).toString('base64')],
  ['31 bytes', Buffer.alloc(31, 7).toString('base64')],
  ['33 bytes', Buffer.alloc(33, 7).toString('base64')],
  ['hex', Buffer.alloc(32, 7).toString('hex')],
  ['a stray character', `${KEY.slice(0, 20)}!${KEY.slice(21)}`],
  ['two keys in one', `${KEY},${KEY}`],
  ['an empty variable', ''],
  ['an unset variable', undefined],
])('a key that is %s is refused by its position, and not shown', (_, key) => {
  const error = errorWith('INVALID_OPTION', /^Key 2 must be 32 bytes in base64\.$/);
  expect(() => defineId('ord', { keys: [KEY, key] })).toThrow(error);
});

test('options with no keys never give plain IDs', () => {
  const mistakes = [
    {},
    { keys: undefined },
    { keys: [] },
    { keys: KEY },
    { key: KEY },
    { keys: [KEY], salt: 1 },
  ];
  for (const options of [...mistakes, [KEY], KEY, '', null]) {
    expect(() => defineId('ord', options as never)).toThrow(
      errorWith('INVALID_OPTION', '{ keys: [key, ...] }'),
    );
  }
});

test('a key is in no error, wherever it is put, and is not in a logged definition', () => {
  const mistakes = [
    () => defineId(KEY),
    () => defineId('ord', KEY as never),
    () => defineId('ord', { keys: [`${KEY}x`] }),
    () => sealed.decode(KEY),
    () => sealed.encode(KEY),
  ];
  for (const mistake of mistakes) expect(mistake).toThrow(/^(?!.*AAECAw)/);
  const logged = inspect(sealed, { depth: null, showHidden: true }) + JSON.stringify(sealed);
  expect(logged).not.toMatch(/AAECAw|Buffer|Uint8Array|KeyObject/);
});

test('a prefix is refused unless it has one reading', () => {
  for (const good of ['a', 's3', 'api_v2', 'a'.repeat(32)]) {
    expect(defineId(good).decode(`${good}_000000000001a`)).toBe('42');
  }
  for (const bad of [
    '',
    'Ord',
    'ord_',
    '_ord',
    '1a',
    'a-b',
    'a.',
    'é',
    'ord\n',
    'a'.repeat(33),
    undefined,
    null,
  ]) {
    expect(() => defineId(bad as string)).toThrow(errorWith('INVALID_OPTION', 'prefix'));
  }
});
