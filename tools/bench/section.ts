import type { Summary } from './measure.ts';
import type { Orm } from './suites/adapters/app.ts';

/** What a suite reports. `id` names its place in docs/performance.md, if it has one. */
export interface Section {
  id: string;
  /** The first row is the header. */
  table: string[][];
  targets?: Target[];
}

export interface Target {
  work: string;
  target: string;
  measured: string;
  met: boolean;
}

export interface SuiteOptions {
  /** A tiny run that shows only that the suite works. Its figures mean nothing. */
  quick: boolean;
  /** For the suites that go through ORMs. */
  orms: Orm[];
}

export type Suite = (options: SuiteOptions) => Promise<Section[]>;

export function number(value: number, decimals = 0): string {
  return value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** As `12.3 (11.9–12.8)`. */
export function spread({ median, low, high }: Summary, decimals = 0): string {
  return `${number(median, decimals)} (${number(low, decimals)}–${number(high, decimals)})`;
}

export const signed = (value: number) => `${value < 0 ? '−' : '+'}${number(Math.abs(value), 1)}`;
