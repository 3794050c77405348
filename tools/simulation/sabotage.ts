import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Core } from './core.ts';
import type { Check } from './world.ts';

export interface Sabotage {
  readonly what: string;
  /** The check that must notice. */
  readonly check: Check;
  readonly patches: readonly (readonly [file: string, from: string, to: string])[];
}

const CLAIM = 'lease/node-claim.js';
const LEASE = 'lease/lease.js';
const RULES = 'lease/claim-rules.js';
const GENERATOR = 'generate/generator.js';
const breaks = (check: Check, what: string, ...patches: Sabotage['patches']) => ({ check, what, patches });

/** Ways to break the built code, each of which the simulation has to find. */
export const SABOTAGES: Record<string, Sabotage> = {
  'rule-1': breaks('duplicate', 'a write replaces whatever token is there', [
    CLAIM,
    'store.swap(namespace, expectedToken, row, onLife)',
    'store.read(namespace, this.node, this.node).then(({ rows }) => store.swap(namespace, rows[0].token, row))',
  ]),
  'rule-1-insert': breaks('duplicate', 'the loser of an insert is told that it won', [
    CLAIM,
    'store.insert(namespace, row, onLife)',
    'store.insert(namespace, row, onLife).then(() => true)',
  ]),
  'rule-2': breaks('duplicate', 'the generator ignores the floor', [
    GENERATOR,
    'this.#geometry.tickAt(reservation.floor)',
    '0',
  ]),
  'rule-3': breaks('duplicate', 'a write with no reply raises the limit', [
    CLAIM,
    'const won =',
    'if (!this.#released) this.limit = reservedUntil; const won =',
  ]),
  'rule-4': breaks(
    'duplicate',
    'minting goes on after release',
    ['generate/generator.js', 'drop() {', 'drop() { return;'],
    [CLAIM, 'this.limit = -Infinity;', ''],
  ),
  'rule-5': breaks('duplicate', 'a holder that minted nothing releases below its floor', [
    CLAIM,
    'this.usedUntil = this.floor;',
    'this.usedUntil = 0;',
  ]),
  'rule-5-renewal': breaks('duplicate', 'a renewal lowers the row', [
    CLAIM,
    'Math.max(until, this.floor, this.limit)',
    'until',
  ]),
  'rule-8': breaks('duplicate', "a holder takes another's token for an earlier one of its own", [
    CLAIM,
    'this.#ownTokens.has(row.token)',
    'this.#hasWritten',
  ]),
  'rule-8-swap': breaks('duplicate', 'a holder that sees an earlier token of its own renews with no swap', [
    CLAIM,
    'this.#extend(row.token, until, clockSkew)',
    '(this.limit = Math.max(this.limit, until)) > 0',
  ]),
  'rule-8-keep': breaks('alerts', 'a holder knows only its latest token', [
    CLAIM,
    'this.#ownTokens.has(row.token)',
    'row.token === this.#expectedToken',
  ]),
  'rule-9': breaks('duplicate', 'a holder stays on its first connection', [
    'lease/primary-follower.js',
    'await this.#store.reconnect?.(maxAgeMs);',
    '',
  ]),
  'rule-10': breaks('duplicate', 'a newcomer takes any node during a caution', [
    RULES,
    'caution.mustWait ? SPARES_ONLY : SPARES_FIRST',
    'USUAL_SEARCHES',
  ]),
  'rule-10-wait': breaks('duplicate', 'with no spare free after a failover, a newcomer takes any node', [
    RULES,
    'caution.mustWait ? SPARES_ONLY : SPARES_FIRST',
    'SPARES_FIRST',
  ]),
  'rule-10-suspect': breaks(
    'duplicate',
    'a spare is free as soon as its row from the earlier life runs out',
    [RULES, 'row.reservedUntil > caution.suspectAfter', 'false'],
  ),
  'rule-10-length': breaks('duplicate', 'a caution is shorter than a reservation', [
    'lease/caution.js',
    '1.5 * reservationMs',
    '0.25 * reservationMs',
  ]),
  'rule-10-leave': breaks('progress', 'a holder stays on its spare', [
    LEASE,
    ' || this.#shouldLeaveSpare(this.#claim)',
    '',
  ]),
  'rule-11': breaks(
    'duplicate',
    'a running holder takes its node again over any row',
    [CLAIM, '!row || row.reservedUntil < this.limit', 'true'],
    [RULES, 'isStampedBefore(life, row.token)', 'true'],
  ),
  'rule-11-keep': breaks('alerts', 'a running holder whose claim was lost gives up its node', [
    CLAIM,
    '!row || row.reservedUntil < this.limit',
    'false',
  ]),
  'rule-12': breaks(
    'duplicate',
    'a holder whose reservation ran out renews in a new life',
    [LEASE, 'claim.life !== this.#life.id && !this.#isRunning(claim)', 'false'],
    [LEASE, 'async #confirm(claim, shown) {', 'async #confirm(claim, shown) { if (claim.limit > 0) return;'],
  ),
  'rule-13': breaks('duplicate', 'a claim counts in whichever life its write arrives', [
    LEASE,
    'async #confirm(claim, shown) {',
    'async #confirm(claim, shown) { return;',
  ]),
  'rule-13-reply': breaks('duplicate', "any life in a write's reply confirms the claim", [
    LEASE,
    'lifeId(shown) === claim.life',
    'true',
  ]),
  'on-demand-takeover': breaks('progress', 'no caller takes over from an abandoned request', [
    'lease/turns.js',
    '< this.#silenceMs',
    '< Infinity',
  ]),
  'segments-skip': breaks('duplicate', 'a counter skips nothing after a loss', [
    'segments/skip.js',
    'margin * (1 + seconds / 1000)',
    '0',
  ]),
  'segments-age': breaks('duplicate', 'a counter skips to the same number after a second loss', [
    'segments/skip.js',
    'seconds / 1000',
    '0',
  ]),
  'segments-confirm': breaks('duplicate', 'a segment counts in whichever life its write arrives', [
    'segments/allocator.js',
    'this.#history !== history',
    'false',
  ]),
  'backfill-refuse': breaks('duplicate', 'a backfill goes on after a loss', [
    'backfill/past-ids.js',
    '!life || (',
    '!life || true || (',
  ]),
  'backfill-suspect': breaks('duplicate', 'a new backfill takes a node that was in use at a loss', [
    'backfill/past-ids.js',
    '!suspects.has(node)',
    'true',
  ]),
  'file-limit': breaks('duplicate', 'minting does not wait for the lease file', [
    'lease-file/file-reservation.js',
    'time <= this.#state.reservedUntil',
    'true',
  ]),
  'file-rename': breaks('duplicate', 'a rename that fails counts as done', [
    'lease-file/file-reservation.js',
    'catch {',
    'catch { return true;',
  ]),
  'file-release': breaks('duplicate', 'release lowers the row of a lease file', [
    'lease-file/file-reservation.js',
    'return Promise.resolve(released);',
    'this.#claim.usedUntil = this.usedUntil; return this.#claim.release(0);',
  ]),
  ring: breaks('duplicate', "a reader leaves the ring's head one short", [
    'ring/ring.js',
    'head + BigInt(length)',
    'head + BigInt(length > 1 ? length - 1 : length)',
  ]),
  segments: breaks('duplicate', 'a segment with no reply is used', [
    'segments/allocator.js',
    'expectedToken, row)))',
    'expectedToken, row).catch(() => true)))',
  ]),
  backfill: breaks('duplicate', 'backfill ignores the floor', [
    'backfill/past-ids.js',
    'floor < tickStart',
    'true',
  ]),
  order: breaks('order', 'a new node forgets the last tick', [
    GENERATOR,
    'Math.max(this.#tick, this.#geometry.tickAt(',
    'Math.max(this.#geometry.tickAt(',
  ]),
  tiers: breaks('clocks', 'a step of exactly clockBorrowMs is a fault', [
    'generate/clock-step-policy.js',
    'if (behindMs > this.#policy.clockBorrowMs',
    'if (behindMs >= this.#policy.clockBorrowMs',
  ]),
  progress: breaks('progress', 'a holder that lost its node takes no other', [
    LEASE,
    'const claimed =',
    'if (this.#lastNode !== undefined && !this.#claim) return; const claimed =',
  ]),
};

/** Loads a patched copy of the built modules. */
export async function loadSabotaged({ patches }: Sabotage): Promise<Core> {
  const root = mkdtempSync(join(tmpdir(), 'snowlease-sabotage-'));
  try {
    const copy = join(root, 'dist');
    cpSync(new URL('dist/', import.meta.resolve('@snowlease/core/package.json')), copy, { recursive: true });
    writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
    for (const [file, from, to] of patches) {
      const pieces = readFileSync(join(copy, file), 'utf8').split(from);
      if (pieces.length !== 2) {
        throw new Error(
          `The patch no longer applies: ${file} has "${from}" ${pieces.length - 1} times, not once.`,
        );
      }
      writeFileSync(join(copy, file), pieces.join(to));
    }
    return await import(pathToFileURL(join(copy, 'internal/index.js')).href);
  } finally {
    rmSync(root, { recursive: true });
  }
}
