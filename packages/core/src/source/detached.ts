import { nodeProcess } from '../platform.js';

// Taken as the module loads, which is before any request. Only a process has work that outlasts a request.
const asAtStartUp = nodeProcess()?.getBuiltinModule('node:async_hooks').AsyncLocalStorage.snapshot();

/**
 * Runs work outside the caller's `AsyncLocalStorage`. A timer or socket made inside a request would otherwise keep that
 * request in memory, and join its trace for as long as the lease lasts.
 */
export function detached<Result>(work: () => Result): Result {
  return asAtStartUp ? asAtStartUp(work) : work();
}
