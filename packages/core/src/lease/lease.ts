import { SnowleaseError } from '../error.js';
import type { Minter } from '../generate/reservation.js';
import { Acquirer, type AcquireContext } from './acquire.js';
import { cautionMsFor } from './caution.js';
import { isLeftOver, kindOf } from './claim-rules.js';
import { lifeId, type TableLife } from './life.js';
import { LifeWatch } from './life-watch.js';
import type { ClaimContext, NodeClaim, RenewableReservation } from './node-claim.js';
import { checkLifetime, endOfLayout, inLastYear } from './lifetime.js';
import type { Monitor } from './monitor.js';
import { joinNamespace } from './namespace.js';
import { readOpening, type Opening } from './opening.js';
import { FRESH_LOGIN_MS, PrimaryFollower } from './primary-follower.js';
import type { Runtime } from './runtime.js';
import { JITTER, type LeaseSettings } from './settings.js';
import type { LeaseStore, Snapshot, Stride, WorkerRow } from './store.js';
import { TrustedTime } from './trusted-time.js';

/** Keeps a record of the reservation outside the database, from which a restarted process can go on. */
export interface ReservationRecord {
  resume(context: ClaimContext): RenewableReservation | undefined;
  /** Throws if `keep` is bound to fail. Call before claiming a node, which could not be given back. */
  check(): void;
  keep(claim: NodeClaim): RenewableReservation;
}

export interface LeaseParts {
  readonly store: LeaseStore;
  readonly settings: LeaseSettings;
  readonly runtime: Runtime;
  readonly monitor: Monitor;
  readonly minter: Minter;
  readonly record?: ReservationRecord | undefined;
  /** A first read that the caller has just made. */
  readonly opening?: Opening | undefined;
  /** Whether the reservation is left to run out between uses, so that to lose the node then is no alert. */
  readonly isOnDemand?: boolean;
}

const RENEWAL_ROUNDS = 3;
/** An adapter has just logged in to find its lease table. A second login would slow every cold start. */
const OPENING_LOGIN_MS = 1000;

/** Keeps a minter supplied with a reservation. When to do so is a scheduler's business. */
export class Lease {
  readonly #parts: LeaseParts;
  readonly #time: TrustedTime;
  readonly #life: LifeWatch;
  readonly #context: AcquireContext;
  readonly #acquirer: Acquirer;
  readonly #follower: PrimaryFollower;
  readonly #freshLoginMs: number;
  /** When a renewal must begin with a new login: on both clocks, since a suspended machine stops the monotonic one. */
  #loginDue: { monotonic: number; local: number } | undefined;
  #claim: RenewableReservation | undefined;
  /** Where the claim's short first reservation ends, until it has been renewed twice. */
  #firstLimit = Infinity;
  #lastNode: number | undefined;
  #opening: Opening | undefined;
  /** On the monotonic clock. */
  #staysOnSpareUntil = -Infinity;
  #stopped = false;
  #warnedOfLastYear = false;

  constructor(parts: LeaseParts) {
    const { store, settings, runtime, monitor } = (this.#parts = parts);
    this.#time = new TrustedTime(settings, runtime, monitor);
    this.#follower = new PrimaryFollower(store, (error) => monitor.emit({ type: 'reconnectFailed', error }));
    this.#freshLoginMs = Math.min(FRESH_LOGIN_MS, settings.firstReservationMs / 10);
    this.#life = new LifeWatch(store, settings);
    this.#opening = parts.opening;
    this.#context = {
      store,
      settings,
      runtime,
      namespace: settings.namespace,
      time: this.#time,
      life: this.#life,
      guard: {
        life: () => this.#life.id,
        needsLife: (claim) => !this.#isRunning(claim),
        confirm: (claim, shown) => this.#confirm(claim, shown),
      },
      read: (first, last, stride) => this.#read(first, last, stride),
    };
    this.#acquirer = new Acquirer(this.#context);
  }

  get node(): number | undefined {
    return this.#claim?.node;
  }

  get reservedUntil(): number | undefined {
    return this.#claim?.limit;
  }

  /**
   * How much of the reservation is left. Call after a successful `refresh`. One renewal does not yet count, since a
   * replica that was promoted just before it has only the first reservation.
   */
  get reservedForMs(): number {
    return Math.min(this.#claim?.limit ?? -Infinity, this.#firstLimit) - this.#time.now();
  }

  /** How much of the reservation is left, whatever a replica may have of it. */
  get leftMs(): number {
    return (this.#claim?.limit ?? -Infinity) - this.#time.now();
  }

  isShownIn(row: WorkerRow): boolean {
    const claim = this.#claim;
    return claim?.node === row.node && row.reservedUntil >= claim.limit && claim.recognizes(row);
  }

  /** One attempt to renew the node, or to get one. Attempts must not overlap. */
  async refresh(): Promise<void> {
    const { settings, monitor } = this.#parts;
    if (!this.#time.known && !this.#claim) this.#resume();
    const loggedIn = await this.#logInIfDue();
    const firstRead = this.#time.known ? undefined : await this.#open();
    // A renewal reads again, and may meet another life.
    const opening = this.#claim ? undefined : firstRead;

    const limitBefore = this.#claim?.limit ?? Infinity;
    if (this.#claim) await this.#renew(this.#claim);
    if (limitBefore > this.#firstLimit) this.#firstLimit = Infinity;
    if (!this.#claim || this.#needsBackup() || this.#shouldLeaveSpare(this.#claim)) {
      // A claim on a server that is no longer the primary would be unknown to everyone else.
      this.#loginDue = undefined;
      if (!loggedIn) await this.#logInIfDue();
      await (this.#claim ? this.#move(this.#claim) : this.#acquire(opening));
    }
    if (loggedIn) this.#planNextLogin(limitBefore);

    if (!this.#warnedOfLastYear && inLastYear(settings.geometry, this.#time.now())) {
      this.#warnedOfLastYear = true;
      monitor.emit({ type: 'epochRunningOut', endsAt: endOfLayout(settings.geometry) });
    }
  }

  /** Stops minting, for good. */
  stop(): void {
    this.#stopped = true;
    this.#parts.minter.drop();
  }

  /** Stops minting, and hands the node back. Call with no attempt under way. */
  async release(): Promise<void> {
    const claims = [this.#claim, this.#acquirer.inDoubt];
    this.#claim = this.#acquirer.inDoubt = undefined;
    this.#parts.minter.drop();
    for (const claim of claims) if (claim) await this.#giveBack(claim);
  }

  async #open(): Promise<Opening> {
    const { store, settings, runtime } = this.#parts;
    const given = this.#opening;
    this.#opening = undefined;
    let opening = given ?? (await readOpening(store, settings, runtime));
    if (this.#time.isTooSlowForFirstVote(opening.sentAt))
      opening = await readOpening(store, settings, runtime);
    await this.#follow(this.#time.voteOn(opening.survey, opening.sentAt));
    return opening;
  }

  /** True if the connection is now a fresh one. */
  async #logInIfDue(): Promise<boolean> {
    const { runtime } = this.#parts;
    const due = this.#claim && this.#loginDue;
    if (due && runtime.monotonic() < due.monotonic && runtime.now() < due.local) return false;
    return this.#follower.reconnect(this.#time.known ? this.#freshLoginMs : OPENING_LOGIN_MS);
  }

  /**
   * A replica that is promoted about now has the reservation as it was before this login, or a later one. The next
   * login is due a third of the way through that, or sooner if the renewal that makes it could otherwise come after
   * the halfway point.
   */
  #planNextLogin(limitBefore: number): void {
    const { runtime, settings } = this.#parts;
    const reservedMs = Math.min(limitBefore - this.#time.now(), this.reservedForMs, settings.reservationMs);
    const inMs = Math.min(reservedMs / 3, reservedMs / 2 - settings.renewEveryMs * (1 + JITTER));
    this.#loginDue = { monotonic: runtime.monotonic() + inMs, local: runtime.now() + inMs };
  }

  #resume(): void {
    const { record, runtime, minter, monitor } = this.#parts;
    const reservation = (this.#claim = record?.resume(this.#context));
    if (!reservation) return;
    this.#lastNode = reservation.node;
    minter.hold(reservation, runtime.now());
    monitor.emit({ type: 'acquired', node: reservation.node, reservedUntil: reservation.limit });
  }

  async #renew(claim: RenewableReservation): Promise<void> {
    const { settings, monitor } = this.#parts;
    const { node, limit } = claim;
    // A lost write is not a lost node: it may have lost to a deadlock, or to a late write of our own.
    for (let round = 0; round < RENEWAL_ROUNDS; round++) {
      const [row] = await this.#read(node, node);
      // Rule 12: another may have taken the node meanwhile, in commits that this table has lost.
      if (claim.life !== this.#life.id && !this.#isRunning(claim)) return this.#startAfresh(claim);
      // Rule 10: to take up a spare again after a pause is to claim it, and ordinary nodes come first.
      const hasLapsed = this.#parts.isOnDemand && !this.#isRunning(claim);
      if (hasLapsed && this.#isOnSpareOutsideCaution(claim)) return this.#startAfresh(claim);
      const until = this.#time.now() + settings.reservationMs;
      // The latest token is tried whatever the row says, since the read may have come from a replica that lags.
      if (!(await claim.reserve(until, this.#time.skew))) {
        if (hasLapsed) {
          if (!row || !(await claim.reserveOver(row, until, this.#time.skew))) return this.#forget();
        } else if (claim.recognizes(row)) {
          if (!(await claim.reserveOver(row, until, this.#time.skew))) continue;
        } else if (this.#mayRetake(claim, row)) {
          if (!(await this.#retake(claim, row, until))) continue;
        } else return this.#drop(node, this.#showsLostCommits(row, limit, claim));
        if (!row || row.reservedUntil < limit) monitor.emit({ type: 'tableRewound', node, kept: true });
      }
      return monitor.emit({ type: 'renewed', node, reservedUntil: claim.limit });
    }
    throw new SnowleaseError(
      'STORE_UNAVAILABLE',
      `Node ${node} could not be renewed: reads show it as ours, but every write loses. Check that the lease's ` +
        'reads go to the primary, and not to a replica.',
    );
  }

  /** Whether so much of a reservation is left that no one, even with a clock that is ahead, has taken its node. */
  #isRunning({ limit }: RenewableReservation): boolean {
    const { clockToleranceMs, reservationMs } = this.#parts.settings;
    // Another's clock may lead the database's by the tolerance, and the database's may lead ours.
    const leadMs = clockToleranceMs + Math.min(Math.max(-this.#time.skew, 0), clockToleranceMs);
    return this.#time.latest() + Math.min(leadMs, reservationMs / 5) < limit;
  }

  /** Rule 11. */
  #mayRetake(claim: RenewableReservation, row: WorkerRow | undefined): boolean {
    return this.#isRunning(claim) && claim.isLostIn(row) && isLeftOver(row, this.#life.id, this.#time.now());
  }

  async #retake(claim: RenewableReservation, row: WorkerRow | undefined, until: number): Promise<boolean> {
    // The namespace's row may be gone too.
    await joinNamespace(this.#parts.store, this.#parts.settings);
    return claim.retake(row, until, this.#time.skew);
  }

  /** Rule 13: the table may have gone back between the read that showed the node as free and the write that took it. */
  async #confirm(claim: NodeClaim, shown: TableLife | undefined): Promise<void> {
    if (this.#isRunning(claim) || (shown && lifeId(shown) === claim.life)) return;
    await this.#read(claim.node, claim.node);
    if (claim.life === this.#life.id) return;
    throw new SnowleaseError(
      'STORE_UNAVAILABLE',
      `The lease database restarted or failed over while node ${claim.node} was being claimed. Try again.`,
    );
  }

  async #startAfresh(claim: RenewableReservation): Promise<void> {
    this.#forget();
    await this.#giveBack(claim);
  }

  #forget(): void {
    this.#parts.minter.drop();
    this.#claim = undefined;
  }

  #drop(node: number, tableWentBack: boolean): void {
    const { monitor } = this.#parts;
    this.#forget();
    if (!tableWentBack) return monitor.emit({ type: 'lost', node });
    monitor.count('losses');
    monitor.emit({ type: 'tableRewound', node, kept: false });
  }

  /** Whether a row that is no longer ours could not be as it is in a table that had kept all our writes. */
  #showsLostCommits(row: WorkerRow | undefined, limit: number, claim: RenewableReservation): boolean {
    // Whoever takes a node starts from our limit, and never writes less.
    if (!row || row.reservedUntil < limit) return true;
    // And no one takes it before that limit has passed, by their own clock or by the database's.
    const { runtime, settings } = this.#parts;
    const takersTime = runtime.now() - this.#time.skew + Math.max(row.clockSkew, 0);
    const wasTakenEarly = takersTime + settings.firstReservationMs / 10 < limit;
    return row.reservedUntil > limit && wasTakenEarly && !claim.mayHaveBeenResumed();
  }

  async #acquire(opening?: Opening, claimNode = () => this.#acquirer.acquire(opening)): Promise<void> {
    const { store, settings, monitor, minter, record } = this.#parts;
    checkLifetime(settings.geometry, this.#time.now());
    // After that check, so that a bad epoch is not pinned. Every time, because the tables may have been dropped.
    await joinNamespace(store, settings, opening?.survey.pinned);

    record?.check();
    const claimed = await claimNode();
    const claim = record?.keep(claimed) ?? claimed;
    const { node, limit } = claim;
    const fromNode = this.#needsBackup() ? this.#lastNode : undefined;
    this.#claim = claim;
    this.#firstLimit = limit;
    this.#lastNode = node;
    if (this.#stopped) return;

    if (fromNode !== undefined) minter.rewind(this.#time.now());
    minter.hold(claim, this.#time.now());
    // The failover first: a listener may mint, and no lower ID may come unannounced.
    if (fromNode !== undefined) monitor.emit({ type: 'failover', fromNode, toNode: node });
    monitor.emit({ type: 'acquired', node, reservedUntil: limit });
  }

  /** Whether the minter's logical time is further ahead of the trusted time than borrowing is meant to cover. */
  #needsBackup(): boolean {
    const { settings, minter } = this.#parts;
    return settings.onClockFault === 'failover' && minter.latest - this.#time.now() > settings.clockBorrowMs;
  }

  /** Rule 10: a spare must be free for the next caution. */
  #shouldLeaveSpare(claim: RenewableReservation): boolean {
    return this.#isOnSpareOutsideCaution(claim) && this.#parts.runtime.monotonic() >= this.#staysOnSpareUntil;
  }

  #isOnSpareOutsideCaution({ node }: RenewableReservation): boolean {
    const { settings } = this.#parts;
    if (settings.isPinned || kindOf(settings.geometry, node) !== 'spare') return false;
    return !this.#life.cautionAt(this.#time.now());
  }

  /** Moves to a backup node, or off a spare. While no other node is free, the minter goes on with the one it has. */
  async #move(current: RenewableReservation): Promise<void> {
    const { settings, runtime } = this.#parts;
    try {
      await this.#acquire(
        undefined,
        this.#needsBackup() ? undefined : () => this.#acquirer.acquireOrdinary(),
      );
    } catch (error) {
      if (!(error instanceof SnowleaseError) || error.code !== 'NO_FREE_NODE') throw error;
      // In a full fleet a search at every renewal would read the whole table.
      this.#staysOnSpareUntil = runtime.monotonic() + cautionMsFor(settings);
      return;
    }
    await this.#giveBack(current);
  }

  async #giveBack(claim: RenewableReservation): Promise<void> {
    // A release that fails costs nothing: the reservation runs out.
    const released = await claim.release(this.#time.skew).catch(() => false);
    if (released) this.#parts.monitor.emit({ type: 'released', node: claim.node });
  }

  async #read(first: number, last: number, stride?: Stride): Promise<readonly WorkerRow[]> {
    const { store, settings } = this.#parts;
    const snapshot = await this.#time.vote(() => store.read(settings.namespace, first, last, stride));
    await this.#follow(snapshot);
    return snapshot.rows;
  }

  /** Call after each vote. */
  #follow(snapshot: Snapshot): Promise<void> {
    this.#parts.minter.follow(this.#time.offset);
    return this.#life.observe(snapshot, this.#time.now());
  }
}
