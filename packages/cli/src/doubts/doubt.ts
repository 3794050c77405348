import type { Column } from '../catalog/model.js';

/** From the most telling down. */
export const EVIDENCE = ['strong', 'likely', 'weak'] as const;
export type Evidence = (typeof EVIDENCE)[number];

/** Something that Snowflake IDs may break, and that the catalog cannot prove either way. */
export interface Doubt {
  readonly kind:
    | 'column'
    | 'unread'
    | 'cast'
    | 'routine'
    | 'write'
    | 'counter'
    | 'bound'
    | 'partition'
    | 'publication';
  /** What `--ignore` takes: a column, or another object with its kind in front. */
  readonly subject: string;
  /** The rest of a sentence about the subject, in Markdown. */
  readonly reason: string;
  readonly evidence: Evidence;
  /** The key that a column seems to hold. */
  readonly key?: Column | undefined;
}

/** The keys that get Snowflake IDs. */
export interface Scope {
  readonly keys: readonly Column[];
  /** The keys, and every column that is known to hold one. */
  readonly columns: ReadonlySet<Column>;
}

export function byEvidence(doubts: readonly Doubt[]): Doubt[] {
  return EVIDENCE.flatMap((rank) => doubts.filter(({ evidence }) => evidence === rank));
}
