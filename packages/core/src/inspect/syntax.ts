import { dialectNamed, type DialectName } from '../store/dialect.js';

/** What a tool needs to send statements of its own beside the inspector's. */
export interface SqlSyntax {
  /** Undefined where the lease tables are in the connection's database. */
  readonly defaultLeaseSchema: string | undefined;
  quote(identifier: string): string;
  /** The code for an error of the driver, which carries PostgreSQL's `code` or MySQL's `errno`. */
  errorCode(error: unknown): 'TABLE_MISSING' | 'STORE_DENIED' | 'STORE_UNAVAILABLE';
}

export function sqlSyntax(name: DialectName): SqlSyntax {
  const dialect = dialectNamed(name);
  return {
    defaultLeaseSchema: dialect.defaultSchema,
    quote: (identifier) => dialect.quote(identifier),
    errorCode(error) {
      const failure = dialect.classify(error);
      if (failure === 'missing-table' || failure === 'missing-schema') return 'TABLE_MISSING';
      return failure === 'denied' || failure === 'login' || failure === 'tls'
        ? 'STORE_DENIED'
        : 'STORE_UNAVAILABLE';
    },
  };
}
