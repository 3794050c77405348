/** Crockford's alphabet. It is in ASCII order, so texts of one length sort as their numbers do. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** The digits of a plain ID, which has 63 bits, and of a sealed one, which has 128. */
export const PLAIN_LENGTH = 13;
export const SEALED_LENGTH = 26;

/**
 * Matches the digits in either letter case. At both lengths the first has only three bits to hold. Crockford reads
 * I and L as 1, and O as 0, but that would give an ID several spellings.
 */
export function digitsPattern(length: number): string {
  return `[0-7][0-9a-hjkmnp-tv-zA-HJKMNP-TV-Z]{${length - 1}}`;
}

export function toBase32(value: bigint, length: number): string {
  const digits = value.toString(32).padStart(length, '0');
  let text = '';
  for (let at = 0; at < length; at++) {
    // JavaScript writes 0-9 and a-v. Reading their codes takes half the time of parseInt.
    const code = digits.charCodeAt(at);
    text += ALPHABET[code - (code > 57 ? 87 : 48)];
  }
  return text;
}

/** The text must match `digitsPattern`. */
export function fromBase32(text: string): bigint {
  let value = 0n;
  for (const digit of text.toLowerCase()) value = value * 32n + BigInt(ALPHABET.indexOf(digit));
  return value;
}
