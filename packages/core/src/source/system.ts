import { SnowleaseError } from '../error.js';
import { freshRandom, freshToken } from '../fresh-random.js';
import type { Clock } from '../generate/clock.js';
import type { Runtime } from '../lease/runtime.js';
import { livesByRequest, nodeProcess, sleep } from '../platform.js';
import { detached } from './detached.js';

const SYSTEM_CLOCK: Clock = { now: () => Date.now(), monotonic: () => performance.now() };
const STOPPED_AFTER_SECONDS = 2;

/** The real clocks, timers and randomness. Nothing here runs on import, so a browser can load the package. */
export function systemRuntime(clock = SYSTEM_CLOCK): Runtime {
  return {
    holder: holderName(),
    ...clock,
    freezesClocks: livesByRequest(),
    random: Math.random,
    freshRandom,
    token: freshToken,
    sleep: sleepOn(clock),
    schedule(ms, task) {
      const timer = detached(() => setTimeout(task, ms));
      // A runtime with no process gives a number.
      timer.unref?.();
      return () => clearTimeout(timer);
    },
    warn,
  };
}

function holderName(): string {
  const process = nodeProcess();
  if (!process) return `isolate:${freshToken().slice(0, 8)}`;
  let host = 'unknown';
  try {
    host = process.getBuiltinModule('node:os').hostname();
  } catch {
    // Deno needs a permission for the name, which only operators read.
  }
  return `${host.replace(/[^\w.-]/g, '_').slice(0, 200)}:${process.pid}`;
}

/** Every loop that sleeps is waiting for a clock, so a sleep rejects once both clocks have stood still for a while. */
function sleepOn(clock: Clock): Runtime['sleep'] {
  let still = { reading: '', since: 0 };
  return async (ms) => {
    await sleep(ms);
    const reading = `${clock.now()} ${clock.monotonic()}`;
    // Fake timers leave `process.uptime` running.
    const uptime = nodeProcess()?.uptime() ?? performance.now() / 1000;
    if (reading !== still.reading) still = { reading, since: uptime };
    else if (uptime - still.since > STOPPED_AFTER_SECONDS) throw stoppedClock();
  };
}

export function stoppedClock(): SnowleaseError {
  return new SnowleaseError(
    'CLOCK_FAULT',
    'The clock has stopped, so the next tick will never come. Under fake timers, advance the clock, or leave ' +
      '`performance` out of what is faked.',
  );
}

export function warn(message: string, code: string): void {
  const process = nodeProcess();
  if (process) detached(() => process.emitWarning(message, { type: 'SnowleaseWarning', code }));
  else console.warn(`[${code}] SnowleaseWarning: ${message}`);
}
