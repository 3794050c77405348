// No error here quotes what it was given. That could be a key, or the digits that sealing is meant to hide.
import { SnowleaseError } from '../error.js';
import { isId, type IdInput } from '../id/parse.js';
import { digitsPattern, fromBase32, PLAIN_LENGTH, SEALED_LENGTH, toBase32 } from './base32.js';
import { createSealer, type Sealer } from './seal.js';
import type { Id, IdDefinition, Outcome, SealOptions } from './types.js';

const PREFIX = /^[a-z][a-z\d_]{0,31}$/;

/**
 * Defines a kind of public ID: a prefixed text for URLs and responses, while rows and queries keep the digits.
 * With `keys` the text is sealed, and shows neither time nor order.
 *
 * @example
 * const orderId = defineId('ord');
 * orderId.decode(orderId.encode('319807291392151557')); // '319807291392151557', as an Id<'ord'>
 */
export function defineId<const Prefix extends string>(
  prefix: Prefix,
  options?: SealOptions,
): IdDefinition<Prefix> {
  if (!prefix || !PREFIX.test(prefix) || prefix.endsWith('_')) {
    throw new SnowleaseError('INVALID_OPTION', 'A prefix has up to 32 characters, as in "ord" or "api_v2".');
  }
  const sealers = options === undefined ? [] : sealersOf(prefix, options);
  const [sealer] = sealers;
  const length = sealer ? SEALED_LENGTH : PLAIN_LENGTH;

  // A JSON Schema's pattern has no flags, so it spells out both cases of each letter.
  const anyCase = prefix.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const ending = `_${digitsPattern(length)}\\s*$`;
  const pattern = `^\\s*${anyCase}${ending}`;
  const shape = RegExp(pattern);

  const validate = (given: unknown): Outcome<Prefix> => {
    const text = trimmed(given);
    if (!shape.test(text)) {
      const fault = RegExp(`^\\w+${ending}`).test(text) ? 'has the wrong prefix' : 'is malformed';
      return refusal(`${fault}: expected ${prefix}_ and ${length} base32 digits`);
    }
    const value = fromBase32(text.slice(-length));
    let id = sealer ? undefined : value;
    for (const each of sealers) id ??= each.open(value);
    return id === undefined ? refusal('is altered, or sealed with another key') : { value: branded(id) };
  };

  return {
    prefix,
    sealed: !!sealer,
    encode: (id) => `${prefix}_${toBase32(sealer ? sealer.seal(checked(id)) : checked(id), length)}`,
    decode(text: unknown) {
      const outcome = validate(text);
      if (outcome.issues) throw new SnowleaseError('INVALID_ID', outcome.issues[0].message);
      return outcome.value;
    },
    is: (text: unknown) => !validate(text).issues,
    brand: (id) => branded(checked(id)),
    jsonSchema: textSchema(pattern),
    '~standard': {
      version: 1,
      vendor: 'snowlease',
      validate,
      jsonSchema: { input: () => textSchema(pattern), output: () => textSchema('^[0-9]{1,19}$') },
    },
  };
}

/** Options with no keys are refused. Otherwise an unset variable or a typing error would publish plain IDs. */
function sealersOf(prefix: string, options: SealOptions): Sealer[] {
  const keys: unknown = options?.keys;
  if (!Array.isArray(keys) || !keys.length || Object.keys(options).length > 1) {
    throw new SnowleaseError('INVALID_OPTION', 'The options must be { keys: [key, ...] }. Is keys unset?');
  }
  return keys.map((key, index) => createSealer(prefix, trimmed(key), index));
}

function checked(id: IdInput): bigint {
  if (isId(id)) return BigInt(id);
  throw new SnowleaseError('INVALID_ID', 'Expected an exact ID, from 0 to 2^63 - 1.');
}

const trimmed = (value: unknown) => (typeof value === 'string' ? value.trim() : '');
const branded = <Prefix extends string>(id: bigint) => String(id) as Id<Prefix>;
const refusal = (reason: string) => ({ issues: [{ message: `The ID ${reason}.` }] }) as const;
const textSchema = (pattern: string) => ({ type: 'string', pattern }) as const;
