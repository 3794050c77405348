import type { MemoryTables, WorkerRow } from '@snowlease/core/internal';
import type { Fleet } from './fleet.ts';
import type { Process } from './host.ts';
import { nodeOf } from './plan.ts';

const NEW_BACKFILL = 'a new backfill, on a node that shows no holder';

/**
 * What docs/guarantees.md leaves open after a rewind, worked out from the tables and apart from the code under test.
 * A repeat on a node that one of these cases covers is counted. Any other fails the run.
 */
export class OpenCases {
  readonly #fleet: Fleet;
  readonly #spares: number[];
  /** Each node's last row in each life that has ended. */
  readonly #lost: WorkerRow[] = [];
  readonly #cases = new Map<number | 'counter', string>();
  readonly #repeated = new Set<string>();
  /** Whether the last rewind looks like a new table or a restart, after which no process waits for a spare. */
  #takesAnyNode = false;
  #rewinds = 0;
  /** Each node's last row, and for each token that of the write which began its unbroken reservation. */
  readonly #latest = new Map<number, WorkerRow>();
  readonly #claims = new Map<string, string>();

  constructor(fleet: Fleet, spares: number[]) {
    this.#fleet = fleet;
    this.#spares = spares.filter((node) => fleet.plan.nodes.includes(node));
    fleet.database.onWrite = (row, writer) => {
      this.#noteIfClaim(row, writer);
      this.#noteIfSparesRunOut(fleet.database.tables);
      this.#noteIfLateRelease(row);
    };
    fleet.snowflakes.excuses = (id) => this.#excuses(nodeOf(id, fleet.plan.options.layout));
    fleet.numbers.excuses = () => this.#excuses('counter');
  }

  covers(node: number): boolean {
    return this.#cases.has(node);
  }

  /** Call just before the address moves to `after`. */
  noteRewind(after: MemoryTables, kind: string): void {
    const { database, world, plan } = this.#fleet;
    const before = database.tables;
    this.#rewinds++;
    this.#lost.push(...before.workers.values());

    for (const { node, token, holder, reservedUntil } of this.#lost) {
      const row = after.workers.get(node);
      if (row?.token === token) continue;
      if (!plan.nodes.includes(node)) {
        if (!row?.holder) this.#cases.set(node, NEW_BACKFILL);
      } else if (
        this.#spares.includes(node) &&
        reservedUntil + 2 * plan.options.clockToleranceMs! > world.now
      ) {
        const isShown =
          holder !== null &&
          row?.holder === holder &&
          this.#claims.get(row.token) === this.#claims.get(token);
        if (!isShown) this.#cases.set(node, 'a spare whose claim was lost');
      }
    }
    if (before.segment && !after.segment) this.#cases.set('counter', "a counter's row lost whole");

    this.#takesAnyNode = !after.lifeRow || kind === 'crash that loses commits';
    this.#noteIfSparesRunOut(after);
  }

  count(): void {
    const { world } = this.#fleet;
    if (this.#rewinds > 0) world.count('rewinds: runs');
    for (const name of new Set(this.#cases.values())) world.count(`left open: ${name}`);
    for (const name of this.#repeated) world.count(`left open, and repeated: ${name}`);
  }

  /** A holder makes a new claim after a release, and one on demand also after its reservation has run out. */
  #noteIfClaim(row: WorkerRow, writer: Process): void {
    const previous = this.#latest.get(row.node);
    const goesOn =
      previous?.holder === row.holder &&
      (!writer.forbidsBackgroundWork || previous.reservedUntil > this.#fleet.world.now);
    this.#claims.set(row.token, (goesOn && this.#claims.get(previous.token)) || row.token);
    this.#latest.set(row.node, row);
  }

  #noteIfSparesRunOut({ workers }: MemoryTables): void {
    const { world, plan } = this.#fleet;
    const soonest = world.now - plan.options.clockToleranceMs! - plan.options.layout.tickMs;
    const mayBeHeld = (row?: WorkerRow) => row && (row.holder !== null || row.reservedUntil >= soonest);
    if (!this.#takesAnyNode || !this.#spares.every((node) => mayBeHeld(workers.get(node)))) return;
    for (const node of plan.nodes) {
      if (!this.#cases.has(node)) this.#cases.set(node, 'no spare free after a drop or a crash');
    }
  }

  /** A backfill's release that was on its way at the rewind hides that its node was in use. */
  #noteIfLateRelease({ node, holder }: WorkerRow): void {
    const { database, plan } = this.#fleet;
    const mayBeLate = this.#rewinds > 0 && database.stallMs + database.mishapRate > 0;
    if (mayBeLate && holder === null && !plan.nodes.includes(node)) this.#cases.set(node, NEW_BACKFILL);
  }

  #excuses(node: number | 'counter'): boolean {
    const name = this.#cases.get(node);
    if (name) this.#repeated.add(name);
    return name !== undefined;
  }
}
