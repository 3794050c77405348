import { mayHoldPassword } from '@snowlease/core/internal';
import type { Command } from 'commander';
import { usageError } from '../exit.js';

/** Messages quote bad arguments, so one that may hold a password is stopped before anything can quote it. */
export function refuseStrayCredentials(program: Command, args: readonly string[]): void {
  const options = program.commands.flatMap((command) => command.options);
  const takesValue = (arg = '') =>
    options.some(({ required, long, short }) => required && [long, short].includes(arg));
  // In `--epoch --url=…`, the parser takes the second word as the epoch.
  const isUrlValue = (arg: string, index: number) =>
    /^--(lease-|new-)?url$/.test(args[index - 1] ?? '') ||
    (/^--(lease-|new-)?url=/.test(arg) && !takesValue(args[index - 1]));

  const stray = args.findIndex((arg, index) => mayHoldPassword(arg) && !isUrlValue(arg, index));
  if (stray === -1) return;
  throw usageError(
    `Argument ${stray + 1} looks like a connection string, a password or a key, so it is not shown. ` +
      'Give the database as --url <url>, or in DATABASE_URL, keys in SNOWLEASE_ID_KEYS, and each option its value.',
  );
}

/** Keeps only the name of an unknown option, since `-psecret` is how MySQL's client takes a password. */
export function withoutOptionValue(message: string): string {
  return message.replace(/unknown option '(--[^=']*|-[^-]).*'/s, "unknown option '$1'");
}
