import type { Command } from 'commander';

export type WithJson<Options> = Options & { json?: boolean };

/** Runs a command with its own options and the program's, and then its arguments. */
export function setAction<Options extends object>(
  command: Command,
  run: (options: WithJson<Options>, args: string[]) => Promise<void>,
): void {
  command.action(() => run(command.optsWithGlobals<WithJson<Options>>(), command.args));
}
