import { spawnSync } from 'node:child_process';
import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** The `LD_PRELOAD` that the `faketime` program sets. Undefined if that is not installed. */
export function findFaketime(): string | undefined {
  const { status, stdout } = spawnSync('faketime', ['-m', '-f', '+0', 'printenv', 'LD_PRELOAD']);
  return status === 0 ? String(stdout).trim() : undefined;
}

/** libfaketime names shared memory after its process, and leaves it behind when that is killed. */
export function removeSharedMemory(pid: number): void {
  for (const name of ['faketime_shm', 'sem.faketime_sem']) rmSync(`/dev/shm/${name}_${pid}`, { force: true });
}

/** A wall clock for one process, which can be stepped while it runs. */
export function fakeClock(library: string, path: string) {
  const setOffset = (ms: number) => {
    // Renamed into place, so that the process never reads half a file.
    writeFileSync(`${path}.next`, `${ms < 0 ? '' : '+'}${ms / 1000}\n`);
    renameSync(`${path}.next`, path);
  };
  setOffset(0);
  const environment = {
    LD_PRELOAD: library,
    FAKETIME_TIMESTAMP_FILE: path,
    FAKETIME_NO_CACHE: '1',
    // The monotonic clock is left alone, as it is when a time service steps a real clock.
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
    FAKETIME_FORCE_MONOTONIC_FIX: '0',
  };
  return { environment, setOffset };
}
