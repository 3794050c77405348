import { SnowleaseError } from '@snowlease/core';
import { errorCodeOf, sqlDialects } from '@snowlease/core/internal';
import { describeError } from '../exit.js';
import type { Target } from './target.js';

/** The drivers and Node share no code for these, so the first pattern that matches the message gives the advice. */
const TLS_ADVICE = [
  [/login method/, "No password was sent. Check the host, and the server's pg_hba.conf."],
  [
    /not support (SSL|secure)/i,
    'TLS was asked for, so nothing was sent in plain text. Turn TLS on in the server, or put sslmode=disable in the URL.',
  ],
  [
    /no encryption|insecure transport|SSL required/i,
    'The server may take only TLS. Put sslmode=verify-full in the URL.',
  ],
  [
    /certificate|altnames/i,
    "Check the host name, and give the issuer of the server's certificate as sslrootcert, and any client certificate as sslcert and sslkey. sslmode=no-verify encrypts without checking the server.",
  ],
] as const;

export function connectionError({ dialect }: Target, error: unknown): SnowleaseError {
  const reason = describeError(error);
  const tlsAdvice = TLS_ADVICE.find(([pattern]) => pattern.test(reason))?.[1];
  const advice = tlsAdvice ?? 'Check that it is running, and the host, user, password and name in its URL.';
  // While connecting, a missing database is a refusal too.
  const isRefusal =
    tlsAdvice !== undefined || errorCodeOf(sqlDialects[dialect].classify(error)) !== 'STORE_UNAVAILABLE';
  const code = isRefusal ? 'STORE_DENIED' : 'STORE_UNAVAILABLE';
  return new SnowleaseError(code, `Could not connect to the database (${reason}). ${advice}`);
}
