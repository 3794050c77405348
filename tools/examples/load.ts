import { isDeepStrictEqual } from 'node:util';
import { audit, type Acknowledged } from './audit.ts';
import { storedId, type Example } from './example.ts';
import { startInstance, type Instance } from './instance.ts';

export const INSTANCES = 4;
export const IN_FLIGHT = 32;

/**
 * Four instances start together on empty databases, and take `writes` writes. One is killed a third of the way
 * through, and restarted. Then each acknowledged row is looked for, over HTTP and on its shard.
 */
export async function runLoad(example: Example, urls: string[], writes: number, limit: AbortSignal) {
  const finished = new AbortController();
  const signal = AbortSignal.any([limit, finished.signal]);
  const environment = await example.environment(urls);
  const started: Promise<Instance>[] = [];
  const start = () => {
    started.push(startInstance(example, environment, signal));
    return started.at(-1)!;
  };

  try {
    const live = await Promise.all(Array.from({ length: INSTANCES }, start));
    const began = performance.now();
    const { acknowledged, unanswered } = await write(example, writes, live, start, signal);
    const writeSeconds = (performance.now() - began) / 1000;

    const notServed = await countNotServed(example, live, acknowledged, signal);
    const endings = await Promise.all(live.map((instance) => instance.stop('SIGTERM')));

    const { faults, ...counts } = audit(acknowledged, unanswered, await example.storedRows(urls));
    return {
      acknowledged: acknowledged.length,
      unanswered: unanswered.length,
      /** Acknowledged writes by process. The first is the one killed, and the last is its replacement. */
      perProcess: (await Promise.all(started)).map(
        (each) => acknowledged.filter(({ by }) => by === each).length,
      ),
      writeSeconds,
      ...counts,
      faults: { ...faults, notServed, uncleanExits: endings.filter(({ code }) => code !== 0).length },
    };
  } catch (error) {
    throw limit.aborted ? limit.reason : error;
  } finally {
    finished.abort();
    await Promise.allSettled(started.map(async (instance) => (await instance).stop('SIGKILL')));
  }
}

async function write(
  example: Example,
  writes: number,
  live: Instance[],
  start: () => Promise<Instance>,
  signal: AbortSignal,
) {
  const acknowledged: (Acknowledged & { body: { id: string }; by: Instance })[] = [];
  const unanswered: string[] = [];
  const victim = live[0]!;
  let kill!: () => void;
  const restart = new Promise<void>((resolve) => (kill = resolve)).then(async () => {
    live.shift();
    await victim.stop('SIGKILL');
    live.push(await start());
  });
  let victimHasWritten = false;
  let sent = 0;

  // Each concurrent sender (a lane) keeps to one instance, so the victim has requests in progress when it is killed.
  const writing = inParallel(writes, signal, async (n, lane) => {
    // The last third of the writes waits for the restart, so that the new instance gets its share of them.
    if (n >= (writes * 2) / 3) await restart;
    for (;;) {
      const [instance, mark] = [live[lane % live.length]!, `write-${sent++}`];
      const answer = await instance.post(example.body(mark, n)).catch((error: unknown) => {
        if (live.includes(instance)) throw error;
      });
      if (!answer) {
        unanswered.push(mark);
        continue;
      }
      if (answer.status !== 201) throw new Error(`A write got ${answer.status}.\n${instance.output()}`);
      acknowledged.push({ id: storedId(example, answer.body.id), mark, body: answer.body, by: instance });
      victimHasWritten ||= instance === victim;
      if (victimHasWritten && acknowledged.length >= writes / 3) kill();
      return;
    }
  });
  await Promise.all([writing, restart]);
  return { acknowledged, unanswered };
}

/** How many of the acknowledged rows the instances do not serve as they were answered. */
export async function countNotServed(
  example: Example,
  live: Instance[],
  acknowledged: { body: { id: string } }[],
  signal: AbortSignal,
) {
  let notServed = 0;
  await inParallel(acknowledged.length, signal, async (n) => {
    const { body } = acknowledged[n]!;
    const answer = await live[n % live.length]!.request(`${example.path}/${body.id}`);
    if (!isDeepStrictEqual(answer, { status: 200, body })) notServed++;
  });
  return notServed;
}

async function inParallel(
  count: number,
  signal: AbortSignal,
  task: (n: number, lane: number) => Promise<void>,
) {
  let next = 0;
  const run = async (lane: number) => {
    while (next < count) {
      signal.throwIfAborted();
      await task(next++, lane);
    }
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, (_, lane) => run(lane)));
}
