import type { WorkerRow } from '@snowlease/core/internal';
import type { Fleet } from './fleet.ts';
import type { Holder } from './holder.ts';
import type { Process } from './host.ts';

/**
 * Once faults stop, every holder must mint again, with no restart. Each then closes, so that those without a node
 * get their turn. When several clocks were wrong together, a reservation can end far in the future. That excuses a
 * holder in two cases: every node that it may lease is so reserved, or its policy is `refuse` and it made such a
 * reservation itself.
 */
export class Recovery {
  readonly #fleet: Fleet;
  /** How far past true time a reservation may end and still be waited for. */
  readonly #farMs: number;
  readonly #nodesAhead = new Map<number, number>();
  readonly #writersAhead = new Map<Process, number>();

  constructor(fleet: Fleet) {
    this.#fleet = fleet;
    this.#farMs = 3 * fleet.plan.options.reservationMs + 5000;
  }

  noteWrite({ node, reservedUntil }: WorkerRow, writer: Process): void {
    if (reservedUntil <= this.#fleet.world.now + this.#farMs) return;
    this.#nodesAhead.set(node, Math.max(reservedUntil, this.#nodesAhead.get(node) ?? 0));
    this.#writersAhead.set(writer, Math.max(reservedUntil, this.#writersAhead.get(writer) ?? 0));
  }

  async check(): Promise<void> {
    const { world, holders, plan } = this.#fleet;
    const calmSince = world.now;
    // The wait for the furthest reservation, and then a turn for each holder.
    const turnMs = 2 * plan.options.reservationMs + 2000 + 10 * plan.options.layout.tickMs;
    const deadline = calmSince + this.#farMs + holders.length * turnMs;
    const waiting = new Set(holders.keys());

    await new Promise<void>((resolve) => {
      world.after(deadline - calmSince, resolve);
      for (const index of waiting) {
        void this.#mintAgain(holders[index]!, calmSince + this.#farMs).then(() => {
          waiting.delete(index);
          if (waiting.size === 0) resolve();
        });
      }
    });
    for (const index of waiting) {
      const { process, lastRefusal } = holders[index]!;
      world.fail(
        'progress',
        `${process.holder} had not minted ${deadline - calmSince} ms after faults stopped (${lastRefusal})`,
      );
    }
  }

  async #mintAgain(holder: Holder, horizon: number): Promise<void> {
    const { world, plan } = this.#fleet;
    for (;;) {
      await holder.process.sleep(plan.options.reservationMs / 2);
      // Its opening failed, or it is a backfill that refuses to go on, so the application opens again.
      if (holder.state === 'closed' || holder.lastRefusal === 'TABLE_REWOUND')
        holder = this.#fleet.replace(holder);
      const minted = holder.state === 'open' && (await holder.take(holder.source.beyondBuffers));
      const outcome = minted ? 'minted again' : this.#excuse(holder, horizon);
      if (!outcome) continue;
      world.count(`recovery: ${outcome}`);
      return holder.close();
    }
  }

  #excuse({ role, process, reservedUntil }: Holder, horizon: number): string | undefined {
    if (role.kind === 'segments' || role.kind === 'backfill') return undefined;
    const { workerId, onClockFault } = role.options;
    const nodes = workerId === undefined ? this.#fleet.plan.nodes : [workerId];
    if (nodes.every((node) => (this.#nodesAhead.get(node) ?? 0) > horizon)) return 'all its nodes far ahead';
    const wasAhead = Math.max(reservedUntil, this.#writersAhead.get(process) ?? 0) > this.#later(horizon);
    return onClockFault === 'refuse' && wasAhead ? "far ahead itself, under 'refuse'" : undefined;
  }

  /** A reservation made since faults stopped is no excuse. */
  #later(horizon: number): number {
    return Math.max(horizon, this.#fleet.world.now + this.#fleet.plan.options.reservationMs);
  }
}
