import { setImmediate as turn } from 'node:timers/promises';

export const BURST = 1000;

/** Nanoseconds of CPU per ID. Each burst starts in a new millisecond, so that no generator meets its ceiling. */
export async function cpuPerId(burst: () => unknown, bursts: number): Promise<number> {
  let microseconds = 0;
  for (let count = 0; count < bursts; count++) {
    for (const last = Date.now(); Date.now() === last;);
    const before = process.cpuUsage();
    await burst();
    const { user, system } = process.cpuUsage(before);
    microseconds += user + system;
  }
  await turn();
  return (microseconds * 1000) / (bursts * BURST);
}
