import { load } from './command.ts';
import { NODES, PROCESSES, runFaults } from './run.ts';
import { startTarget, type TargetName } from './targets.ts';

const PLAN = { rounds: 10, ids: 100_000_000, batch: 4096, reservationMs: 1500, limitMs: 300_000 };

/** Kills, freezes and cuts off processes, and steps their clocks. Prints a report, and returns its problems. */
export async function runProcessFaults(name: TargetName, seed: number): Promise<string[]> {
  const target = await startTarget(name);
  const startedAt = performance.now();
  const report = await runFaults(target, { ...PLAN, seed }).finally(() => target.stop());
  const seconds = Math.round((performance.now() - startedAt) / 1000);

  console.table(report.faults);
  const lines = [
    ...target.notes,
    `${report.processes} processes, ${PROCESSES} at a time on ${NODES} nodes, ${report.acquisitions} acquisitions, ` +
      `${report.losses} nodes lost, ${report.failovers} failovers, in ${seconds} s at load ${load()}`,
    `${report.ids.toLocaleString('en')} IDs: ${report.repeats} repeated, ${report.sharedTicks} ticks shared, ` +
      `${report.outOfOrder} out of order`,
  ];
  console.log(lines.join('\n'));
  return report.problems;
}
