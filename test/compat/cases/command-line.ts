import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { A, B } from '../../support/ids.ts';
import { covering, named, type Stage } from '../stage.ts';
import { emptyFolder } from './sources.ts';

const env = { ...process.env, DATABASE_URL: '' };

/** No argument of a command here holds a space. */
export function snowlease({ cliPath }: Pick<Stage, 'cliPath'>, command: string, variables = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { ...env, ...variables } };
    execFile(process.execPath, [cliPath, ...command.split(' ')], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function output(stage: Stage, command: string, variables = {}) {
  const result = await snowlease(stage, command, variables);
  expect(result).toMatchObject({ code: 0 });
  return result.stdout;
}

const json = async (stage: Stage, command: string) => JSON.parse(await output(stage, `${command} --json`));

const LAYOUT = '--layout --epoch --tick-ms';
const DATABASE = '--url --lease-schema';
const MARCH = Date.UTC(2026, 2);
const OWN_LAYOUT = '--layout sharded --epoch 2026-03-01 --tick-ms 10';
const ownLayout = ({ core }: Stage) => ({ ...core.layouts.sharded, epoch: MARCH, tickMs: 10 });

/** Holds a node of a namespace that has that layout, in a schema of its own. Returns the flags that lead there. */
async function holdElsewhere(stage: Stage) {
  const leaseSchema = await stage.newSchema();
  const open = (namespace = stage.namespace) =>
    stage.open({ store: stage.store({ leaseSchema }), layout: ownLayout(stage), namespace });
  const database = `--url ${stage.database.url} --lease-schema ${leaseSchema}`;
  return { ids: await open(), open, database, namespace: `${database} --namespace ${stage.namespace}` };
}

export const commandLine = [
  covering(named('snowlease', '--version -V --help -h help'), async (stage) => {
    for (const flag of ['--version', '-V']) expect(await output(stage, flag)).toMatch(/^\d+\.\d+\.\d+\n$/);
    for (const help of ['decode --help', 'decode -h', 'help decode']) {
      expect(await output(stage, help)).toContain('--no-header');
    }
  }),

  covering(['snowlease decode', ...named('snowlease decode', '--file -f --no-header')], async (stage) => {
    expect(await output(stage, 'decode --layout discord 175928847299117063')).toBe(
      'id\tdatetime\tnode\tworker\tprocess\tsequence\n175928847299117063\t2016-04-30T11:18:25.796Z\t32\t1\t0\t7\n',
    );
    const file = join(emptyFolder(), 'ids.txt');
    writeFileSync(file, `${A}\n${B}\n`);
    for (const flag of ['--file', '-f']) {
      expect((await output(stage, `decode --no-header ${flag} ${file}`)).match(/^\w+/gm)).toEqual([A, B]);
    }
    expect(await snowlease(stage, 'decode 12zz')).toMatchObject({ code: 1, stdout: '' });
  }),

  covering(
    ['snowlease --json', ...named('snowlease decode', `${LAYOUT} ${DATABASE} --namespace`)],
    async (stage) => {
      const { ids, namespace } = await holdElsewhere(stage);
      const id = ids.next();
      for (const flags of [OWN_LAYOUT, namespace]) {
        expect(await json(stage, `decode ${id} ${flags}`)).toMatchObject({
          ...stage.core.decodeId(id, ids.layout),
        });
      }
    },
  ),

  covering(
    ['snowlease range', ...named('snowlease range', `${LAYOUT} ${DATABASE} --namespace`)],
    async (stage) => {
      expect(await output(stage, 'range 2026-03-01 2026-04-01')).toBe(
        '21380884070400000\t32614907903999999\n',
      );
      const [from, to] = ['2026-04-01T00:00:00.000Z', '2026-05-01T00:00:00.000Z'];
      const { min, max } = stage.core.idRange(new Date(from), new Date(to), ownLayout(stage));
      for (const flags of [OWN_LAYOUT, (await holdElsewhere(stage)).namespace]) {
        expect(await json(stage, `range ${from} ${to} ${flags}`)).toEqual({
          from,
          to,
          min: `${min}`,
          max: `${max}`,
        });
      }
    },
  ),

  covering(
    [
      'snowlease generate',
      ...named(
        'snowlease generate',
        `${LAYOUT} ${DATABASE} --namespace --count --shard-key --no-create-tables`,
      ),
      ...named('snowlease generate', '--excluded-nodes --backfill-nodes'),
    ],
    async (stage) => {
      const [layout, leaseSchema] = [ownLayout(stage), await stage.newSchema()];
      const command = `generate --url ${stage.database.url} --lease-schema ${leaseSchema} --namespace shop`;
      const refused = await snowlease(stage, `${command} --no-create-tables`);
      expect(refused).toMatchObject({ code: 3, stderr: expect.stringContaining('TABLE_MISSING') });

      const nodes = '--excluded-nodes 0-49 --backfill-nodes 51,52-127';
      const lines = await output(stage, `${command} ${OWN_LAYOUT} ${nodes} --count 2 --shard-key ${A}`);
      const expected = { node: 50, shard: stage.core.decodeId(A, layout).shard };
      const decoded = lines
        .trim()
        .split('\n')
        .map((id) => stage.core.decodeId(id, layout));
      expect(decoded).toMatchObject([expected, expected]);
      const pinned = await stage.database.sql(`SELECT * FROM ${leaseSchema}.snowlease_namespace`);
      expect(pinned).toMatchObject([{ namespace: 'shop', epoch: String(MARCH), tick_ms: 10 }]);
    },
  ),

  covering(named('snowlease generate', '-n --datacenter --wait-ms'), async (stage) => {
    const command = `generate --namespace ${stage.namespace} --datacenter 3 --excluded-nodes 97-127`;
    const variables = { DATABASE_URL: stage.database.url };
    const lines = (await output(stage, `${command} -n 2 --json`, variables)).trim().split('\n');
    expect(lines.map((line) => stage.core.decodeId(JSON.parse(line).id).node)).toEqual([96, 96]);
    await stage.holdNodesFor(25_000);
    const refused = await snowlease(stage, `${command} --wait-ms 0`, variables);
    expect(refused).toMatchObject({ code: 3, stderr: expect.stringContaining('NO_FREE_NODE') });
  }),

  covering(['snowlease schema', ...named('snowlease schema', `${DATABASE} --segments`)], async (stage) => {
    const leaseSchema = await stage.newSchema();
    const flags = `--url ${stage.database.url} --lease-schema ${leaseSchema} --segments`;
    const { dialect, statements } = await json(stage, `schema ${flags}`);
    expect(dialect).toBe(stage.server.dialect);
    expect(await stage.database.sql(...statements, `SELECT * FROM ${leaseSchema}.snowlease_segment`)).toEqual(
      [],
    );
    expect(await output(stage, 'schema mariadb')).toMatch(/snowlease_worker[^]*InnoDB/);
  }),

  covering(
    ['snowlease workers', ...named('snowlease workers', `${DATABASE} --namespace --all --limit`)],
    async (stage) => {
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
      expect(await json(stage, `workers ${database}`)).toMatchObject({
        databaseTime: expect.any(Number),
        leases: [held],
      });
      const listed = async (flags: string) => (await json(stage, `workers --all ${flags}`)).leases.length;
      expect([
        await listed(database),
        await listed(namespace),
        await listed(`${database} --limit 1`),
      ]).toEqual([2, 1, 1]);
    },
  ),

  covering(
    ['snowlease doctor', ...named('snowlease doctor', `${LAYOUT} ${DATABASE} --namespace --column --strict`)],
    async (stage) => {
      const { database, namespace } = await holdElsewhere(stage);
      async function doctor(flags: string, check: string) {
        const { code, stdout } = await snowlease(stage, `doctor --json ${flags}`);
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
    },
  ),

  covering(['snowlease lab', ...named('snowlease lab', `${DATABASE} --host --port`)], async (stage) => {
    const { ids, database } = await holdElsewhere(stage);
    const args = `lab --json --host 127.0.0.1 --port 0 ${database}`.split(' ');
    const lab = spawn(process.execPath, [stage.cliPath, ...args], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void lab.kill('SIGKILL'));
    const served = JSON.parse(
      String(await Promise.race([once(lab.stdout, 'data'), once(lab.stdout, 'end')])),
    );
    expect(served).toEqual({
      url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:(?!7669)\d+\/$/),
      database: true,
    });
    const answer = await (await fetch(`${served.url}api/leases`)).json();
    expect(answer).toMatchObject({
      databaseTime: expect.any(Number),
      leases: [{ node: ids.node, state: 'held' }],
    });
  }),
];
