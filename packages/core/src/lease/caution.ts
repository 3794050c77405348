// The row in which a namespace records its table's present life, and the caution with which that life began.
import type { LeaseSettings } from './settings.js';
import type { WorkerRow } from './store.js';

/** No layout has this node, and the row has no holder, so no release of Snowlease takes it for a lease. */
export const LIFE_NODE = -1;

/** The time after a new life was first seen, in which holders whose claims were lost may still be minting. */
export interface Caution {
  readonly life: string;
  readonly since: number;
  readonly lengthMs: number;
  /** Whether the rows came from another server or table. If so, a process that finds no spare waits. */
  readonly mustWait: boolean;
  /** A spare that the earlier life had reserved past this, and not released, may still be in use. */
  readonly suspectAfter: number;
}

export interface LifeRecord extends Caution {
  readonly table: string;
  /** The length of the next life's caution: the longest that any holder of this life needs. */
  readonly nextLengthMs: number;
}

/**
 * A holder can renew on an old primary for half a reservation more (rule 9), and then mint to the end of a whole one.
 * Its clock and a newcomer's may each be off by the tolerance.
 */
export function cautionMsFor({ reservationMs, clockToleranceMs }: LeaseSettings): number {
  return Math.ceil(1.5 * reservationMs) + 2 * clockToleranceMs;
}

/** A record from a clock that was far ahead must not keep a caution going for years, so the span is two-sided. */
export function isInForce({ since, lengthMs }: Caution, now: number): boolean {
  return Math.abs(now - since) < lengthMs;
}

export function rowOf(record: LifeRecord): WorkerRow {
  const numbers = [Number(record.mustWait), record.lengthMs, record.nextLengthMs, record.suspectAfter];
  const token = ['life', record.life, record.table, ...numbers.map((each) => each.toString(36))].join('.');
  return { node: LIFE_NODE, token, reservedUntil: record.since, holder: null, clockSkew: 0 };
}

export function recordIn(row: WorkerRow | undefined): LifeRecord | undefined {
  if (!row || !/^life(\.\w+){6}$/.test(row.token)) return undefined;
  const [, life = '', table = '', ...numbers] = row.token.split('.');
  const [mustWait, lengthMs = 0, nextLengthMs = 0, suspectAfter = 0] = numbers.map((n) => parseInt(n, 36));
  const since = row.reservedUntil;
  return { life, table, since, lengthMs, nextLengthMs, mustWait: mustWait === 1, suspectAfter };
}
