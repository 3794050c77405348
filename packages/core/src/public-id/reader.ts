// For `snowlease decode` and the Lab, which meet public IDs of any prefix and have no definitions.
import { show, SnowleaseError } from '../error.js';
import { digitsPattern, PLAIN_LENGTH, SEALED_LENGTH } from './base32.js';
import { defineId } from './define.js';
import type { IdDefinition } from './types.js';

/** A word that is meant as a public ID, even a mistyped one. A name such as `created_timestamp` has no digit. */
export const LIKE_PUBLIC_ID = /[A-Za-z](?:\w{0,30}[A-Za-z\d])?_(?=[A-Za-z]{0,2}\d)[A-Za-z\d]{8,}/;

const WHOLE_WORD = new RegExp(`^${LIKE_PUBLIC_ID.source}$`);
/** Such a prefix is valid, but reading it so would drop the first ID in silence. */
const HOLDS_DIGITS = new RegExp(`_${digitsPattern(PLAIN_LENGTH)}`);
/** Bounds the memory for a list in which every line has another prefix. */
const MAX_DEFINITIONS = 1000;

/** Gives the ID in a word, or undefined if the word is not like a public ID. Throws if it is a bad one. */
export type PublicIdReader = (word: string) => bigint | undefined;

export function publicIdReader(keys: readonly string[] = []): PublicIdReader {
  const definitions = new Map<string, IdDefinition>();

  function definitionOf(prefix: string, isSealed: boolean): IdDefinition {
    const name = `${prefix} ${isSealed}`;
    let definition = definitions.get(name);
    if (!definition) {
      if (definitions.size === MAX_DEFINITIONS) definitions.clear();
      definitions.set(name, (definition = isSealed ? defineId(prefix, { keys }) : defineId(prefix)));
    }
    return definition;
  }

  return (word) => {
    if (!WHOLE_WORD.test(word)) return undefined;
    const refusal = (reason: string) => new SnowleaseError('INVALID_ID', `${show(word)}: ${reason}`);
    const prefix = word.slice(0, word.lastIndexOf('_')).toLowerCase();
    if (HOLDS_DIGITS.test(prefix)) throw refusal('This looks like two IDs run together.');
    const length = word.length - prefix.length - 1;
    if (length !== PLAIN_LENGTH && length !== SEALED_LENGTH) {
      throw refusal(
        `A public ID has ${PLAIN_LENGTH} digits after its prefix, or ${SEALED_LENGTH} if it is sealed. This has ${length}.`,
      );
    }
    if (length === SEALED_LENGTH && keys.length === 0) {
      throw refusal('The ID is sealed. "snowlease decode" opens it, given its key in SNOWLEASE_ID_KEYS.');
    }
    const outcome = definitionOf(prefix, length === SEALED_LENGTH)['~standard'].validate(word);
    if (outcome.issues) throw refusal(outcome.issues[0].message);
    return BigInt(outcome.value);
  };
}
