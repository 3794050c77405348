import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { layouts, shardOf } from '@snowlease/core';
import { releasedFile, type Release } from '../support/release.ts';
import { orders } from './applications.ts';
import { audit, type Acknowledged } from './audit.ts';
import { startInstance, type Instance } from './instance.ts';
import { countNotServed, IN_FLIGHT, INSTANCES } from './load.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const README = `examples/${orders.name}/README.md`;

interface Write extends Acknowledged {
  body: unknown;
  moves: boolean;
  sentAt: number;
  answeredAt: number;
}

interface Settings {
  signal: AbortSignal;
  lanes?: number;
  /** After each write. Without it the writers take all the CPU that they can get. */
  restMs?: number;
  release?: Release;
}

/**
 * Four instances take at least `writes` writes on two databases. After a quarter of them, the README's procedure adds
 * the third. Then each acknowledged row is looked for, over HTTP and on every shard. With a `release`, the README
 * and the command line are that commit's.
 */
export async function runGrowth(
  urls: string[],
  writes: number,
  { signal: limit, lanes = IN_FLIGHT, restMs, release }: Settings,
) {
  const procedure = procedureOf(release);
  const finished = new AbortController();
  const signal = AbortSignal.any([limit, finished.signal]);
  const start = (given: string[]) => startInstance(orders, { DATABASE_URLS: given.join() }, signal);
  const done: Write[] = [];
  let [sent, isGrown] = [0, false];

  try {
    const live = await Promise.all(Array.from({ length: INSTANCES }, () => start(urls.slice(0, 2))));
    /** The instance that each lane is waiting for. */
    const busy: (Instance | undefined)[] = [];

    async function write(lane: number) {
      while (sent < writes || !isGrown) {
        signal.throwIfAborted();
        const [instance, mark, sentAt] = [
          (busy[lane] = live[lane % INSTANCES]!),
          `write-${sent}`,
          performance.now(),
        ];
        const { status, body } = await instance.post(orders.body(mark, sent++));
        if (status !== 201) throw new Error(`A write got ${status}.\n${instance.output()}`);
        const moves = shardOf(body.id, 12, layouts.sharded) >= 8;
        done.push({ id: body.id, mark, body, moves, sentAt, answeredAt: performance.now() });
        if (restMs) await sleep(restMs, undefined, { signal });
      }
      busy[lane] = undefined;
    }

    async function grow() {
      while (done.length < writes / 4) await sleep(50, undefined, { signal });
      // As a load balancer would, each old instance gets no new requests before it is stopped.
      for (const [at, old] of live.entries()) {
        live[at] = await start(urls);
        while (busy.includes(old)) await sleep(10, undefined, { signal });
        await old.stop('SIGTERM');
      }
      const writesBefore = done.length;
      const steps = await runProcedure(procedure, urls, signal);
      isGrown = true;
      return { steps, writesDuring: done.length - writesBefore };
    }

    const [{ steps, writesDuring }] = await Promise.all([
      grow(),
      ...Array.from({ length: lanes }, (_, lane) => write(lane)),
    ]);
    const notServed = await countNotServed(orders, live, done, signal);
    await Promise.all(live.map((instance) => instance.stop('SIGTERM')));
    const { faults, perShard } = audit(done, [], await orders.storedRows(urls));

    const switching = steps.find(({ command }) => command.includes('reshard switch'))!;
    const longestMs = (chosen: Write[]) =>
      Math.round(chosen.reduce((most, each) => Math.max(most, each.answeredAt - each.sentAt), 0));
    const inSwitch = done.filter(
      ({ sentAt, answeredAt }) => answeredAt > switching.startedAt && sentAt < switching.endedAt,
    );
    return {
      acknowledged: done.length,
      writesDuring,
      pauseMs: Number(/paused for (\d+) ms/.exec(switching.output)![1]),
      steps,
      perShard,
      longestWriteMs: {
        'of a row that moves, during the switch': longestMs(inSwitch.filter(({ moves }) => moves)),
        'of another row, during the switch': longestMs(inSwitch.filter(({ moves }) => !moves)),
        'of any row, during the procedure': longestMs(
          done.filter(
            ({ answeredAt, sentAt }) => answeredAt > steps[0]!.startedAt && sentAt < steps.at(-1)!.endedAt,
          ),
        ),
      },
      faults: { ...faults, notServed },
    };
  } finally {
    finished.abort();
  }
}

function procedureOf(release: Release | undefined) {
  const text = release
    ? execFileSync('git', ['show', `${release}:${README}`], { cwd: ROOT, encoding: 'utf8' })
    : readFileSync(ROOT + README, 'utf8');
  return {
    lines: /## Add a database[^]*?```sh\n([^]*?)\n```/.exec(text)![1]!.split('\n'),
    main: release ? releasedFile(release, 'cli', 'main.js') : `${ROOT}packages/cli/dist/main.js`,
  };
}

/** Runs the README's commands one at a time, as they are written. */
async function runProcedure(
  { lines, main }: ReturnType<typeof procedureOf>,
  [DB1, DB2, DB3]: string[],
  signal: AbortSignal,
) {
  const isDefinition = (line: string) => /^\w+=\(/.test(line);
  const preamble = ['npx() { shift; "$NODE" "$COMMAND" "$@"; }', ...lines.filter(isDefinition)];
  const env = { PATH: process.env.PATH, NODE: process.execPath, COMMAND: main, DB1, DB2, DB3 };
  const steps: { command: string; output: string; startedAt: number; endedAt: number }[] = [];
  for (const command of lines.filter((line) => !isDefinition(line))) {
    const startedAt = performance.now();
    const { stdout } = await promisify(execFile)('bash', ['-c', [...preamble, command].join('\n')], {
      env,
      signal,
    });
    steps.push({ command, output: stdout, startedAt, endedAt: performance.now() });
  }
  return steps;
}
