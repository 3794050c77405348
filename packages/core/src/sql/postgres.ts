import type { Dialect } from './dialect.js';
import { fieldOf, type Failure } from './errors.js';
import { enclose, literalWith, quoteWith } from './text.js';

const FAILURES: Record<string, Failure> = {
  '23505': 'duplicate',
  // Two sessions that pass IF NOT EXISTS together can collide on the schema, the table or its row type.
  '42P06': 'duplicate',
  '42P07': 'duplicate',
  '42710': 'duplicate',
  '40001': 'conflict',
  '40P01': 'conflict',
  '55P03': 'lock-timeout',
  '42P01': 'missing-table',
  '3F000': 'missing-schema',
  '42501': 'denied',
  '28000': 'login',
  '28P01': 'login',
  '3D000': 'login',
  '53300': 'connection-limit',
  '25006': 'read-only',
};

/** A SQLSTATE, but not Node's EPIPE, nor of the classes with which the server ends a connection. */
const ANSWER = /^(?!E|08|57P)[0-9A-Z]{5}$/;

export const postgres: Dialect = {
  name: 'postgres',
  // Out of reach of search_path, and of the ORM's migrations.
  defaultSchema: 'snowlease',
  now: 'floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint',
  database: 'current_database()',
  quote: quoteWith('"'),
  // A backslash in a plain constant depends on standard_conforming_strings.
  literal: literalWith(
    (text) => (text.includes('\\') ? 'E' : '') + enclose("'", text.replaceAll('\\', '\\\\')),
  ),
  placeholder: (index) => `$${index + 1}`,

  classify(error) {
    const code = fieldOf(error, 'code');
    if (code === '08P01') return classifyPgBouncer(fieldOf(error, 'message'));
    if (code === 'XX000') return classifySupavisor(fieldOf(error, 'message'));
    return FAILURES[code] ?? (ANSWER.test(code) ? 'other' : undefined);
  },
};

/** PgBouncer gives all of its own errors one SQLSTATE. */
function classifyPgBouncer(message: string): Failure | undefined {
  if (/authentication failed|no such (user|database)/.test(message)) return 'login';
  if (/no more connections|connections exceeded/.test(message)) return 'connection-limit';
  return message.includes('SSL required') ? 'tls' : undefined;
}

/** Supavisor reports its own errors as internal errors of the server. */
function classifySupavisor(message: string): Failure {
  if (/max client(s| connections) reached/i.test(message)) return 'connection-limit';
  return /tenant or user not found/i.test(message) ? 'login' : 'other';
}
