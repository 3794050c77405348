import { signedDuration } from '../format.js';
import type { Experiment } from './experiment.js';
import type { Call, Span, Trial } from './trial.js';
import { FAULT_TIME } from './world.js';

/** The ways in which a worker can answer a request, with their labels on the timeline. */
export const TIERS = {
  normal: 'minting',
  wait: 'waiting',
  borrow: 'on logical time',
  trusted: 'on trusted time',
  backup: 'on a backup node',
  refused: 'refusing',
  frozen: 'frozen',
} as const;

type Tier = keyof typeof TIERS;

/** One bar of the timeline. */
export interface Stretch extends Span {
  readonly kind: Tier | 'reserved' | 'duplicate' | 'outage';
  readonly label: string;
}

/** Worker A, and its replacement if it has one. B is a bystander. */
export function affectedWorkers({ leased }: Experiment): string[] {
  return [...new Set(leased.calls.map(({ worker }) => worker))].filter((worker) => worker !== 'B');
}

/** What a worker was doing, as its answers and its events show it. */
export function tiersOf({ fault, leased, events }: Experiment, name: string): Stretch[] {
  const own = events.filter(({ worker }) => worker === name);
  const outvotedAt =
    own.find(({ event }) => event.type === 'clockFault' && event.reason === 'local-outvoted')?.at ?? Infinity;
  const backupNodes = own.flatMap(({ event }) => (event.type === 'failover' ? [event.toNode] : []));
  const hasWaited = ({ askedAt, answeredAt }: Call) => answeredAt - askedAt > 0.5;
  const tierOf = (call: Call): Tier => {
    const { askedAt, refusal, minted } = call;
    if (refusal !== undefined) return 'refused';
    if (!minted || hasWaited(call)) return 'wait';
    if (minted.aheadOfClock) return askedAt >= outvotedAt ? 'trusted' : 'borrow';
    return backupNodes.includes(minted.node) ? 'backup' : 'normal';
  };

  const changes: { from: number; kind: Tier }[] = [];
  let busyUntil = -Infinity;
  for (const call of leased.calls.filter(({ worker }) => worker === name)) {
    const kind = tierOf(call);
    if (kind === 'refused') {
      if (changes.at(-1)?.kind === 'refused') continue;
      // The caller learns of a refusal only when its request is answered. Until then it waits.
      if (hasWaited(call)) changes.push({ from: call.askedAt, kind: 'wait' });
      changes.push({ from: call.answeredAt, kind });
      continue;
    }
    // A small request can be answered while a large one still waits.
    if (call.askedAt < busyUntil) continue;
    if (kind === 'wait') busyUntil = call.answeredAt;
    changes.push({ from: call.askedAt, kind });
  }
  if (leased.frozen && name === 'A') changes.push({ from: leased.frozen.from, kind: 'frozen' });

  return changes
    .sort((a, b) => a.from - b.from)
    .filter(({ kind }, index, all) => kind !== all[index - 1]?.kind)
    .map(({ from, kind }, index, all) => ({
      from,
      to: all[index + 1]?.from ?? fault.span[1],
      kind,
      label: TIERS[kind],
    }));
}

export interface NodeHistory {
  readonly node: number;
  readonly reservations: Stretch[];
  readonly writtenAt: number[];
}

/** Who had each node, from the claim to the last `reserved_until` that they wrote. */
export function reservationsOf({ writes }: Experiment): NodeHistory[] {
  return [...new Set(writes.map(({ row }) => row.node))]
    .sort((a, b) => a - b)
    .map((node) => {
      const history: NodeHistory = { node, reservations: [], writtenAt: [] };
      let holder: string | null = null;
      for (const { time, row } of writes.filter(({ row }) => row.node === node)) {
        const at = time - FAULT_TIME;
        const to = row.reservedUntil - FAULT_TIME;
        // A renewal that comes after the reservation has run out leaves a gap.
        const lapsed = at > (history.reservations.at(-1)?.to ?? -Infinity);
        const continues = row.holder === null || (row.holder === holder && !lapsed);
        const from = (continues ? history.reservations.pop()?.from : undefined) ?? at;
        const label =
          row.holder === null ? `${holder}, released` : `${row.holder}, reserved to ${signedDuration(to)}`;
        history.reservations.push({ from, to, kind: 'reserved', label });
        history.writtenAt.push(at);
        holder = row.holder;
      }
      return history;
    });
}

/** The times at which a trial's workers repeated IDs, or refused to give any. */
export function troubleOf({ calls }: Trial, askEveryMs: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { askedAt, duplicates, refusal } of calls) {
    if (duplicates === 0 && refusal === undefined) continue;
    const [kind, label] =
      duplicates > 0 ? (['duplicate', 'duplicates'] as const) : (['refused', 'refusing'] as const);
    const last = stretches.at(-1);
    const continued = last?.kind === kind && askedAt - last.to < 0.5 ? stretches.pop() : undefined;
    stretches.push({ from: continued?.from ?? askedAt, to: askedAt + askEveryMs, kind, label });
  }
  return stretches;
}
