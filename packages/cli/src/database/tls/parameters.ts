// What each client's spelling of a TLS parameter means. Names and values are compared by `fold`.
import { usageError } from '../../exit.js';

/** How much of the server's certificate is checked: nothing, its issuer, or its issuer and its host name. */
export const CHECKS = ['none', 'issuer', 'identity'] as const;
export type Check = (typeof CHECKS)[number];

export type FileRole = 'ca' | 'cert' | 'key' | 'crl';

export interface Meaning {
  /** Undefined if the parameter only adjusts TLS, and neither demands nor forbids it. */
  readonly useTls?: boolean;
  readonly check?: Check;
  /** For when no parameter states a check. */
  readonly defaultCheck?: Check;
  /** pg's switch that makes `sslmode=require` check as little as libpq does. */
  readonly asLibpq?: boolean;
  readonly file?: FileRole;
  /** Options of Node's `tls.connect`. */
  readonly options?: Record<string, unknown>;
  readonly mysqlProfile?: string;
  /** Options of a pg client. */
  readonly pgOptions?: Record<string, unknown>;
}

/** Undefined for a value that the parameter does not take. */
type Reader = (value: string) => Meaning | undefined;

export const fold = (text: string) => text.replaceAll(/[\s_-]/g, '').toLowerCase();

const ON = { useTls: true };
const OFF = { useTls: false };

/** Each key lists the values that have one meaning. */
function oneOf(meanings: Record<string, Meaning>): Reader {
  return (value) => Object.entries(meanings).find(([values]) => values.split(' ').includes(fold(value)))?.[1];
}

const flag = (yes: Meaning, no: Meaning = {}) => oneOf({ 'true 1 yes on': yes, 'false 0 no off': no });

const file =
  (role: FileRole): Reader =>
  (path) =>
    path === '' ? {} : { ...ON, file: role };

const mode = oneOf({
  'disable disabled none': OFF,
  // Other clients fall back to plain text under the first three. This one never does.
  'allow prefer preferred require required': ON,
  'noverify skipverify trust': { ...ON, check: 'none' },
  verifyca: { ...ON, check: 'issuer' },
  'verifyfull verifyidentity': { ...ON, check: 'identity' },
});

/** mysql2's `ssl={"rejectUnauthorized":false}`. */
function json(value: string): Meaning | undefined {
  if (!value.trim().startsWith('{')) return undefined;
  try {
    const { rejectUnauthorized, verifyIdentity, ...options } = JSON.parse(value) as Record<string, unknown>;
    const check = rejectUnauthorized === false ? 'none' : verifyIdentity ? 'identity' : undefined;
    return { ...ON, check, defaultCheck: 'issuer', options };
  } catch {
    return undefined;
  }
}

/** One version or a list, as in `TLSv1.2,TLSv1.3`. */
function versions(...bounds: ('minVersion' | 'maxVersion')[]): Reader {
  return (value) => {
    const listed = value
      .split(',')
      .map((each) => /^tlsv?(1(?:\.[1-3])?)$/.exec(fold(each))?.[1])
      .sort((a, b) => Number(a) - Number(b));
    if (listed.includes(undefined)) return undefined;
    const range = { minVersion: `TLSv${listed[0]}`, maxVersion: `TLSv${listed.at(-1)}` };
    return { options: Object.fromEntries(bounds.map((bound) => [bound, range[bound]])) };
  };
}

/** mysql2's one named set of certificate authorities. */
const profile = oneOf({ amazonrds: { ...ON, defaultCheck: 'issuer', mysqlProfile: 'Amazon RDS' } });

const onOrOff = flag({ ...ON, defaultCheck: 'identity' }, OFF);

/** Each key lists the names that have one meaning. */
const READERS: Record<string, Reader> = {
  sslmode: mode,
  'ssl tls': (value) => onOrOff(value) ?? mode(value) ?? json(value) ?? profile(value),
  usessl: flag(ON, OFF),
  requiressl: flag(ON),
  sslaccept: oneOf({ strict: { ...ON, check: 'identity' }, acceptinvalidcerts: { ...ON, check: 'none' } }),
  'verifyservercertificate sslverifycert': flag({ ...ON, check: 'issuer' }, { check: 'none' }),
  'sslverifyidentity sslverifyservercert': flag({ ...ON, check: 'identity' }),
  trustservercertificate: flag({ check: 'none' }),
  'sslrootcert sslca serversslcert': (path) =>
    path === 'system' ? { ...ON, check: 'identity' } : file('ca')(path),
  sslcert: file('cert'),
  sslkey: file('key'),
  sslcrl: file('crl'),
  sslpassword: (passphrase) => ({ options: { passphrase } }),
  sslcipher: (ciphers) => ({ options: { ciphers } }),
  sslminprotocolversion: versions('minVersion'),
  sslmaxprotocolversion: versions('maxVersion'),
  'tlsversion tlsversions enabledtlsprotocols': versions('minVersion', 'maxVersion'),
  sslnegotiation: oneOf({ postgres: {}, direct: { ...ON, pgOptions: { sslnegotiation: 'direct' } } }),
  channelbinding: oneOf({
    'disable prefer': {},
    require: { ...ON, pgOptions: { enableChannelBinding: true } },
  }),
  // Neither driver can encrypt with GSSAPI, so `require` is refused.
  gssencmode: oneOf({ 'disable prefer': {} }),
  uselibpqcompat: flag({ asLibpq: true }),
  // These weaken nothing when they are ignored.
  'sslsni sslcompression': flag({}),
};

function readerOf(name: string): Reader | undefined {
  return Object.entries(READERS).find(([names]) => names.split(' ').includes(fold(name)))?.[1];
}

/** Also true of a name that only looks like one, which must be refused: ignoring it could send a password in the clear. */
export function isTlsParameter(name: string): boolean {
  return readerOf(name) !== undefined || /ssl|tls|cert|encrypt|(?:key|trust)store/.test(fold(name));
}

/** No message quotes a value, which may be a key or its password. */
export function meaningOf(name: string, value: string, parameter = name): Meaning {
  const reader = readerOf(parameter);
  const meaning = reader?.(value);
  if (meaning) return meaning;
  throw usageError(
    `The TLS setting "${name}" ${reader ? 'has a value that is not supported' : 'is not supported'}. Use sslmode ` +
      '(disable, no-verify, require, verify-ca or verify-full), with PEM files in sslrootcert, sslcert and sslkey.',
  );
}
