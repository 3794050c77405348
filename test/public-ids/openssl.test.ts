// The manual's format, followed step by step with the openssl command and none of our code.
import { execFileSync } from 'node:child_process';
import { defineId } from '@snowlease/core';
import { expect, test } from 'vitest';
import { CHECK_OF_ORD, KEY, VECTORS } from './vectors.ts';

const openssl = (command: string, hex = '') =>
  execFileSync('openssl', command.split(' '), { input: Buffer.from(hex, 'hex') }).toString('hex');

function write(prefix: string, number: bigint, digits: number): string {
  const groups = number
    .toString(2)
    .padStart(5 * digits, '0')
    .match(/.{5}/g)!;
  return `${prefix}_${groups.map((bits) => '0123456789abcdefghjkmnpqrstvwxyz'[parseInt(bits, 2)]).join('')}`;
}

function derive(prefix: string) {
  const options = [
    'digest:SHA256',
    `hexkey:${Buffer.from(KEY, 'base64').toString('hex')}`,
    `info:snowlease-id-1:${prefix}`,
  ];
  const derived = openssl(`kdf -binary -keylen 40 -kdfopt ${options.join(' -kdfopt ')} HKDF`);
  return { aesKey: derived.slice(0, 64), check: derived.slice(64) };
}

function seal(prefix: string, id: bigint, check = derive(prefix).check): string {
  const block = check + id.toString(16).padStart(16, '0');
  return write(
    prefix,
    BigInt(`0x${openssl(`enc -aes-256-ecb -nopad -K ${derive(prefix).aesKey}`, block)}`),
    26,
  );
}

test.each(VECTORS)('openssl gives the vector $sealed', ({ id, prefix, plain, sealed }) => {
  expect([write(prefix, BigInt(id), 13), seal(prefix, BigInt(id))]).toEqual([plain, sealed]);
});

test("openssl gives the manual's check", () => {
  expect(derive('ord').check).toBe(CHECK_OF_ORD);
});

test('a block under the right key is refused if its top bit is set, or its check is one bit out', () => {
  const { is } = defineId('ord', { keys: [KEY] });
  const checkWith = (bit: bigint) =>
    (BigInt(`0x${CHECK_OF_ORD}`) ^ (1n << bit)).toString(16).padStart(16, '0');
  const texts = [
    seal('ord', 7n),
    seal('ord', 2n ** 63n),
    seal('ord', 7n, checkWith(0n)),
    seal('ord', 7n, checkWith(63n)),
  ];
  expect(texts.map(is)).toEqual([true, false, false, false]);
});
