import { isId, parseId } from '@snowlease/core';
import { usageError } from '../exit.js';

export function wholeNumber(option: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw usageError(`${option} must be a whole number from ${min} to ${max}, in digits alone.`);
  };
}

/** For an option that can be repeated. */
export function each<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function shardKey(text: string): bigint {
  if (isId(text)) return parseId(text);
  throw usageError('--shard-key must be an ID, in decimal digits.');
}

export function namespaceName(text: string): string {
  if (/^[a-z0-9_-]{1,64}$/.test(text)) return text;
  throw usageError('--namespace must be 1 to 64 of the characters a-z, 0-9, _ and -.');
}

export function schemaName(text: string): string {
  if (/^[\w-]{1,63}$/.test(text)) return text;
  throw usageError('--lease-schema must be 1 to 63 letters, digits, _ and -.');
}
