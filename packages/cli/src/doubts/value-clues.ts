// Which keys a column's values could have come from. A counter's key has nearly every small number, so being among
// its values proves little. How far a column reaches into it, and whether it skips the same numbers, prove more.
import { groupBy, type Column } from '../catalog/model.js';
import type { KeyRange, Sampler } from './sampler.js';

const PROBES = 50;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const KEYS_TRIED = 5;
/** With no foreign key, some rows outlive their parents. */
const SHARE_WITH_A_PARENT = 0.8;

export interface Suspect {
  readonly column: Column;
  /** Distinct and in order. */
  readonly numbers: readonly number[];
  /** A key that is tried whatever its range. */
  readonly named: Column | undefined;
}

/** Nearly all of a column's values are values of this key. */
export interface Match {
  readonly key: Column;
  /** How close its high values come to the key's greatest, from 0 to 1. */
  readonly reach: number;
  /** The key lacks many numbers around its values, and it has next to none of those. Chance does not do that. */
  readonly skipsGaps: boolean;
}

/** Each suspect's matches, best first. */
export async function matchValues(
  sampler: Sampler,
  suspects: readonly Suspect[],
  keys: readonly Column[],
): Promise<Map<Column, Match[]>> {
  const filled = suspects.filter(({ numbers }) => numbers.length > 0);
  if (filled.length === 0) return new Map();
  const ranges = new Map<Column, KeyRange | undefined>();
  for (const key of new Set([...keys, ...filled.flatMap(({ named }) => named ?? [])])) {
    ranges.set(key, await sampler.range(key));
  }

  const trials = filled.flatMap(({ column, numbers, named }) => {
    const probes = evenlySpread(numbers, PROBES);
    const outliers = Math.floor((probes.length * (1 - SHARE_WITH_A_PARENT)) / 2);
    const [low = 0, high = 0] = [probes.at(outliers), probes.at(-1 - outliers)];
    const trial = (key: Column) => {
      const range = ranges.get(key);
      return range ? { column, key, probes, range, reach: Math.min(high / range.max, 1) } : [];
    };
    const closest = keys
      .filter((key) => key !== named)
      .flatMap(trial)
      .filter(({ range }) => range.min <= low && high <= range.max)
      .sort((a, b) => b.reach - a.reach);
    return closest.slice(0, KEYS_TRIED).concat(named ? trial(named) : []);
  });

  const matches: (Match & { column: Column })[] = [];
  for (const [key, own] of groupBy(trials, (trial) => trial.key)) {
    const wanted = new Set(own.flatMap(({ probes }) => probes.flatMap((value) => [value, value + 1])));
    const present = await sampler.present(key, [...wanted]);
    const countMissing = (values: number[]) => values.filter((value) => !present.has(value)).length;
    for (const { column, probes, range, reach } of own) {
      const orphans = countMissing(probes);
      const gaps = countMissing(probes.map((value) => value + 1).filter((value) => value < range.max));
      if (probes.length - orphans < probes.length * SHARE_WITH_A_PARENT) continue;
      matches.push({ column, key, reach, skipsGaps: gaps >= 5 * (orphans + 1) });
    }
  }
  matches.sort((a, b) => Number(b.skipsGaps) - Number(a.skipsGaps) || b.reach - a.reach);
  return groupBy(matches, ({ column }) => column);
}

/** Steps of the golden ratio cover the numbers evenly, and never fall in step with a key that counts in threes. */
function evenlySpread(numbers: readonly number[], count: number): number[] {
  if (numbers.length <= count) return [...numbers];
  const place = (step: number) => Math.floor(((step * GOLDEN_RATIO) % 1) * numbers.length);
  const places = new Set(Array.from({ length: count }, (_, step) => place(step)));
  return numbers.filter((_, index) => places.has(index));
}
