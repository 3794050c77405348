import type { SnowleaseError } from '../error.js';

export type ClockFaultReason = 'stepped-back' | 'local-outvoted' | 'database-outvoted' | 'no-agreement';

interface EventDetails {
  acquired: { node: number; reservedUntil: number };
  renewed: { node: number; reservedUntil: number };
  released: { node: number };
  lost: { node: number };
  tableRewound: { node: number; kept: boolean };
  reconnectFailed: { error: SnowleaseError };
  renewalFailed: { error: SnowleaseError };
  clockFault: { reason: ClockFaultReason; byMs: number };
  failover: { fromNode: number; toNode: number };
  epochRunningOut: { endsAt: number };
}

export type SnowflakeEventType = keyof EventDetails;

/** An event as the lease reports it, before the monitor adds what all events have. */
export type Occurrence<Type extends SnowflakeEventType = SnowflakeEventType> = {
  [Each in Type]: { type: Each } & EventDetails[Each];
}[Type];

export type SnowflakeEvent<Type extends SnowflakeEventType = SnowflakeEventType> = Occurrence<Type> & {
  namespace: string;
  /** One line for a log. */
  message: string;
  /** Whether an operator should hear of it. An alert with no listener goes to `process.emitWarning`. */
  alert: boolean;
};

/** Totals since the source was opened. */
export interface SnowflakeCounters {
  minted: number;
  acquisitions: number;
  renewals: number;
  failedRenewals: number;
  losses: number;
  exhaustedTicks: number;
  clockWaits: number;
  clockBorrows: number;
  clockFaults: number;
  failovers: number;
}
