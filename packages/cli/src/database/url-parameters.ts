// Parameters of other clients' URLs that choose the database, the tables or the login. pg and mysql2 would ignore
// them, so each is honoured or refused. Those for TLS are in `tls/`.
import type { DialectName } from '@snowlease/core/inspect';
import { usageError } from '../exit.js';
import { fold } from './tls/parameters.js';

/** The ways to log in that libpq's `require_auth` names. */
const AUTH_METHODS = ['password', 'md5', 'scram-sha-256', 'gss', 'sspi', 'oauth', 'none'];

/** What to write in place of each parameter that is refused, by its folded name. */
const REFUSED: Record<string, string> = {
  dbname: 'Name the database in the path',
  hostaddr: 'Give the address as the host',
  service: 'Give the host, the user and the database',
  requirepeer: 'Remove it if you trust the socket',
  socket: "Give it as socketPath, or on PostgreSQL give the socket's folder as host",
};

export interface UrlParameters {
  /** PostgreSQL: the one schema in which a table is looked for if its name has none. */
  readonly schema?: string | undefined;
  /** PostgreSQL: the only ways in which the server may ask for a login. */
  readonly authMethods?: readonly string[] | undefined;
}

/** `source` is the option or the variable that gave the URL. No message quotes a value. */
export function readParameters(source: string, dialect: DialectName, query: URLSearchParams): UrlParameters {
  const refusal = (name: string, advice: string) =>
    usageError(`"${name}" in ${source} is not supported. ${advice}.`);
  const schemas = new Set<string>();
  let required = dialect === 'postgres' ? process.env.PGREQUIREAUTH : undefined;
  for (const [name, value] of query) {
    const key = fold(name.replace(/^amp;/, ''));
    if (Object.hasOwn(REFUSED, key)) throw refusal(name, REFUSED[key]!);
    if (key === 'requireauth') {
      if (dialect !== 'postgres') throw refusal(name, 'It is for PostgreSQL');
      required = value;
    }
    // Prisma's is an exact name. JDBC's and pgx's are SQL, which may list several or fold their letter case.
    const isPath = key === 'currentschema' || key === 'searchpath';
    if (dialect !== 'postgres' || value === '' || !(isPath || key === 'schema')) continue;
    if (isPath && !/^[a-z_][a-z\d_]*$/.test(value)) throw refusal(name, 'Name one schema, as schema=shop');
    schemas.add(value);
  }
  if (schemas.size > 1) throw usageError(`${source} names several schemas. Keep one.`);
  return { schema: [...schemas][0], authMethods: required?.trim() ? authMethodsOf(required) : undefined };
}

/** As in libpq, a list names either the methods that are allowed, or with `!` those that are not. */
function authMethodsOf(text: string): string[] {
  const entries = text.split(',').map((entry) => entry.trim().toLowerCase());
  const isDenial = entries.every((entry) => entry.startsWith('!'));
  const named = isDenial ? entries.map((entry) => entry.slice(1)) : entries;
  if (!named.every((method) => AUTH_METHODS.includes(method))) {
    throw usageError(`require_auth must list some of ${AUTH_METHODS.join(', ')}, with ! before all or none.`);
  }
  return AUTH_METHODS.filter((method) => named.includes(method) !== isDenial);
}
