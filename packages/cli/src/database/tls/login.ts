import { readFileSync } from 'node:fs';
import { usageError } from '../../exit.js';
import {
  CHECKS,
  fold,
  isTlsParameter,
  meaningOf,
  type Check,
  type FileRole,
  type Meaning,
} from './parameters.js';

export interface Tls {
  readonly check: Check;
  /** Options of Node's `tls.connect`, with the contents of the files. */
  readonly options: Record<string, unknown>;
  readonly pgOptions: Record<string, unknown>;
  readonly mysqlProfile: string | undefined;
}

/** A URL with its TLS parameters taken out, since each driver silently ignores the spellings of other clients. */
export interface Login {
  readonly url: string;
  /** Undefined for plain text. */
  readonly tls: Tls | undefined;
  /** PostgreSQL: the only ways in which the server may ask for a login. */
  readonly authMethods?: readonly string[] | undefined;
}

/** What a driver's users expect where the URL is silent. */
export interface TlsDefaults {
  /** The check under `sslmode=require`. */
  readonly check: Check;
  /** The parameter for which each environment variable stands. */
  readonly variables: Record<string, string>;
}

type Setting = Meaning & { readonly name: string; readonly value: string };

export function loginOf(fullUrl: string, defaults: TlsDefaults): Login {
  const { url, parameters } = takeTlsParameters(fullUrl);
  const inUrl = parameters.map(([name, value]): Setting => ({ name, value, ...meaningOf(name, value) }));
  const settings = [...inUrl, ...fromEnvironment(defaults.variables, inUrl)];
  if (!demandsTls(settings)) return { url, tls: undefined };

  const options = Object.assign(
    {},
    ...settings.map((each) => each.options),
    readFiles(settings),
  ) as Tls['options'];
  const pgOptions = Object.assign({}, ...settings.map((each) => each.pgOptions)) as Tls['pgOptions'];
  const mysqlProfile = settings.find((each) => each.mysqlProfile)?.mysqlProfile;
  const check = chooseCheck(settings, defaults, options.ca !== undefined);
  return { url, tls: { check, options, pgOptions, mysqlProfile } };
}

/** The other parameters keep their exact text, since the drivers decode them in different ways. */
function takeTlsParameters(fullUrl: string) {
  const [, address = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(fullUrl)!;
  const parameters: [name: string, value: string][] = [];
  const others: string[] = [];
  for (const text of query.split('&')) {
    const [parameter] = new URLSearchParams(text);
    if (parameter && isTlsParameter(parameter[0])) parameters.push(parameter);
    else if (parameter) others.push(text);
  }
  // As in `?schema=public?sslmode=require`, where the demand would pass for a part of the schema's name.
  if (
    [address.split('@').at(-1)!, ...others].some((text) =>
      /[?&;]\s*\w*(?:ssl|tls|require_?auth|channel_?binding)[\w-]*=/i.test(text),
    )
  ) {
    throw usageError(
      'A TLS parameter is out of place in the URL. Put ? before the first parameter, and & between them.',
    );
  }
  return { url: others.length > 0 ? `${address}?${others.join('&')}` : address, parameters };
}

/** As in libpq, the URL wins, and a file that is only named in the environment does not turn TLS on. */
function fromEnvironment(variables: TlsDefaults['variables'], inUrl: Setting[]): Setting[] {
  const hasMode = inUrl.some(
    ({ name, useTls }) => useTls === false || /^(?:sslmode|ssl|tls)$/.test(fold(name)),
  );
  const settings: Setting[] = [];
  for (const [name, parameter] of Object.entries(variables)) {
    const value = process.env[name]?.trim();
    const isMode = parameter === 'sslmode' || parameter === 'requiressl';
    if (!value || (isMode && hasMode)) continue;
    const meaning = meaningOf(name, value, parameter);
    if (meaning.file && inUrl.some(({ file }) => file === meaning.file)) continue;
    // PGSSLMODE=disable counts as silence, so it gives way to any demand in the URL.
    settings.push({ name, value, ...meaning, useTls: isMode && meaning.useTls ? true : undefined });
  }
  return settings;
}

function demandsTls(settings: Setting[]): boolean {
  const off = settings.find(({ useTls }) => useTls === false);
  if (!off) return settings.some(({ useTls }) => useTls);
  // Files, and leave to skip a check, are often left in a URL in which TLS has been turned off.
  const on = settings.find(({ useTls, file, check }) => useTls && !file && check !== 'none');
  if (on)
    throw usageError(
      `In the URL, "${on.name}" demands TLS and "${off.name}" turns it off. Remove one of them.`,
    );
  return false;
}

function readFiles(settings: Setting[]): Partial<Record<FileRole, string>> {
  const files: Partial<Record<FileRole, string>> = {};
  for (const { file, name, value } of settings) {
    if (file) files[file] = readPem(name, value);
  }
  if (files.cert === undefined || files.key !== undefined) return files;
  if (files.cert.includes('PRIVATE KEY')) return { ...files, key: files.cert };
  // With no key it cannot be the client's certificate. In Prisma's URLs, `sslcert` is the server's issuer.
  const { cert, ...others } = files;
  return { ca: cert, ...others };
}

function readPem(name: string, path: string): string {
  let problem = 'is not in PEM format';
  try {
    const text = readFileSync(path, 'utf8');
    if (text.includes('-----BEGIN ')) return text;
  } catch (error) {
    problem = `cannot be read (${(error as NodeJS.ErrnoException).code}). A relative path starts from the current folder`;
  }
  throw usageError(`The file of the TLS setting "${name}" ${problem}.`);
}

/** Of several checks, the strictest holds. */
function chooseCheck(settings: Setting[], defaults: TlsDefaults, hasCa: boolean): Check {
  const strictest = (checks: (Check | undefined)[]) => CHECKS.findLast((check) => checks.includes(check));
  const stated = strictest(settings.map(({ check }) => check));
  // Anyone can get a certificate from a public authority, so there the issuer alone proves nothing.
  if (stated) return stated === 'issuer' && !hasCa ? 'identity' : stated;

  const asLibpq =
    settings.some(({ asLibpq }) => asLibpq) && settings.some(({ name }) => fold(name) === 'sslmode');
  const implied = asLibpq ? [] : [defaults.check, ...settings.map(({ defaultCheck }) => defaultCheck)];
  return strictest([...implied, hasCa ? 'issuer' : 'none'])!;
}
