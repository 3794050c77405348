// Each flag of the commands that read IDs and leases has its effect. test/cli has the commands' edge cases.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@snowlease/core';
import { expect, test } from 'vitest';
import { run, start } from '../cli/run.ts';
import { emptyFolder } from '../support/folders.ts';
import { A, B } from '../support/ids.ts';
import { useStages, type Stage } from './stage.ts';

/** No argument of a command here holds a space. */
const snowlease = (command: string, env = {}) => run(command.split(' '), { env });

async function output(command: string, env = {}) {
  const result = await snowlease(command, env);
  expect(result).toMatchObject({ code: 0 });
  return result.stdout;
}

const json = async (command: string) => JSON.parse(await output(`${command} --json`));

const MARCH = Date.UTC(2026, 2);
const OWN_LAYOUT = '--layout sharded --epoch 2026-03-01 --tick-ms 10';
const ownLayout = { ...core.layouts.sharded, epoch: MARCH, tickMs: 10 };

/** Holds a node of a namespace that has that layout, in a schema of its own. Returns the flags that lead there. */
async function holdElsewhere(stage: Stage) {
  const leaseSchema = await stage.newSchema();
  const open = (namespace = stage.namespace) =>
    stage.open({ store: stage.store({ leaseSchema }), layout: ownLayout, namespace });
  const database = `--url ${stage.database.url} --lease-schema ${leaseSchema}`;
  return { ids: await open(), open, database, namespace: `${database} --namespace ${stage.namespace}` };
}

const stages = useStages();

test('the version and the help are printed', async () => {
  for (const flag of ['--version', '-V']) expect(await output(flag)).toMatch(/^\d+\.\d+\.\d+\n$/);
  for (const help of ['decode --help', 'decode -h', 'help decode']) {
    expect(await output(help)).toContain('--no-header');
  }
});

test('decode reads arguments or a file', async () => {
  expect(await output('decode --layout discord 175928847299117063')).toBe(
    'id\tdatetime\tnode\tworker\tprocess\tsequence\n175928847299117063\t2016-04-30T11:18:25.796Z\t32\t1\t0\t7\n',
  );
  const file = join(emptyFolder(), 'ids.txt');
  writeFileSync(file, `${A}\n${B}\n`);
  for (const flag of ['--file', '-f']) {
    expect((await output(`decode --no-header ${flag} ${file}`)).match(/^\w+/gm)).toEqual([A, B]);
  }
  expect(await snowlease('decode 12zz')).toMatchObject({ code: 1, stdout: '' });
});

test.each(stages)('decode takes a layout from flags or from a namespace, on $name', async (stage) => {
  const { ids, namespace } = await holdElsewhere(stage);
  const id = ids.next();
  for (const flags of [OWN_LAYOUT, namespace]) {
    expect(await json(`decode ${id} ${flags}`)).toMatchObject({
      ...core.decodeId(id, ids.layout),
    });
  }
});

test.each(stages)('range takes a layout from flags or from a namespace, on $name', async (stage) => {
  expect(await output('range 2026-03-01 2026-04-01')).toBe('21380884070400000\t32614907903999999\n');
  const [from, to] = ['2026-04-01T00:00:00.000Z', '2026-05-01T00:00:00.000Z'];
  const { min, max } = core.idRange(new Date(from), new Date(to), ownLayout);
  for (const flags of [OWN_LAYOUT, (await holdElsewhere(stage)).namespace]) {
    expect(await json(`range ${from} ${to} ${flags}`)).toEqual({
      from,
      to,
      min: `${min}`,
      max: `${max}`,
    });
  }
});

test.each(stages)('generate pins its layout and its nodes, on $name', async (stage) => {
  const [layout, leaseSchema] = [ownLayout, await stage.newSchema()];
  const command = `generate --url ${stage.database.url} --lease-schema ${leaseSchema} --namespace shop`;
  const refused = await snowlease(`${command} --no-create-tables`);
  expect(refused).toMatchObject({ code: 3, stderr: expect.stringContaining('TABLE_MISSING') });

  const nodes = '--excluded-nodes 0-49 --backfill-nodes 51,52-127';
  const lines = await output(`${command} ${OWN_LAYOUT} ${nodes} --count 2 --shard-key ${A}`);
  const expected = { node: 50, shard: core.decodeId(A, layout).shard };
  const decoded = lines
    .trim()
    .split('\n')
    .map((id) => core.decodeId(id, layout));
  expect(decoded).toMatchObject([expected, expected]);
  const pinned = await stage.database.sql(`SELECT * FROM ${leaseSchema}.snowlease_namespace`);
  expect(pinned).toMatchObject([{ namespace: 'shop', epoch: String(MARCH), tick_ms: 10 }]);
});

test.each(stages)('generate takes a datacenter, and gives up after --wait-ms, on $name', async (stage) => {
  const command = `generate --namespace ${stage.namespace} --datacenter 3 --excluded-nodes 97-127`;
  const variables = { DATABASE_URL: stage.database.url };
  const lines = (await output(`${command} -n 2 --json`, variables)).trim().split('\n');
  expect(lines.map((line) => core.decodeId(JSON.parse(line).id, core.defaultLayout).node)).toEqual([96, 96]);
  await stage.holdNodesFor(25_000);
  const refused = await snowlease(`${command} --wait-ms 0`, variables);
  expect(refused).toMatchObject({ code: 3, stderr: expect.stringContaining('NO_FREE_NODE') });
});

test.each(stages)('schema prints tables that work, on $name', async (stage) => {
  const leaseSchema = await stage.newSchema();
  const flags = `--url ${stage.database.url} --lease-schema ${leaseSchema} --segments`;
  const { dialect, statements } = await json(`schema ${flags}`);
  expect(dialect).toBe(stage.server.dialect);
  expect(await stage.database.sql(...statements, `SELECT * FROM ${leaseSchema}.snowlease_segment`)).toEqual(
    [],
  );
  expect(await output('schema mariadb')).toMatch(/snowlease_worker[^]*InnoDB/);
});

test.each(stages)('workers lists by namespace, and up to a limit, on $name', async (stage) => {
  const { ids, open, database, namespace } = await holdElsewhere(stage);
  await (await open('other')).close();
  const times = { reservedUntil: expect.any(Number), clockSkew: expect.any(Number) };
  const held = {
    namespace: stage.namespace,
    node: ids.node,
    state: 'held',
    holder: expect.any(String),
    ...times,
  };
  expect(await json(`workers ${database}`)).toMatchObject({
    databaseTime: expect.any(Number),
    leases: [held],
  });
  const listed = async (flags: string) => (await json(`workers --all ${flags}`)).leases.length;
  expect([await listed(database), await listed(namespace), await listed(`${database} --limit 1`)]).toEqual([
    2, 1, 1,
  ]);
});

test.each(stages)('doctor checks the layout and the columns that it is given, on $name', async (stage) => {
  const { database, namespace } = await holdElsewhere(stage);
  async function doctor(flags: string, check: string) {
    const { code, stdout } = await snowlease(`doctor --json ${flags}`);
    const { ok, findings } = JSON.parse(stdout);
    expect(code).toBe(ok ? 0 : 1);
    return {
      ok,
      statuses: findings.flatMap((finding) => (finding.check === check ? finding.status : [])),
    };
  }
  expect((await doctor(`${namespace} ${OWN_LAYOUT}`, 'namespace')).statuses).toEqual(['ok']);
  for (const other of ['--layout twitter', '--epoch 2026-02-01', '--tick-ms 5']) {
    expect(await doctor(`${namespace} ${other}`, 'namespace')).toEqual({ ok: false, statuses: ['fail'] });
  }
  expect((await doctor(`${namespace} --column orders.label`, 'column')).statuses).toContain('fail');
  expect(await doctor(`${database} --strict`, 'namespace')).toEqual({ ok: false, statuses: ['warn'] });
});

test.each(stages)('lab serves the leases at the host and port given, on $name', async (stage) => {
  const { ids, database } = await holdElsewhere(stage);
  const args = `lab --json --host 127.0.0.1 --port 0 ${database}`.split(' ');
  const { output: lab } = start(args);
  await expect.poll(() => lab.stdout).toContain('\n');
  const served = JSON.parse(lab.stdout);
  expect(served).toEqual({
    url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:(?!7669)\d+\/$/),
    database: true,
  });
  const answer = await (await fetch(`${served.url}api/leases`)).json();
  expect(answer).toMatchObject({
    databaseTime: expect.any(Number),
    leases: [{ node: ids.node, state: 'held' }],
  });
});
