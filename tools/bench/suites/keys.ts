// The choice that a user has: Snowlease, auto-increment or UUIDv7, through each ORM.
import { scratchDatabase, startServer } from '@snowlease/test-servers';
import { repeatFor, TURNS } from '../measure.ts';
import { number, type Section, type Suite } from '../section.ts';
import { startProcess } from '../side-process.ts';
import { ORMS, SERVERS } from './adapters/app.ts';
import { KEYS, type KeyKind } from './keys/app.ts';
import { speedSection, type Result } from './keys/report.ts';
import type { Commands } from './keys/side.ts';
import { createTables, sizeOf } from './keys/tables.ts';
import { WORKS, type WorkName } from './keys/works.ts';

const KINDS = Object.keys(KEYS) as KeyKind[];
/** Identical processes can differ by 10% for as long as they live, so the rounds of several sets are pooled. */
const SETS_OF_PROCESSES = 2;

export const run: Suite = async ({ quick, orms }) => {
  const sections: Section[] = [];
  const sizes = [['Bytes a row', 'Key', 'Rows', 'Table', 'Indexes', 'Together']];
  for (const [serverKind, serverName] of SERVERS) {
    const server = await startServer(serverKind);
    if (!server) throw new Error(`The keys suite needs ${serverName}. Start Docker, or install its server.`);
    const { url, drop } = await scratchDatabase(server.url, 'bench');
    try {
      for (const kind of KINDS) await createTables(url, kind);
      const results: Result[] = [];
      for (const orm of orms) results.push(...(await measureOrm(orm, url, quick)));
      sections.push(speedSection(serverName, results));
      for (const kind of KINDS) {
        const { rows, table, indexes } = await sizeOf(url, kind);
        const perRow = [table, indexes, table + indexes].map((bytes) => number(bytes / rows, 1));
        sizes.push([serverName, KEYS[kind], number(rows), ...perRow]);
      }
    } finally {
      await drop();
      await server.stop();
    }
  }
  return [...sections, { id: 'keys-size', table: sizes }];
};

async function measureOrm(orm: keyof typeof ORMS, url: string, quick: boolean): Promise<Result[]> {
  const results = new Map<WorkName, Result>();
  for (const [work, { title }] of Object.entries(WORKS)) {
    results.set(work as WorkName, {
      orm: ORMS[orm],
      work: title,
      rates: { snowflake: [], auto: [], uuid: [] },
      statements: { snowflake: Infinity, auto: Infinity, uuid: Infinity },
    });
  }
  for (let set = 0; set < (quick ? 1 : SETS_OF_PROCESSES); set++) {
    const program = new URL('keys/side.ts', import.meta.url);
    const sides = KINDS.map((kind) => ({ kind, ...startProcess<Commands>(program, [orm, url, kind]) }));
    try {
      await Promise.all(sides.map(({ ready }) => ready));
      for (const [work, { rates, statements }] of results) {
        const { rows, callsPerRound, warmUpMs, measureMs } = WORKS[work];
        await repeatFor(quick ? 0 : warmUpMs, () =>
          Promise.all(sides.map((side) => side.ask('warmUp', work))),
        );
        await repeatFor(quick ? 0 : measureMs, async (round) => {
          for (const place of TURNS[round % TURNS.length]!) {
            const { wallMs } = await sides[place]!.ask('round', work);
            rates[KINDS[place]!].push((1000 * rows * callsPerRound) / wallMs);
          }
        });
        // The least over the sets, since the lease's renewal, which a timer starts, may fall into one count.
        for (const side of sides) {
          statements[side.kind] = Math.min(statements[side.kind], await side.ask('countStatements', work));
        }
      }
    } finally {
      await Promise.all(sides.map((side) => side.stop()));
    }
  }
  return [...results.values()];
}
