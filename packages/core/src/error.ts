/** Stable for programs to match on. docs/reference.md explains each. */
export type SnowleaseErrorCode =
  | 'INVALID_ID'
  | 'ID_PRECISION_LOST'
  | 'INVALID_OPTION'
  | 'INVALID_LAYOUT'
  | 'LAYOUT_EXHAUSTED'
  | 'NAMESPACE_MISMATCH'
  | 'NO_FREE_NODE'
  | 'NO_RESERVATION'
  | 'SEQUENCE_EXHAUSTED'
  | 'CLOCK_FAULT'
  | 'STORE_UNAVAILABLE'
  | 'STORE_DENIED'
  | 'TABLE_MISSING'
  | 'TABLE_REWOUND'
  | 'LEASE_FILE_FAILED'
  | 'UNSAFE_DRIVER'
  | 'UNSUPPORTED'
  | 'CLOSED';

const BRAND = Symbol.for('snowlease.error');

/**
 * The one error class of every Snowlease package.
 *
 * @example
 * try {
 *   parseId('12zz');
 * } catch (error) {
 *   if (error instanceof SnowleaseError) console.log(error.code); // INVALID_ID
 * }
 */
export class SnowleaseError extends Error {
  override readonly name = 'SnowleaseError';
  readonly code: SnowleaseErrorCode;

  constructor(code: SnowleaseErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  // Checks a shared symbol, not the prototype, so that `instanceof` holds when two copies of the package are installed.
  static override [Symbol.hasInstance](value: unknown): value is SnowleaseError {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** A caller's value as an error message shows it: short, and never the contents of an object. */
export function show(value: unknown): string {
  // A connection string, given by mistake, may hold a password.
  if (typeof value === 'string' && value.slice(0, 40).includes('://')) return 'a URL';
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  if (typeof value === 'bigint' && BigInt.asIntN(128, value) !== value) return 'a bigint of over 128 bits';
  return String(value);
}
