import { show } from './error.js';

/**
 * Calls a user's listener. If it throws or rejects, that is only a warning: it must not stop the lease or the
 * process.
 */
export function callListener<Argument>(
  name: string,
  listener: (argument: Argument) => unknown,
  argument: Argument,
  warn: (message: string, code: string) => void,
): void {
  const report = (error: unknown) =>
    warn(`${name} threw: ${error instanceof Error ? String(error) : show(error)}`, 'listenerFailed');
  try {
    const result = listener(argument);
    if (result !== undefined) Promise.resolve(result).catch(report);
  } catch (error) {
    report(error);
  }
}
