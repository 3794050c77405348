import { usageError } from '../exit.js';

/** A URL, the `user:password@` of one, or a setting such as `password=`. */
export function mayHoldPassword(text: string): boolean {
  return /:\/\/|:(?!\\)[^:]*@|(?:password|pwd)\d?\s*=/i.test(text);
}

/** Messages quote bad arguments, so one that may hold a password is stopped before anything can quote it. */
export function refuseStrayCredentials(args: readonly string[]): void {
  const stray = args.findIndex(
    (arg, index) => mayHoldPassword(arg) && !arg.startsWith('--url=') && args[index - 1] !== '--url',
  );
  if (stray === -1) return;
  throw usageError(
    `Argument ${stray + 1} looks like a connection string or a password, so it is not shown. ` +
      'Give the database as --url <url>, or in DATABASE_URL.',
  );
}

/** An option with no value swallows the next word, and then a `--url` is not taken as one. */
export function refuseSwallowedUrl(options: object): void {
  if (Object.values(options).some((value) => String(value).includes('--url'))) {
    throw usageError('The option before --url has no value.');
  }
}

/** Keeps only the name of an unknown option, since `-psecret` is how MySQL's client takes a password. */
export function withoutOptionValue(message: string): string {
  return message.replace(/unknown option '(--[^=']*|-[^-]).*'/s, "unknown option '$1'");
}
