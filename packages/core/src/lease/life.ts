import { scramble } from '../shard/slot.js';

/**
 * What changes whenever a table may have lost commits: at a promotion, a restore, a crash or a drop. Each part is
 * text that means nothing except to compare.
 */
export interface TableLife {
  /** Which table, on which server. */
  readonly table: string;
  /** When that server started. */
  readonly start: string;
  /** When it last came up from anything but a clean shutdown, as far as it can tell. */
  readonly recovery: string;
}

/** Of a database that cannot tell, or that commits by consensus, so that any member may answer. */
export const ONLY_LIFE: TableLife = { table: '', start: '', recovery: '' };

/** Changes with any part of the life. A restored disk can look like a clean restart, so leases go by this. */
export const lifeId = ({ table, start, recovery }: TableLife) => digest(`${table} ${start} ${recovery}`);

/** Outlasts a clean restart. Counters and backfills go by this, since a false alarm costs them more. */
export const historyId = ({ table, recovery }: TableLife) => digest(`${table} ${recovery}`);

export const tableId = ({ table }: TableLife) => digest(table);

/** A token that tells in which life or history its row was written. */
export function stamp(id: string | undefined, token: string): string {
  return id === undefined ? token : `L${id}_${token}`;
}

/** Undefined for a token of an operator, of a database that mints, or of a release that knew no lives. */
export function stampOf(token: string): string | undefined {
  return /^L([0-9a-f]{12})_/.exec(token)?.[1];
}

/** Whether a token is known to come from a life or history other than `id`. */
export function isStampedBefore(id: string | undefined, token: string): boolean {
  return id !== undefined && (stampOf(token) ?? id) !== id;
}

/** 48 bits. They are stored, so a change here would look like a new life to every table. */
function digest(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const half = (seed: number) => bytes.reduce((hash, byte) => scramble(hash ^ byte), seed) >>> 8;
  return [half(1 << 8), half(2 << 8)].map((bits) => bits.toString(16).padStart(6, '0')).join('');
}
