// Reads IDs as people paste them. `snowlease decode` and the Lab both use this, so they accept the same text.
import { SnowleaseError } from '../error.js';
import type { DecodedId } from '../id/decode.js';
import type { Layout } from '../id/layout.js';
import { MAX_ID, parseId } from '../id/parse.js';

// What surrounds IDs that were copied from code, JSON, CSV or a chat, and the invisible marks that come with them.
const SEPARATORS = /(?:^```[a-z]+\s*$|=?"|[\s,;'`“”‘’[\](){}\u200B-\u200F\u202A-\u202E\u2060])+/;
/** A spreadsheet keeps this many digits of a number, and writes zeros for the rest. */
const SPREADSHEET_DIGITS = 15;
/** In the default layout, this much time holds every number up to 251 billion. */
const OLD_KEY_MS = 60_000;
/** More than any working clock is ahead. */
const FUTURE_MS = 86_400_000;

const invalid = (message: string) => new SnowleaseError('INVALID_ID', message);

/** A URL, the `user:password@` of one, or a setting such as `password=`. */
export function mayHoldPassword(text: string): boolean {
  return /:\/\/|:(?!\\)[^:]*@|(?:password|pwd)\d?\s*=/i.test(text);
}

/** The IDs on one line, or in one argument or cell. */
export function idsIn(text: string): bigint[] {
  if (mayHoldPassword(text)) throw invalid('This is not an ID. It may hold a password, so it is not shown.');
  const words = text.split(SEPARATORS).filter((word) => word !== '');
  // Node prints a bigint with an n.
  const ids = words.map((word) => idOf(word.replace(/^(\d+)n$/, '$1')));
  if (words.length > 1 && words.some((word) => word.length <= 3)) {
    throw invalid(
      'This could be one number in groups of digits, or several. Give each ID a line, with no grouping.',
    );
  }
  return ids;
}

function idOf(word: string): bigint {
  if (/^\d{19,40}$/.test(word) && BigInt(word) > MAX_ID) {
    throw invalid(
      `"${word}" is not an ID: it is too large. The largest is ${MAX_ID}. Is it two IDs run together?`,
    );
  }
  return parseId(word);
}

/** Reasons to doubt what an ID decodes to. Each is a sentence that follows the ID, and is the same for every ID. */
export function doubtsAbout({ id, timestamp }: DecodedId, layout: Layout, now: number): string[] {
  const doubts: string[] = [];
  if (timestamp - layout.epoch < OLD_KEY_MS) {
    doubts.push(
      "dates from the epoch's first minute, so it is probably an old auto-increment key. " +
        'The time and the node of such a key mean nothing.',
    );
  }
  if (timestamp > now + FUTURE_MS)
    doubts.push('dates from the future, so it probably belongs to another layout or epoch.');
  // One ID in a hundred ends in two zeros by chance, which is too many to doubt.
  if (/^0{3,}$/.test(String(id).slice(SPREADSHEET_DIGITS))) {
    doubts.push(
      `has only zeros after its ${SPREADSHEET_DIGITS}th digit, so a spreadsheet may have lost its last digits. ` +
        'If so, only its time is right. Export the column as text.',
    );
  }
  return doubts;
}
