// A counter's token tells in which history of the table it was written, and when. So the first fetch after a loss of
// commits sees that, and skips the numbers that they may have handed out.
import { isStampedBefore, stamp } from '../lease/life.js';
import type { SegmentRow } from '../lease/store.js';

export function counterToken(history: string | undefined, databaseTime: number, random: string): string {
  return stamp(history, `${databaseTime.toString(36)}_${random}`);
}

/** The lowest number that is safe to hand out after a loss. Undefined if the row is of the present history. */
export function firstAfterLoss(
  row: SegmentRow | undefined,
  history: string | undefined,
  databaseTime: number,
  margin: number,
): bigint | undefined {
  if (!row || !isStampedBefore(history, row.token)) return undefined;
  const writtenAt = parseInt(row.token.split('_')[1] ?? '', 36);
  // The skip grows with the row's age, so that an old backup is covered, and so is a second restore of the same one.
  const seconds = Math.max(0, databaseTime - writtenAt || 0) / 1000;
  return row.nextId + BigInt(Math.ceil(margin * (1 + seconds / 1000)));
}
