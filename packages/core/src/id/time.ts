import { invalidOption } from '../validate.js';

/** Formats a time for a message, even one past the range of `Date`, which a faulty clock can give. */
export function isoTime(time: number): string {
  return new Date(time).toJSON() ?? `Unix ms ${time}`;
}

/** A moment: a `Date`, or Unix milliseconds. Text is not accepted, because its time zone is often a guess. */
export type TimeInput = Date | number;

// 1e11 separates the two units: as milliseconds it is the year 1973, and as seconds the year 5138.
export function looksLikeSeconds(time: number): boolean {
  return time > 0 && time < 1e11;
}

export function unixMs(name: string, value: TimeInput): number {
  const time = value instanceof Date ? value.getTime() : value;
  if (Number.isSafeInteger(time) && !(typeof value === 'number' && looksLikeSeconds(value))) return time;
  throw invalidOption(name, 'a valid Date, or Unix time in whole milliseconds (not seconds)', time);
}
