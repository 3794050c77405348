import { SnowleaseError } from '../error.js';
import type { Geometry } from '../id/geometry.js';
import { invalidOption, wholeNumber } from '../validate.js';

/** The first and the last node of a run, inclusive. */
export type NodeRange = readonly [first: number, last: number];

/** Nodes by number, singly or in runs: `[7, [16, 31]]`. */
export type NodeList = readonly (number | NodeRange)[];

const MAX_ENTRIES = 1024;
const WINDOW = 128;

/** Sorted and merged, so that two spellings of the same nodes are equal. */
export function toRanges(option: string, list: NodeList, geometry: Geometry): NodeRange[] {
  if (!Array.isArray(list) || list.length > MAX_ENTRIES) {
    throw invalidOption(option, `an array of at most ${MAX_ENTRIES} nodes and [first, last] pairs`, list);
  }
  const lastNode = geometry.nodeCount - 1;
  const ranges = list.map((entry: unknown): NodeRange => {
    const pair: unknown[] = Array.isArray(entry) && entry.length === 2 ? entry : [entry, entry];
    const first = wholeNumber(`A node in ${option}`, pair[0], 0, lastNode);
    return [first, wholeNumber(`The end of a range in ${option}`, pair[1], first, lastNode)];
  });

  const merged: [number, number][] = [];
  for (const [first, last] of ranges.sort((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

export function formatRanges(ranges: readonly NodeRange[]): string {
  return ranges.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join(',');
}

export function subtract(ranges: readonly NodeRange[], holes: readonly NodeRange[]): readonly NodeRange[] {
  return holes.reduce(
    (rest, [holeFirst, holeLast]) =>
      rest
        .flatMap(([first, last]): NodeRange[] => [
          [first, Math.min(last, holeFirst - 1)],
          [Math.max(first, holeLast + 1), last],
        ])
        .filter(([first, last]) => first <= last),
    ranges,
  );
}

/** The nodes that `datacenterId` and `workerId` leave to choose from. */
export function narrow(geometry: Geometry, datacenterId?: number, workerId?: number): NodeRange {
  if (workerId !== undefined && datacenterId === undefined && geometry.has('datacenter')) {
    throw new SnowleaseError('INVALID_OPTION', 'workerId needs datacenterId: together they name one node.');
  }
  let first = 0;
  let size = geometry.nodeCount;
  for (const [field, value] of [
    ['datacenter', datacenterId],
    ['worker', workerId],
  ] as const) {
    if (value === undefined) continue;
    size /= geometry.sizeOf(field);
    first += size * wholeNumber(`${field}Id`, value, 0, geometry.sizeOf(field) - 1);
  }
  return [first, first + size - 1];
}

export function nodesIn([first, last]: NodeRange): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The ranges, cut into pieces that are each one bounded read, of every node or of one in `every`. */
export function* windowsOf(ranges: readonly NodeRange[], every = 1): Iterable<NodeRange> {
  const size = WINDOW * every;
  for (const [first, last] of ranges) {
    for (let start = first; start <= last; start += size) yield [start, Math.min(last, start + size - 1)];
  }
}
