import { decodeId, SnowleaseError } from '@snowlease/core';
import type { Controls, Fault } from './faults.js';
import { Host } from './host.js';
import { FAULT_TIME, World } from './world.js';

/** Long enough for the first, short reservation to have been renewed. */
const WARM_UP_MS = 5000;

export interface Contender {
  take(count: number): Promise<bigint[]>;
}

/** Starts a generator on a host, on the given node if there is one. */
export type Opener = (host: Host, node: number | undefined) => Promise<Contender>;

/** One request to a worker. Times are in ms from the fault. */
export interface Call {
  readonly worker: string;
  readonly askedAt: number;
  answeredAt: number;
  /** The error's code, if it threw. */
  refusal?: string;
  /** What the last ID of the answer decodes to. */
  minted?: { time: number; node: number; aheadOfClock: boolean };
  duplicates: number;
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Puts workers of one kind through one fault, and checks every ID that they mint against all the others. */
export class Trial implements Controls {
  readonly world: World;
  readonly calls: Call[] = [];
  minted = 0;
  frozen: Span | undefined;
  outage: Span | undefined;

  readonly #fault: Fault;
  readonly #hostA: Host;
  /** A worker is asked from the moment that it starts, so a wait for its node counts against it. */
  readonly #workers = new Map<Host, Promise<Contender>>();
  readonly #seen = new Set<bigint>();
  readonly #open: Opener;
  #failure: { cause: unknown } | undefined;

  constructor(fault: Fault, open: Opener) {
    this.world = new World(fault.span[0] - WARM_UP_MS);
    this.#fault = fault;
    this.#open = open;
    this.#hostA = new Host('A', this.world);
  }

  get duplicates(): number {
    return this.minted - this.#seen.size;
  }

  get refused(): number {
    return this.calls.filter(({ refusal }) => refusal !== undefined).length;
  }

  get longestWaitMs(): number {
    const end = this.#fault.span[1];
    return this.calls.reduce(
      (most, call) => Math.max(most, Math.min(call.answeredAt, end) - call.askedAt),
      0,
    );
  }

  async run(): Promise<this> {
    const { span, askEveryMs } = this.#fault;
    const round = (at: number) =>
      this.world.at(at, () => {
        for (const host of this.#workers.keys()) if (!host.frozen) void this.#ask(host, 1);
        round(at + askEveryMs);
      });
    this.#start(this.#hostA, undefined);
    this.#start(new Host('B', this.world), undefined);
    this.world.at(0, () => this.#fault.strike(this));
    round(span[0]);
    await this.world.runUntil(span[1]);
    if (this.#failure) throw this.#failure.cause;
    return this;
  }

  stepClockBack(ms: number): void {
    this.#hostA.clockErrorMs -= ms;
  }

  askFor(count: number): void {
    void this.#ask(this.#hostA, count);
  }

  freeze(forMs: number): void {
    this.frozen = { from: 0, to: forMs };
    this.#hostA.pausedUntil = forMs;
  }

  startReplacement(afterMs: number): void {
    const { node } = this.calls.findLast(({ worker, minted }) => worker === 'A' && minted)!.minted!;
    this.world.at(afterMs, () => this.#start(new Host('C', this.world), node));
  }

  cutDatabase(forMs: number): void {
    this.outage = { from: 0, to: forMs };
  }

  #start(host: Host, node: number | undefined): void {
    const opening = this.#open(host, node);
    this.#workers.set(host, opening);
    opening.catch((cause: unknown) => (this.#failure = { cause }));
  }

  async #ask(host: Host, count: number): Promise<void> {
    const call: Call = {
      worker: host.holder,
      askedAt: this.world.elapsed,
      answeredAt: Infinity,
      duplicates: 0,
    };
    this.calls.push(call);
    try {
      const ids = await (await this.#workers.get(host)!).take(count);
      const before = this.duplicates;
      for (const id of ids) this.#seen.add(id);
      this.minted += ids.length;
      call.duplicates = this.duplicates - before;
      const { timestamp, node } = decodeId(ids.at(-1)!);
      call.minted = { time: timestamp - FAULT_TIME, node, aheadOfClock: timestamp > host.now() };
    } catch (error) {
      call.refusal = error instanceof SnowleaseError ? error.code : 'an error';
    }
    call.answeredAt = this.world.elapsed;
  }
}
