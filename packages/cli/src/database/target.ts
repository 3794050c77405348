import type { DialectName } from '@snowlease/core/inspect';
import { sqlSyntax } from '@snowlease/core/internal';
import type { Command } from 'commander';
import { usageError } from '../exit.js';
import { schemaName } from '../input/values.js';
import { DRIVERS } from './drivers.js';

export interface DatabaseOptions {
  url?: string;
  leaseSchema?: string;
}

/** Where the lease tables are. Its URL is for the drivers alone, and never for a message. */
export interface Target {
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

export function requireTarget(options: DatabaseOptions): Target {
  const target = findTarget(options);
  if (!target) throw usageError('This command needs a database. Give --url, or set DATABASE_URL.');
  return target;
}

export function findTarget(options: DatabaseOptions): Target | undefined {
  const url = (options.url ?? process.env.DATABASE_URL ?? '').trim();
  // An empty --url is a script's unset variable, which must not fall back on another database.
  if (url === '' && options.url === undefined) return undefined;
  const source = options.url === undefined ? 'DATABASE_URL' : '--url';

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
  const leaseSchema = options.leaseSchema ?? sqlSyntax(dialect).defaultLeaseSchema;
  if (leaseSchema === undefined && parsed.pathname.length <= 1) {
    throw usageError(`${source} names no database. Add one to it, or give --lease-schema.`);
  }
  return { dialect, url, leaseSchema };
}
