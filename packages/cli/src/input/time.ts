import { usageError } from '../exit.js';

export const TIME_HELP = `
Times:
  2026-03, 2026-03-01, 2026-03-01T12:30, "2026-03-01 12:30:15.250+02:00",
  Unix milliseconds, or now. A time with no zone is UTC, not local time.
  Forms such as 01/02/2026 are ambiguous, and are refused.`;

const DATE = String.raw`(\d{4})[-/](\d\d)(?:[-/](\d\d)`;
const CLOCK = String.raw`(?:[T ](\d\d:\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?`;
const ZONE = String.raw` ?(?:Z|UTC|([+-]\d\d)(?::?(\d\d))?)?)?)?`;
const YEAR_FIRST = new RegExp(`^${DATE}${CLOCK}${ZONE}$`, 'i');

/** Unix milliseconds. `Date.parse` alone would guess the zone, and the order of day and month. */
export function parseTime(name: string, input: string): number {
  const text = input.trim();
  if (text.toLowerCase() === 'now') return Date.now();
  // Fewer digits could be seconds, a year or 20260301, and more could be microseconds or 20260301123000.
  // Twelve that begin like a year could be 202603011230.
  if (/^(?:0|(?!19|20)\d{12}|\d{13})$/.test(text)) return Number(text);

  const match = YEAR_FIRST.exec(text);
  if (!match) {
    throw usageError(
      `${name}, ${JSON.stringify(text.slice(0, 40))}, is ambiguous or is not a time. Write it as 2026-03-01, as ` +
        '2026-03-01T12:30+02:00, or in Unix milliseconds (not seconds).',
    );
  }
  const [
    ,
    year,
    month,
    day = '01',
    clock = '00:00',
    second = '00',
    fraction = '',
    hours = '+00',
    minutes = '00',
  ] = match;
  const wallClock = `${year}-${month}-${day}T${clock}:${second}`;
  const time = Date.parse(`${wallClock}${hours}:${minutes}`);
  // Date.parse takes 30 February as a day in March.
  if (Number.isNaN(time) || !new Date(`${wallClock}Z`).toJSON().startsWith(wallClock)) {
    throw usageError(`${name}, "${text}", is not in the calendar. The order is year, month, day.`);
  }
  // IDs hold whole milliseconds, so rounding up keeps both "at or after" and "before" exact.
  return time + Math.ceil(Number(fraction.padEnd(9, '0')) / 1e6);
}
