// Whether a column of any type has room for a Snowflake ID.
import type { Column } from './model.js';

/** The digits of the largest ID. */
export const ID_DIGITS = 19;

const SIZED = /^(character varying|character|(?:var)?(?:char|binary)|numeric|decimal)\((\d+)(?:,(\d+))?\)/;
const FLOATING = /^(?:real|float|double)\b/;

/** It can hold a small number, and would refuse, cut or round a Snowflake ID. */
export function isTooSmall({ width, type }: Column): boolean {
  if (width !== 'other') return width === 'narrow';
  const [, , size, scale = 0] = SIZED.exec(type) ?? [];
  return FLOATING.test(type) || Number(size) - Number(scale) < ID_DIGITS;
}

/** What `plan` can make of a column that is too small. Text and decimals stay what they are, and only grow. */
export function wideType({ width, type }: Column): string | undefined {
  const isArray = type.endsWith('[]');
  if (width !== 'other') return isArray ? 'bigint[]' : 'bigint';
  const [, kind, , scale] = SIZED.exec(type) ?? [];
  // These pad their values, so a new length would change every row.
  if (kind === undefined || isArray || kind === 'character' || kind === 'binary') return undefined;
  return `${kind}(${scale === undefined ? ID_DIGITS + 1 : `${ID_DIGITS + Number(scale)},${scale}`})`;
}
