export type Check =
  | 'tables'
  | 'grants'
  | 'primary'
  | 'durability'
  | 'clock'
  | 'holders'
  | 'namespace'
  | 'nodes'
  | 'lifetime'
  | 'minting'
  | 'shards'
  | 'move'
  | 'partitions'
  | 'column';

export interface Finding {
  readonly check: Check;
  readonly status: 'ok' | 'warn' | 'fail';
  readonly message: string;
  /** What to do. Every finding but an `ok` has it. */
  readonly advice?: string;
  /** Statements that follow the advice, for an administrator to review and run. */
  readonly sql?: readonly string[];
}

export function ok(check: Check, message: string): Finding {
  return { check, status: 'ok', message };
}

export function warn(check: Check, message: string, advice: string, sql?: string[]): Finding {
  return { check, status: 'warn', message, advice, sql };
}

export function fail(check: Check, message: string, advice: string, sql?: string[]): Finding {
  return { check, status: 'fail', message, advice, sql };
}
