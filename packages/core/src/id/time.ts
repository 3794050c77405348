/** A time for a message. A faulty clock can read past the range of `Date`. */
export function isoTime(time: number): string {
  return new Date(time).toJSON() ?? `Unix ms ${time}`;
}
