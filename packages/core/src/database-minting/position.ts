// The database counts in positions: a position is `tick × 2^sequenceBits + sequence`. The counter never goes back,
// and two positions never give one ID, so uniqueness needs no clock. The clock only pulls the counter forward.
import { NODE_FIELDS, type Geometry } from '../id/geometry.js';
import type { FieldName } from '../id/layout.js';

export function positionsPerTick(geometry: Geometry): number {
  return geometry.sizeOf('sequence');
}

export function lastPosition(geometry: Geometry): bigint {
  return BigInt(geometry.lastTick + 1) * BigInt(positionsPerTick(geometry)) - 1n;
}

/** How many bits lie below a field. */
export function shiftOf(geometry: Geometry, field: FieldName): number {
  return geometry.place(field, 1).toString(2).length - 1;
}

/** An expression for the ID at a position. `random(count)` is an expression for a whole number below `count`. */
export function idAt(
  geometry: Geometry,
  position: string,
  node: string,
  random: (count: number) => string,
): string {
  const place = (value: string, field: FieldName) =>
    shiftOf(geometry, field) === 0 ? `(${value})` : `((${value}) << ${shiftOf(geometry, field)})`;
  const perTick = positionsPerTick(geometry);
  const terms = [
    place(`${position} >> ${Math.log2(perTick)}`, 'time'),
    place(`${position} & ${perTick - 1}`, 'sequence'),
  ];
  let below = 0;
  const parts = NODE_FIELDS.toReversed()
    .filter((field) => geometry.has(field))
    .map((field) => {
      const from = below;
      below += Math.log2(geometry.sizeOf(field));
      return { field, from, distance: shiftOf(geometry, field) - from };
    });
  // In most layouts the node's fields lie together and in order, and one shift places them all.
  if (new Set(parts.map(({ distance }) => distance)).size === 1) terms.push(place(node, parts[0]!.field));
  else
    terms.push(
      ...parts.map(({ field, from }) => place(`(${node} >> ${from}) & ${geometry.sizeOf(field) - 1}`, field)),
    );
  if (geometry.has('shard')) terms.push(random(geometry.sizeOf('shard')));
  return terms.join(' | ');
}

/** An expression for the first position above a floor. Tick 0 is never used, since an ID there could be 0. */
export function firstPositionAbove(geometry: Geometry, floor: string, div: string): string {
  const { epoch, tickMs } = geometry.layout;
  return `(GREATEST(${floor} - ${epoch}, 0) ${div} ${tickMs} + 1) * ${positionsPerTick(geometry)}`;
}

/** An expression for the last millisecond of a position's tick. */
export function endOfTickAt(geometry: Geometry, position: string, div: string): string {
  const { epoch, tickMs } = geometry.layout;
  const tick = `LEAST(${position} ${div} ${positionsPerTick(geometry)}, ${geometry.lastTick})`;
  return `${epoch} + (${tick} + 1) * ${tickMs} - 1`;
}
