import { SnowleaseError } from '../error.js';
import { freshRandom, freshToken } from '../fresh-random.js';
import type { Clock } from '../generate/clock.js';
import type { Runtime } from '../lease/runtime.js';
import { detached } from './detached.js';

const SYSTEM_CLOCK: Clock = { now: () => Date.now(), monotonic: () => performance.now() };
const STOPPED_AFTER_SECONDS = 2;

/** The real clocks, timers and randomness. Nothing here runs on import, so a browser can load the package. */
export function systemRuntime(clock = SYSTEM_CLOCK): Runtime {
  const host = process.getBuiltinModule('node:os').hostname();
  return {
    holder: `${host.replace(/[^\w.-]/g, '_').slice(0, 200)}:${process.pid}`,
    ...clock,
    random: Math.random,
    freshRandom,
    token: freshToken,
    sleep: sleepOn(clock),
    schedule(ms, task) {
      const timer = detached(() => setTimeout(task, ms).unref());
      return () => clearTimeout(timer);
    },
    warn,
  };
}

/** Every loop that sleeps is waiting for a clock, so a sleep rejects once both clocks have stood still for a while. */
function sleepOn(clock: Clock): Runtime['sleep'] {
  let still = { reading: '', since: 0 };
  return async (ms) => {
    await new Promise((resolve) => setTimeout(resolve, ms));
    const reading = `${clock.now()} ${clock.monotonic()}`;
    // Fake timers leave `process.uptime` running.
    if (reading !== still.reading) still = { reading, since: process.uptime() };
    else if (process.uptime() - still.since > STOPPED_AFTER_SECONDS) throw stoppedClock();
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
  detached(() => process.emitWarning(message, { type: 'SnowleaseWarning', code }));
}
