import { usageError } from '../../exit.js';

export type Check =
  | 'table'
  | 'foreign-key'
  | 'unique-key'
  | 'reference'
  | 'trigger'
  | 'consumer'
  | 'right'
  | 'id'
  | 'install';

export interface Finding {
  readonly check: Check;
  readonly stops: boolean;
  readonly message: string;
  /** The name with which `--accept` lets the move go on. Only a risk that loses no row has one. */
  readonly accept?: string;
}

export function stop(check: Check, message: string, accept?: string): Finding {
  return { check, stops: true, message, accept };
}

export function remark(check: Check, message: string): Finding {
  return { check, stops: false, message };
}

/** Drops repeats, as from tables with `{n}`, and turns what has been accepted into remarks. */
export function settle(findings: readonly Finding[], accepted: readonly string[]): Finding[] {
  const names = new Set(accepted.map((name) => name.toLowerCase()));
  return [...new Map(findings.map((finding) => [finding.message, finding])).values()].map((finding) => {
    const { check, message, accept } = finding;
    if (accept === undefined) return finding;
    if (names.has(accept.toLowerCase())) return remark(check, `${message} Accepted.`);
    const word = /^[\w.-]+$/.test(accept) ? accept : `'${accept}'`;
    return stop(check, `${message} If you have allowed for that, add --accept ${word}`, accept);
  });
}

export function refuseStops(findings: readonly Finding[]): void {
  const messages = findings.filter(({ stops }) => stops).map(({ message }) => message);
  if (messages.length === 0) return;
  const list = messages.length === 1 ? messages : messages.map((message, at) => `(${at + 1}) ${message}`);
  throw usageError(`Refused. ${list.join(' ')}`);
}
