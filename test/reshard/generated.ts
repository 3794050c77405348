// Moves a generated schema while writers send each statement to its shard and to an unsharded twin.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import type { Session } from '../../tools/support/session.ts';
import { databaseForTest, type TestServer } from '../support/databases.ts';
import { homeOf, openCluster, sessionOn, sqlStateOf, union, upTo } from './cluster.ts';
import {
  constant,
  generateSchema,
  insertSql,
  joinOn,
  newRow,
  referenceTo,
  rowsOfTenant,
  type Table,
  type Values,
} from './generated-schema.ts';

const TENANTS = upTo(24);
const LANES = 2;
/** Between a lane's writes, so that they cost little. Nothing waits on it. */
const THINK_MS = 10;
const PATIENCE = { timeout: 60_000, interval: 10 };

type Generated = ReturnType<typeof generateSchema>;

/** Fails unless the shards end up equal to the twin, or the move was refused for a reason and changed nothing. */
export async function moveGenerated(server: TestServer, seed: number): Promise<'moved' | 'refused'> {
  const schema = generateSchema(seed, server.dialect);
  const { tables, statements, chance } = schema;
  const old = chance(0.5) ? 1 : 2;
  const { rows, isStraddled } = seedRows(schema, old);
  const setup = { schema: [...statements, 'CREATE TABLE shard_count (shards INT)'], rows, old };
  // The writers keep these unique by themselves.
  const accepted = tables
    .filter(({ own }) => own === 'code')
    .flatMap(({ name }) => [`${name}.${name}_pkey`, `${name}.PRIMARY`]);
  const more = accepted.flatMap((name) => ['--accept', name]);
  const cluster = await openCluster(server, { ...setup, tables: tables.map(({ name }) => name) });
  const twin = await databaseForTest(server);
  await twin.sql(...setup.schema, ...rows(() => true));

  const writers = await startWriters(schema, cluster.databases, twin);
  let refusal: string | undefined;
  for (const step of ['copy', 'switch', 'delete']) {
    await writers.more(10);
    // As the manual says, every instance has the new count before the guards go.
    if (step === 'delete') await writers.recount();
    const announce = step === 'switch' ? ['--announce', `UPDATE shard_count SET shards = ${old + 1}`] : [];
    const { code, stderr } = await cluster.reshard(step, ...(step === 'copy' ? more : announce));
    if (code === 0) continue;
    expect(`${step} exits with ${code}: ${stderr}`).toMatch(/^(copy|switch) exits with [12]:/);
    refusal = stderr;
    if (code === 1 || step === 'switch') await cluster.step('abort');
    break;
  }
  await writers.stop();

  const reasons = [
    schema.hasFiringTrigger && 'trigger',
    (isStraddled || schema.canStraddle) && 'would part',
  ].filter(Boolean);
  if (refusal !== undefined) expect(refusal).toMatch(new RegExp(reasons.join('|') || 'no reason to refuse'));
  else expect(schema.hasFiringTrigger).toBe(false);

  const queries = tables.flatMap(({ name, parents, lookup }) => [
    `SELECT * FROM ${name}`,
    ...parents.map(
      (parent) =>
        `SELECT c.*, p.amount AS above FROM ${name} c JOIN ${parent.table.name} p ON ${joinOn(parent, 'c', 'p')}`,
    ),
    ...(lookup
      ? [`SELECT c.* FROM ${name} c JOIN kinds k ON k.code = kind JOIN families f ON f.id = family`]
      : []),
  ]);
  expect(await cluster.union(...queries)).toEqual(await union([twin], queries));
  expect(await cluster.leftovers()).toEqual([]);
  const tenants = (await cluster.added.sql('SELECT id FROM t0 ORDER BY id')).map(({ id }) => Number(id));
  if (refusal !== undefined) {
    expect(await union([cluster.added], [...queries, 'SELECT * FROM kinds'])).toEqual([]);
    return 'refused';
  }
  expect(tenants).toEqual(TENANTS.filter((id) => homeOf(id, old + 1) === old));
  expect(await cluster.shards()).toMatchObject({ code: 0 });
  return 'moved';
}

function seedRows({ tables, diamonds, chance, pick }: Generated, old: number) {
  let serial = 1000;
  const stored = new Map(TENANTS.map((tenant) => [tenant, new Map<Table, Values[]>()]));
  let isStraddled = false;
  const straddled = old === 1 && chance(0.3) ? diamonds[0] : undefined;
  for (const table of tables) {
    for (const [tenant, own] of stored) {
      const rows = table.parents.length === 0 ? [newRow(table, tenant, [])] : [];
      for (let count = table.parents.length === 0 ? 0 : pick([1, 2, 4]); count > 0; count--) {
        const parents = table.parents.map((parent, at) => {
          const from = table === straddled && at === 1 ? stored.get(pick(TENANTS))! : own;
          isStraddled ||= from !== own;
          return parent.isNullable && at === 1 && chance(0.3) ? undefined : pick(from.get(parent.table)!);
        });
        rows.push(newRow(table, serial++, parents));
      }
      own.set(table, rows);
    }
  }
  const rows = (owns: (id: number) => boolean) => [
    `INSERT INTO shard_count VALUES (${old})`,
    'INSERT INTO families VALUES (1)',
    "INSERT INTO kinds VALUES ('odd', 1), ('even', 1)",
    ...tables.flatMap((table) =>
      insertSql(
        table,
        TENANTS.filter(owns).flatMap((tenant) => stored.get(tenant)!.get(table)!),
      ),
    ),
  ];
  return { rows, isStraddled };
}

async function startWriters(
  schema: Generated,
  databases: readonly { url: string }[],
  twinDatabase: { url: string },
) {
  const state = { isRunning: true, mustRecount: false, writes: 0, serial: 100_000 };
  onTestFinished(() => void (state.isRunning = false));
  const counts = upTo(LANES).map(() => databases.length - 1);

  async function write(lane: number, sessions: Session[], twin: Session) {
    const recount = async () =>
      (counts[lane] = Number((await sessions[0]!.query('SELECT shards FROM shard_count'))[0]!.shards));
    const own = TENANTS.filter((tenant) => tenant % LANES === lane);
    while (state.isRunning) {
      if (state.mustRecount) await recount();
      const tenant = schema.pick(own);
      const neighbour = schema.pick(
        own.filter((other) => homeOf(other, counts[lane]!) === homeOf(tenant, counts[lane]!)),
      );
      const { statements, isHandover } = await chooseWrite(schema, twin, tenant, neighbour, state.serial++);
      // It learns the new count only from a refusal, as the most careless instance would.
      while (!isHandover || homeOf(tenant, counts[lane]!) === homeOf(neighbour, counts[lane]!)) {
        if (await attempt(sessions[homeOf(tenant, counts[lane]!)]!, statements)) {
          while (!(await attempt(twin, statements)));
          state.writes++;
          break;
        }
        await recount();
        await sleep(THINK_MS);
      }
      await sleep(THINK_MS);
    }
  }

  const lanes: Promise<void>[] = [];
  for (const lane of counts.keys())
    lanes.push(write(lane, await Promise.all(databases.map(sessionOn)), await sessionOn(twinDatabase)));
  const ended = Promise.all(lanes);
  const orFailure = (waiting: Promise<void>) => Promise.race([waiting, ended]);
  return {
    more(count: number) {
      const goal = state.writes + count;
      return orFailure(
        (async () => expect.poll(() => state.writes, PATIENCE).toBeGreaterThanOrEqual(goal))(),
      );
    },
    recount() {
      state.mustRecount = true;
      return orFailure(
        (async () => expect.poll(() => Math.min(...counts), PATIENCE).toBe(databases.length))(),
      );
    },
    async stop() {
      state.isRunning = false;
      await ended;
    },
  };
}

/** False if it is worth a retry. */
async function attempt(session: Session, statements: readonly string[]): Promise<boolean> {
  try {
    for (const sql of ['BEGIN', ...statements, 'COMMIT']) await session.query(sql);
    return true;
  } catch (error) {
    await session.query('ROLLBACK');
    if (['SL001', '40001', '40P01'].includes(sqlStateOf(error))) return false;
    throw error;
  }
}

/** A handover gives a row, and all below it, to a neighbour on the same shard, who may not be one after the move. */
async function chooseWrite(
  schema: Generated,
  twin: Session,
  tenant: number,
  neighbour: number,
  serial: number,
) {
  const { tables, diamonds, pick, random } = schema;
  const anyRow = async (table: Table, of = tenant): Promise<Values | undefined> =>
    pick(await twin.query(rowsOfTenant(table, of)));
  const equal = (values: Values, columns: string[]) =>
    columns.map((name) => `${name} = ${constant(values[name]!)}`);
  const [table, choice] = [pick(tables), random()];
  const [owner] = table.parents;
  const plain = (...statements: string[]) => ({ statements, isHandover: false });

  const row = await anyRow(table);
  if (owner && (!row || choice < 0.4)) {
    const parents: (Values | undefined)[] = [];
    for (const parent of table.parents) parents.push(await anyRow(parent.table));
    return parents.includes(undefined)
      ? plain()
      : plain(...insertSql(table, [newRow(table, serial, parents)]));
  }
  const where = `WHERE ${equal(row!, table.own ? table.key : owner!.columns).join(' AND ')}`;
  if (choice > (owner ? 0.88 : 0.95)) {
    const again = owner ? [] : insertSql(table, [newRow(table, tenant, [])]);
    return plain(`DELETE FROM ${table.name} ${where}`, ...again);
  }
  if (owner && table.own === 'id' && choice > 0.82 && diamonds.length === 0)
    return plain(`UPDATE ${table.name} SET id = ${serial} ${where}`);
  const heir =
    owner && choice > 0.65 && diamonds.length === 0 ? await anyRow(owner.table, neighbour) : undefined;
  if (!heir) return plain(`UPDATE ${table.name} SET amount = amount + 1 ${where}`);
  const changes = equal(referenceTo(owner!, heir), owner!.columns);
  return { statements: [`UPDATE ${table.name} SET ${changes.join()} ${where}`], isHandover: true };
}
