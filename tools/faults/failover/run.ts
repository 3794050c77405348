import { startReplicated, type ServerKind } from '@snowlease/test-servers';
import { load } from '../command.ts';
import { FAULTS } from './faults.ts';
import { LOSSES } from './losses.ts';
import { play, playOn } from './play.ts';
import { PROCEDURES } from './procedures.ts';
import { DEFAULT_RESERVATION_MS } from './stage.ts';

export const SCENARIOS = { ...LOSSES, ...FAULTS, ...PROCEDURES };

/** Pairs of servers of each kind. A scenario mostly waits, so several are played at once. */
const PAIRS = 2;
const NODES = 16;
const MORE_NODES: Record<string, number> = {
  // A whole fleet goes through this on purpose.
  'cut-over, old primary writable': 64,
  // As in the default layout, with 80 holders and 80 newcomers.
  "replica with none of the holders' rows": 1024,
} satisfies Partial<Record<keyof typeof SCENARIOS, number>>;

/** Plays every scenario at the default reservation. Prints a table for each server, and returns the problems. */
export async function runFailovers(kinds: ServerKind[]): Promise<string[]> {
  // All start first, since a server that is starting would take the CPU from the scenarios.
  const pairs = await Promise.all(
    kinds.map((kind) =>
      Promise.all(Array.from({ length: PAIRS }, async () => (await startReplicated(kind))!)),
    ),
  );
  console.log('Every holder has the default reservation.');
  const problems: string[] = [];
  const runOn = async (kind: ServerKind, index: number) => {
    const rows = await playOn(pairs[index]!, Object.entries(SCENARIOS), async ([name, scenario], pair) => {
      const nodes = MORE_NODES[name] ?? NODES;
      const report = await play(scenario, kind, pair, { reservationMs: DEFAULT_RESERVATION_MS, nodes });
      problems.push(...report.problems.map((problem) => `${kind}, ${name}: ${problem}`));
      const alerts = Object.entries(report.alerts).map(([type, count]) => `${count} ${type}`);
      return [name, { nodes, minted: report.minted, repeats: report.repeats, alerts: alerts.join(', ') }];
    });
    console.log(`\n${kind}, at load ${load()}`);
    console.table(Object.fromEntries(rows));
  };
  await Promise.all(kinds.map(runOn));
  return problems;
}
