// Which nodes a process may claim, and in which order. The rules are numbered as in docs/contributing.md.
import type { Geometry } from '../id/geometry.js';
import type { Caution } from './caution.js';
import { isKeptForDatabases } from './database-nodes.js';
import { isStampedBefore, stampOf } from './life.js';
import type { Stride, WorkerRow } from './store.js';

export type NodeKind = 'ordinary' | 'spare' | 'database';

/** One pass over the nodes of one kind. */
export interface Search {
  readonly kind: NodeKind;
  /** Whether to pass over a node that a holder from the earlier life may still be using. */
  readonly isCautious?: boolean;
}

/** Spares are claimed late, so that they are free when the table goes back. */
const USUAL_SEARCHES: readonly Search[] = [{ kind: 'ordinary' }, { kind: 'spare' }, { kind: 'database' }];
const ORDINARY_ONLY: readonly Search[] = [{ kind: 'ordinary' }];
const NONE: readonly Search[] = [];
const SPARES_ONLY: readonly Search[] = [{ kind: 'spare', isCautious: true }];
const SPARES_FIRST: readonly Search[] = [...SPARES_ONLY, ...USUAL_SEARCHES];

/** Rule 10. The same answer is the same array. */
export function searchesFor(caution: Caution | undefined): readonly Search[] {
  if (!caution) return USUAL_SEARCHES;
  return caution.mustWait ? SPARES_ONLY : SPARES_FIRST;
}

export function searchesToLeaveSpare(caution: Caution | undefined): readonly Search[] {
  return caution ? NONE : ORDINARY_ONLY;
}

/** One node in eight, or one in each datacenter that has fewer: by default workers 3, 11, 19 and 27. */
export function sparesOf(geometry: Geometry): Stride {
  const perDatacenter = geometry.nodeCount / geometry.sizeOf('datacenter');
  const every = perDatacenter === 2 || perDatacenter === 4 ? perDatacenter : 8;
  return { every, remainder: every / 2 - 1 };
}

export function kindOf(geometry: Geometry, node: number): NodeKind {
  if (isKeptForDatabases(geometry, node)) return 'database';
  const { every, remainder } = sparesOf(geometry);
  return node % every === remainder ? 'spare' : 'ordinary';
}

/** A node is free from the first tick that starts after this. Pass the caution only in a cautious search. */
export function heldUntil(row: WorkerRow | undefined, caution?: Caution): number {
  if (!row) return -Infinity;
  if (!caution || row.holder === null || stampOf(row.token) === caution.life) return row.reservedUntil;
  // Rule 10: the renewals that came after this row may have been lost.
  const isSuspect = row.reservedUntil > caution.suspectAfter;
  return isSuspect ? Math.max(row.reservedUntil, caution.since + caution.lengthMs) : row.reservedUntil;
}

/** Rule 11: whether no one can be minting under another's row, which has taken the place of a lost claim. */
export function isLeftOver(row: WorkerRow | undefined, life: string | undefined, now: number): boolean {
  if (row?.token.startsWith('database-')) return false;
  return !row || row.reservedUntil < now || isStampedBefore(life, row.token);
}
