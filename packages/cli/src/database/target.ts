import type { DialectName } from '@snowlease/core/inspect';
import { sqlDialects } from '@snowlease/core/internal';
import type { Command } from 'commander';
import { usageError } from '../exit.js';
import { schemaName } from '../input/values.js';
import { DRIVERS } from './drivers.js';
import { readParameters, type UrlParameters } from './url-parameters.js';

export interface DatabaseOptions {
  url?: string;
  leaseSchema?: string;
}

export interface SeveralDatabasesOptions {
  url?: string[];
  leaseSchema?: string;
}

/** Where the lease tables are. Its URL is for the drivers alone, and never for a message. */
export interface Target extends UrlParameters {
  readonly dialect: DialectName;
  readonly url: string;
  /** Undefined for MySQL's default, the connection's database. */
  readonly leaseSchema: string | undefined;
}

export const DIALECTS = new Map<string, DialectName>([
  ['postgres', 'postgres'],
  ['postgresql', 'postgres'],
  ['mysql', 'mysql'],
  ['mariadb', 'mysql'],
]);

export function addDatabaseOptions(command: Command): Command {
  return command
    .option('--url <url>', 'a postgres, postgresql, mysql or mariadb URL (default: DATABASE_URL)')
    .option(
      '--lease-schema <name>',
      "where the lease tables are (default: snowlease; on MySQL the URL's database)",
      schemaName,
    );
}

/** As `addDatabaseOptions`, for a command that compares databases. */
export function addSeveralDatabasesOptions(command: Command): Command {
  const option = addDatabaseOptions(command).options.find(({ long }) => long === '--url')!;
  option.description += '; repeat it for each shard that mints, after the database with the lease table';
  option.argParser((url, earlier: string[] | undefined) => [...(earlier ?? []), url]);
  return command;
}

export function requireTargets({ url = [], leaseSchema }: SeveralDatabasesOptions): [Target, ...Target[]] {
  const [first, ...others] = url;
  return [
    requireTarget({ url: first, leaseSchema }),
    ...others.map((text) => parseTarget('--url', text, leaseSchema)),
  ];
}

export function requireTarget(options: DatabaseOptions): Target {
  const target = findTarget(options);
  if (!target) throw usageError('This command needs a database. Give --url, or set DATABASE_URL.');
  return target;
}

export function findTarget(options: DatabaseOptions): Target | undefined {
  // An empty --url is a script's unset variable, which must not fall back on another database.
  if (options.url !== undefined) return parseTarget('--url', options.url, options.leaseSchema);
  const url = process.env.DATABASE_URL ?? '';
  return url.trim() === '' ? undefined : parseTarget('DATABASE_URL', url, options.leaseSchema);
}

/** The dialect that an argument names, or else the URL's. */
export function chooseDialect(options: DatabaseOptions, name: string | undefined): DialectName {
  const dialect = name === undefined ? findTarget(options)?.dialect : DIALECTS.get(name.trim().toLowerCase());
  if (!dialect) throw usageError('Name the dialect: postgres, mysql or mariadb.');
  return dialect;
}

/** `source` is the option or the variable that gave the URL. */
export function parseTarget(source: string, text: string, givenSchema: string | undefined): Target {
  const url = text.trim();
  const [, scheme = '', afterHost = ''] = /^(\w+):\/\/[^/?#]*(.*)$/s.exec(url) ?? [];
  const dialect = DIALECTS.get(scheme.toLowerCase());
  if (!dialect)
    throw usageError(`${source} must start with postgres://, postgresql://, mysql:// or mariadb://.`);
  const parsed = DRIVERS[dialect].parseUrl(url);
  // An unescaped password can parse, with its pieces as the host, the database or a parameter. Errors quote those.
  if (!parsed || /[@#]|&[^=&]+(?:&|$)/.test(afterHost)) {
    throw usageError(
      `${source} is not a valid URL. Check its port, and percent-encode any of @ / ? # & % in its password ` +
        'and parameters, as in %40 for @.',
    );
  }
  const leaseSchema = givenSchema ?? sqlDialects[dialect].defaultSchema;
  if (leaseSchema === undefined && parsed.pathname.length <= 1) {
    throw usageError(`${source} names no database. Add one to it, or give --lease-schema.`);
  }
  return { dialect, url, leaseSchema, ...readParameters(source, dialect, parsed.searchParams) };
}
