// A function that is given no layout assumes the default one. In a program that mints with another, its answer would be
// wrong and look right. So sources record their layouts here, and the function refuses.
import { SnowleaseError } from '../error.js';
import { geometryOf, type Geometry } from './geometry.js';
import { defaultLayout, type Layout } from './layout.js';

/** What a function's answer depends on. Layouts that agree on it give the same answer. */
const ASPECTS = {
  routing: (geometry: Geometry) => (geometry.has('shard') ? geometry.sizeOf('shard') : 0),
  time: (geometry: Geometry) =>
    [geometry.startOf(0), geometry.startOf(1), geometry.lastTick, geometry.place('time', 1)].join(),
  fields: ({ layout }: Geometry) => JSON.stringify(layout),
};

type Aspect = keyof typeof ASPECTS;

// On a global, so that the ES module and the CommonJS build see each other's sources.
const KEY = Symbol.for('snowlease.defaultLayoutFits');
const holder = globalThis as { [KEY]?: Partial<Record<Aspect, boolean>> };

/** Records that this process has a source with this layout. It counts for good, since its IDs outlive it. */
export function noteLayoutInUse(layout: Layout): void {
  const fits = (holder[KEY] ??= {});
  for (const aspect of Object.keys(ASPECTS) as Aspect[]) {
    fits[aspect] ||= ASPECTS[aspect](geometryOf(layout)) === ASPECTS[aspect](geometryOf(defaultLayout));
  }
}

/** The default layout, unless this process has sources and it would give `caller` a wrong answer for each of them. */
export function assumedLayout(caller: string, aspect: Aspect): Layout {
  if (holder[KEY]?.[aspect] !== false) return defaultLayout;
  throw new SnowleaseError(
    'INVALID_OPTION',
    `${caller} was given no layout, and this process mints with another than the default. Pass the layout of the IDs, ` +
      'such as ids.layout, or defaultLayout.',
  );
}
