import { defaultLayout, installSql } from '@snowlease/core';
import { runSql, scratchDatabase } from '@snowlease/test-servers';
import { postgresProgram, runProgram } from '../../../support/clients.ts';
import { interleave, ratioOf, summarize } from '../../measure.ts';
import { number, spread, type Section, type Target } from '../../section.ts';

export const CLIENTS = [1, 8];
const [TARGET, GOAL] = [0.5, 0.8];

const FUNCTIONS = { ours: 'snowlease.next_id()', usual: 'usual_id()', leanest: 'leanest_id()' };

/** The clock, a constant node, and a sequence that wraps. Both repeat IDs when the clock steps back. */
const INSTAGRAM_STYLE = [
  'CREATE SEQUENCE wrapping',
  `CREATE FUNCTION usual_id() RETURNS bigint LANGUAGE plpgsql AS $$
   DECLARE counted bigint; now_ms bigint;
   BEGIN
     SELECT nextval('wrapping') % 4096 INTO counted;
     SELECT floor(extract(epoch FROM clock_timestamp()) * 1000) INTO now_ms;
     RETURN ((now_ms - ${defaultLayout.epoch}) << 22) | (5 << 12) | counted;
   END $$`,
  `CREATE FUNCTION leanest_id() RETURNS bigint LANGUAGE plpgsql AS $$
   BEGIN
     RETURN (floor(date_part('epoch', clock_timestamp()) * 1000 - ${defaultLayout.epoch})::bigint << 22)
       | (5 << 12) | (nextval('wrapping') % 4096);
   END $$`,
];

/** `statements` is for one measurement, over all clients. The table has no key, which would refuse the others' repeats. */
const WORK = [
  {
    name: '10,000 IDs a statement',
    ids: 10_000,
    statements: 32,
    sql: (id: string) => `SELECT max(${id}) FROM generate_series(1, 10000)`,
  },
  { name: 'One ID a statement', ids: 1, statements: 12_000, sql: (id: string) => `SELECT ${id}` },
  {
    name: 'One row an `INSERT`',
    ids: 1,
    statements: 8000,
    sql: (id: string) => `INSERT INTO events VALUES (${id})`,
  },
];

/** Statements a second. A client in Node would cost more than the functions do. */
async function pgbench(url: string, sql: string, clients: number, statements: number): Promise<number> {
  const each = Math.ceil(statements / clients);
  const options = [
    '--no-vacuum',
    '--protocol=prepared',
    '--file=-',
    `--client=${clients}`,
    `--transactions=${each}`,
  ];
  const report = await runProgram(postgresProgram('pgbench'), [...options, url], sql);
  return Number(/^tps = ([\d.]+)/m.exec(report)![1]);
}

export async function compareFunctions(serverUrl: string, quick: boolean): Promise<Section> {
  const { url } = await scratchDatabase(serverUrl, 'bench');
  await runSql(url, ...installSql('postgres'), ...INSTAGRAM_STYLE, 'CREATE TABLE events (id bigint)');
  const table = [
    ['Work', 'Clients', '`next_id`, IDs a second', 'Usual form', 'Ratio', 'Leanest form', 'Ratio'],
  ];
  const ratios: number[] = [];
  for (const { name, ids, statements, sql } of WORK) {
    for (const clients of CLIENTS) {
      const contenders = Object.entries(FUNCTIONS).map(
        ([key, call]) =>
          [key, async () => ids * (await pgbench(url, sql(call), clients, quick ? 1 : statements))] as const,
      );
      const { ours, usual, leanest } = await interleave(Object.fromEntries(contenders), {
        rounds: quick ? 1 : 7,
        warmUp: 0,
      });
      const rate = (samples: number[]) => number(summarize(samples).median);
      const against = (other: number[]) => [rate(other), spread(ratioOf(ours!, other), 2)];
      table.push([name, String(clients), rate(ours!), ...against(usual!), ...against(leanest!)]);
      ratios.push(ratioOf(ours!, usual!).median);
    }
  }
  const worst = Math.min(...ratios);
  const target = (kind: string, ratio: number): Target => ({
    work: `The lowest ratio to the usual form: ${kind}`,
    target: `at least ${ratio} ×`,
    measured: `${number(worst, 2)} ×`,
    met: worst >= ratio,
  });
  return {
    id: 'database-functions',
    table,
    targets: [target('the floor', TARGET), target('the goal', GOAL)],
  };
}
