import type { ShardOptions } from '../cluster/options.js';

export interface Options extends ShardOptions {
  newUrl?: string[];
  leaseUrl?: string;
  accept?: string[];
  announce?: string;
  waitMs: number;
}

/** What a step prints: its figures for `--json`, or else its lines and tables. */
export interface Outcome {
  readonly figures: object;
  readonly text: readonly (string | (string | number)[][])[];
}
