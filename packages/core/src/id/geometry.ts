import { defineLayout, type FieldName, type Layout } from './layout.js';

/** The fields that make up a node's number, the most significant first. */
export const NODE_FIELDS = ['datacenter', 'worker', 'process'] as const;

const ABSENT = { bits: 0, shift: 0n };
const geometries = new WeakMap<Layout, Geometry>();

export function geometryOf(layout: Layout): Geometry {
  let geometry = geometries.get(layout);
  if (!geometry) geometries.set(layout, (geometry = new Geometry(layout)));
  return geometry;
}

/** The arithmetic of a layout: where its fields lie, and which times its ticks cover. */
export class Geometry {
  readonly layout: Layout;
  readonly width: number = 0;
  readonly nodeCount: number;
  /** The last tick whose IDs leave the sign bit clear. */
  readonly lastTick: number;
  readonly #fields = new Map<FieldName, { bits: number; shift: bigint }>();

  constructor(layout: Layout) {
    this.layout = defineLayout(layout);
    for (const { name, bits } of this.layout.fields.toReversed()) {
      this.#fields.set(name, { bits, shift: BigInt(this.width) });
      this.width += bits;
    }
    this.nodeCount = NODE_FIELDS.reduce((count, name) => count * this.sizeOf(name), 1);
    this.lastTick = this.sizeOf('time') / (this.width === 64 ? 2 : 1) - 1;
  }

  has(name: FieldName): boolean {
    return this.#fields.has(name);
  }

  /** How many values a field has. An absent field has one: zero. */
  sizeOf(name: FieldName): number {
    return 2 ** this.#field(name).bits;
  }

  read(id: bigint, name: FieldName): number {
    const { bits, shift } = this.#field(name);
    return Number(BigInt.asUintN(bits, id >> shift));
  }

  /** Shifts a value to its field's position in an ID. */
  place(name: FieldName, value: number): bigint {
    return BigInt(value) << this.#field(name).shift;
  }

  readNode(id: bigint): number {
    return NODE_FIELDS.reduce((node, name) => node * this.sizeOf(name) + this.read(id, name), 0);
  }

  placeNode(node: number): bigint {
    let bits = 0n;
    for (const name of NODE_FIELDS.toReversed()) {
      bits |= this.place(name, node % this.sizeOf(name));
      node = Math.floor(node / this.sizeOf(name));
    }
    return bits;
  }

  tickAt(time: number): number {
    return Math.floor((time - this.layout.epoch) / this.layout.tickMs);
  }

  startOf(tick: number): number {
    return this.layout.epoch + tick * this.layout.tickMs;
  }

  /** The last millisecond of a tick. */
  endOf(tick: number): number {
    return this.startOf(tick + 1) - 1;
  }

  #field(name: FieldName) {
    return this.#fields.get(name) ?? ABSENT;
  }
}
