import type { Runtime } from '../lease/runtime.js';

/** The real clocks, timers and randomness. Nothing here runs on import, so a browser can load the package. */
export function systemRuntime(): Runtime {
  const host = process.getBuiltinModule('node:os').hostname();
  return {
    holder: `${host.replace(/[^\w.-]/g, '_').slice(0, 200)}:${process.pid}`,
    now: () => Date.now(),
    monotonic: () => performance.now(),
    random: Math.random,
    token: () => crypto.randomUUID(),
    sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
    schedule(ms, task) {
      const timer = setTimeout(task, ms).unref();
      return () => clearTimeout(timer);
    },
    warn,
  };
}

export function warn(message: string, code: string): void {
  process.emitWarning(message, { type: 'SnowleaseWarning', code });
}
