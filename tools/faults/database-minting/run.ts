import type { ServerKind } from '@snowlease/test-servers';
import { load } from '../command.ts';
import { runCrowd } from './crowd.ts';
import { RECOVERIES } from './recoveries.ts';
import { startStage } from './stage.ts';

export interface Plan {
  /** A multiple of 2,000. */
  readonly rows: number;
  /** Of each recovery. */
  readonly rounds: number;
}

const PLAN: Plan = { rows: 1_000_000, rounds: 5 };

/** The faults of a database that mints. Prints a report, and returns its problems. */
export async function runMintingFaults(kind: ServerKind, seed: number): Promise<string[]> {
  const startedAt = performance.now();
  const { table, steps, problems } = await mintingFaults(kind, seed, PLAN);
  const rows = table.reduce((sum, writer) => sum + writer.rows, 0);
  console.table(table);
  console.log(
    `${rows.toLocaleString('en')} different IDs in one table, through ${steps} clock steps. ` +
      `${PLAN.rounds} rounds each of ${Object.keys(RECOVERIES).join(', and ')}. ` +
      `${Math.round((performance.now() - startedAt) / 1000)} s at load ${load()}.`,
  );
  return problems;
}

export async function mintingFaults(kind: ServerKind, seed: number, { rows, rounds }: Plan) {
  const stage = await startStage(kind, seed);
  try {
    const report = await runCrowd(stage, rows);
    const url = await stage.newDatabase();
    for (let round = 0; round < rounds; round++) {
      for (const [name, recover] of Object.entries(RECOVERIES)) {
        report.problems.push(...(await recover(stage, url)).map((problem) => `${name}: ${problem}`));
      }
    }
    return report;
  } finally {
    await stage.stop();
  }
}
