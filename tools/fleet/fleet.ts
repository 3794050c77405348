import { openSnowflake, SnowleaseError, type Snowflake, type SnowflakeOptions } from '@snowlease/core';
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
  readonly #url: string;
  readonly #options: Partial<SnowflakeOptions>;

  constructor(url: string, options: Partial<SnowflakeOptions>) {
    this.#url = url;
    this.#options = options;
  }

  async startAtOnce(count: number): Promise<void> {
    await Promise.all(Array.from({ length: count }, () => this.#join()));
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
    const store = countedStore(this.#url, () => {
      statements++;
      connectedAt ??= performance.now();
    });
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

export function mean(costs: Cost[], field: keyof Cost): number {
  return costs.reduce((sum, cost) => sum + cost[field], 0) / costs.length;
}

export function quantile(costs: Cost[], field: keyof Cost, fraction: number): number {
  const sorted = costs.map((cost) => cost[field]).sort((a, b) => a - b);
  return sorted[Math.ceil(fraction * sorted.length) - 1] ?? NaN;
}
