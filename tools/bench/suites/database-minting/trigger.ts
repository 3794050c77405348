import { installSql } from '@snowlease/core';
import { runSql, scratchDatabase } from '@snowlease/test-servers';
import { openSession } from '../../../support/session.ts';
import { interleave, ratioOf, repeatFor, summarize, timed } from '../../measure.ts';
import { number, spread, type Section } from '../../section.ts';
import { CLIENTS } from './functions.ts';

const WORK = { 'One row an `INSERT`': 1, '100 rows an `INSERT`': 100 };

const TARGET = 0.3;

interface Comparison {
  readonly cells: string[];
  readonly ratio: number;
}

async function rowsPerSecond(url: string, table: string, clients: number, batch: number, ms: number) {
  await runSql(url, `TRUNCATE ${table}`);
  const insert = `INSERT INTO ${table} (label) VALUES ${Array(batch).fill("('a label')").join()}`;
  const sessions = await Promise.all(Array.from({ length: clients }, () => openSession(url)));
  // A session compiles the trigger and the function at its first insert.
  for (const session of sessions) await session.query(insert);
  let rows = 0;
  const { wallMs } = await timed(() =>
    Promise.all(
      sessions.map((session) => repeatFor(ms, () => session.query(insert).then(() => (rows += batch)))),
    ),
  );
  await Promise.all(sessions.map((session) => session.end()));
  return (rows * 1000) / wallMs;
}

export async function compareTrigger(
  server: string,
  serverUrl: string,
  quick: boolean,
): Promise<Comparison[]> {
  const { url } = await scratchDatabase(serverUrl, 'bench');
  await runSql(
    url,
    'CREATE TABLE counted (id BIGINT AUTO_INCREMENT PRIMARY KEY, label VARCHAR(40))',
    'CREATE TABLE minted (id BIGINT PRIMARY KEY, label VARCHAR(40))',
    ...installSql('mysql', { columns: [{ table: 'minted', column: 'id' }] }),
  );
  const comparisons: Comparison[] = [];
  for (const [work, batch] of Object.entries(WORK)) {
    for (const clients of CLIENTS) {
      const measure = (name: string) => () => rowsPerSecond(url, name, clients, batch, quick ? 1 : 500);
      const { counted, minted } = await interleave(
        { counted: measure('counted'), minted: measure('minted') },
        { rounds: quick ? 1 : 5, warmUp: 0 },
      );
      const extra = summarize(minted!.map((rate, round) => 1e6 / rate - 1e6 / counted![round]!));
      const rates = [counted!, minted!].map((samples) => number(summarize(samples).median));
      const ratio = ratioOf(minted!, counted!);
      const cells = [server, work, String(clients), ...rates, spread(ratio, 2), number(extra.median)];
      comparisons.push({ cells, ratio: ratio.median });
    }
  }
  return comparisons;
}

export function triggerSection(comparisons: Comparison[]): Section {
  const rates = ['`AUTO_INCREMENT`, rows a second', 'Trigger, rows a second'];
  const worst = Math.min(...comparisons.map(({ ratio }) => ratio));
  return {
    id: 'database-trigger',
    table: [
      ['Server', 'Work', 'Clients', ...rates, 'Ratio', 'Extra µs a row'],
      ...comparisons.map(({ cells }) => cells),
    ],
    targets: [
      {
        work: 'The lowest ratio to `AUTO_INCREMENT`',
        target: `at least ${TARGET} ×`,
        measured: `${number(worst, 2)} ×`,
        met: worst >= TARGET,
      },
    ],
  };
}
