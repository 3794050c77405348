// Reads IDs as people paste them. `snowlease decode` and the Lab both use this, so they accept the same text.
import { SnowleaseError } from '../error.js';
import type { DecodedId } from '../id/decode.js';
import type { Layout } from '../id/layout.js';
import { MAX_ID, parseId } from '../id/parse.js';
import { LIKE_PUBLIC_ID, publicIdReader } from '../public-id/reader.js';

/** Marks of direction, zero-width spaces and the like, which come along when text is copied from a page or a chat. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** A name before a value, as in `id=1`, `Order ID: 1` or `"ids": [`. It has no digit, so it cannot hide an ID. */
const LABEL = new RegExp(
  String.raw`(?<![\p{L}\d_])([\p{L}_][\p{L}_. -]{0,40})["']?\s*[:=](?=\s*(?:["']?(?:\d|${LIKE_PUBLIC_ID.source})|\[))`,
  'gu',
);
// What surrounds IDs that were copied from code, JSON, CSV or a chat.
const SEPARATORS = /(?:^```[a-z]+\s*$|=?"|[\s,;'`“”‘’[\](){}])+/;
/** Node's `n` after a bigint, a sentence's full stop, or a decimal's zeros. `319.000` could be a number in groups. */
const ENDING = /^(\d+)(?:n|\.0?)$|^(\d{4,})\.0+$|^(\w+_[^\W_]+)\.$/;
/** 32 bytes in base64, as `snowlease key` prints them. */
const KEY = /(?<![\w+/])[A-Za-z\d+/]{43}=(?!\w)/;
/** A spreadsheet keeps this many digits of a number, and writes zeros for the rest. */
const SPREADSHEET_DIGITS = 15;
/** In the default layout, this much time holds every number up to 251 billion. */
const OLD_KEY_MS = 60_000;
/** More than any working clock is ahead. */
const FUTURE_MS = 86_400_000;

const invalid = (message: string) => new SnowleaseError('INVALID_ID', message);

/** A URL, the `user:password@` of one, a setting such as `password=`, or a key for sealed IDs. */
export function mayHoldPassword(text: string): boolean {
  return /:\/\/|:(?!\\)[^:]*@|(?:password|pwd)\d?\s*=/i.test(text) || KEY.test(text);
}

/** The IDs on one line, or in one argument or cell, in digits or as public IDs. */
export function idsIn(text: string, readPublicId = publicIdReader()): bigint[] {
  const visible = text.replace(INVISIBLE, '');
  if (mayHoldPassword(visible))
    throw invalid('This is not an ID. It may hold a password or a key, so it is not shown.');
  const words = visible
    // Any other name stays, and is refused, so that `"total": 1200` is not decoded.
    .replace(LABEL, (label, name: string) => (namesAnId(name.trim()) ? ' ' : label))
    .split(SEPARATORS)
    .filter((word) => word !== '')
    .map((word) => word.replace(ENDING, '$1$2$3'));
  const ids = words.map((word) => readPublicId(word) ?? idOf(word));
  if (words.length > 1 && words.some((word) => word.length <= 3)) {
    throw invalid(
      'This could be one number in groups of digits, or several. Give each ID a line, with no grouping.',
    );
  }
  return ids;
}

/** As `id`, `order_id`, `Order ID` and `orderIds` do, and `paid` does not. */
function namesAnId(name: string): boolean {
  return /(?:^|[_. -])ids?$/i.test(name) || /\p{Ll}I[dD]s?$/u.test(name);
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
