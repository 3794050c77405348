import { messageOf } from '../dom.js';

/** The library words a refusal for code. Each entry is one of those, and the same in the designer's own words. */
const WORDINGS: [library: RegExp, page: string][] = [
  [
    /tickMs must be a whole number from (\d+) to (\d+)/,
    'The tick must be a whole number of milliseconds, from $1 to $2.',
  ],
  [/field (\w+) must have 1 to (\d+) bits/, 'Give $1 a whole number of bits, from 1 to $2.'],
  [/its fields have (\d+) bits/, 'The fields add up to $1 bits, and an ID has 64.'],
  [/no sequence field/, 'Give sequence at least 1 bit.'],
  [
    /node fields have more than (\d+) bits/,
    'Datacenter, worker and process can have $1 bits together, and no more.',
  ],
  [
    /looks like seconds; in milliseconds it is (\d+)/,
    'The epoch looks like seconds. In milliseconds it is $1.',
  ],
  [
    /is in the future: it is now (\S+)T(\d\d:\d\d)/,
    'The epoch is in the future. A date alone means midnight UTC, and in UTC it is now $1 $2. Choose an earlier one.',
  ],
  [
    /time field ran out/,
    'This layout has already run out of time. Give time more bits, or choose a longer tick or a later epoch.',
  ],
  [
    /past the last Date/,
    'This layout would outlast the calendar. Give time fewer bits, or choose a shorter tick.',
  ],
];

export function refusalOf(error: unknown): string {
  const message = messageOf(error);
  const [library, page] = WORDINGS.find(([pattern]) => pattern.test(message)) ?? [];
  return library ? library.exec(message)![0].replace(library, page!) : message;
}
