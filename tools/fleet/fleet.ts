import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  openSnowflake,
  SnowleaseError,
  type LeaseStore,
  type Snowflake,
  type SnowflakeOptions,
} from '@snowlease/core';
import { countedStore } from './counted-store.ts';

/** What one `openSnowflake` cost. */
export interface Cost {
  /** From the call, so with connecting and logging in. */
  ms: number;
  /** From its first statement. */
  protocolMs: number;
  statements: number;
}

/** Holders in this process, each with a store and a connection of its own. */
export class Fleet {
  readonly holders: Snowflake[] = [];
  readonly costs: Cost[] = [];
  readonly errors: unknown[] = [];
  /** By type of event. */
  readonly alerts: Record<string, number> = {};
  readonly #stores: LeaseStore[] = [];
  readonly #sent = { logins: 0, statements: 0 };
  readonly #url: string;
  readonly #options: Partial<SnowflakeOptions>;

  constructor(url: string, options: Partial<SnowflakeOptions>) {
    this.#url = url;
    this.#options = options;
  }

  /** No holder waits for another. Each starts `gapMs` after the one before it. */
  async startAtOnce(count: number, gapMs = 0): Promise<void> {
    await Promise.all(Array.from({ length: count }, (_, at) => sleep(at * gapMs).then(() => this.#join())));
  }

  async joinOneByOne(count: number): Promise<void> {
    for (let joined = 0; joined < count; joined++) await this.#join();
  }

  /** What is wrong with a fleet that should have `size` holders, each minting on a node of its own. */
  async problems(size: number): Promise<string[]> {
    const batches = await Promise.allSettled(this.holders.map((holder) => holder.take(10)));
    const ids = new Set(batches.flatMap((batch) => (batch.status === 'fulfilled' ? batch.value : [])));
    const nodes = new Set(this.holders.map(({ node }) => node).filter((node) => node !== undefined));
    const problems: string[] = [];
    if (this.errors.length > 0)
      problems.push(`${this.errors.length} holders failed: ${String(this.errors[0])}`);
    if (nodes.size !== size) problems.push(`${size} holders have ${nodes.size} different nodes.`);
    if (ids.size !== 10 * size)
      problems.push(`${size} holders minted ${ids.size} different IDs, of 10 each.`);
    if (this.alerts.lost) problems.push(`${this.alerts.lost} holders lost their nodes.`);
    return problems;
  }

  /** What the fleet costs while it only renews, as rates per second. `cores` is the whole machine's, servers too. */
  async watch(ms: number) {
    const [before, busyBefore, startedAt] = [{ ...this.#sent }, busyMs(), performance.now()];
    await sleep(ms);
    const seconds = (performance.now() - startedAt) / 1000;
    return {
      logins: (this.#sent.logins - before.logins) / seconds,
      statements: (this.#sent.statements - before.statements) / seconds,
      cores: (busyMs() - busyBefore) / 1000 / seconds,
    };
  }

  /** From here on each holder keeps its connection, which shows what following the primary adds. */
  stopFollowingPrimary(): void {
    for (const store of this.#stores) Object.assign(store, { reconnect: undefined });
  }

  /** The error that one more holder gets. Undefined if it got a node. */
  async refusal(options?: Partial<SnowflakeOptions>): Promise<SnowleaseError | undefined> {
    try {
      const store = countedStore(this.#url, () => {});
      await (await openSnowflake({ store, ...this.#options, ...options })).close();
      return undefined;
    } catch (error) {
      if (error instanceof SnowleaseError) return error;
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.holders.map((holder) => holder.close()));
  }

  async #join(): Promise<void> {
    let statements = 0;
    let connectedAt: number | undefined;
    const onStatement = () => {
      statements++;
      this.#sent.statements++;
      connectedAt ??= performance.now();
    };
    const store = countedStore(this.#url, onStatement, () => this.#sent.logins++);
    this.#stores.push(store);
    const onEvent = ({ alert, type }) => {
      if (alert) this.alerts[type] = (this.alerts[type] ?? 0) + 1;
    };
    const startedAt = performance.now();
    try {
      this.holders.push(await openSnowflake({ store, onEvent, ...this.#options }));
      const now = performance.now();
      this.costs.push({ ms: now - startedAt, protocolMs: now - connectedAt!, statements });
    } catch (error) {
      this.errors.push(error);
    }
  }
}

function busyMs(): number {
  return cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0);
}

export function mean(costs: Cost[], field: keyof Cost): number {
  return costs.reduce((sum, cost) => sum + cost[field], 0) / costs.length;
}

export function quantile(costs: Cost[], field: keyof Cost, fraction: number): number {
  const sorted = costs.map((cost) => cost[field]).sort((a, b) => a - b);
  return sorted[Math.ceil(fraction * sorted.length) - 1] ?? NaN;
}
