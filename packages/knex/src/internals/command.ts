import { AdapterState } from '@snowlease/core/adapter/internal';
import type { Knex } from 'knex';
import type { Client } from './types.js';

type Task = (this: { knex: Knex }, ...args: unknown[]) => Promise<unknown>;

const WRAPPED = Symbol.for('snowlease.knex.command');

/**
 * The `knex` command ends its process without `destroy()`, which would leave the node held until it expired. Its
 * instance is out of reach, so the tasks are wrapped in Knex's own classes. They act only for an instance whose
 * configuration names an extended client class, as a knexfile does.
 */
export function releaseAfterCommands(db: Knex): void {
  for (const tool of [db.migrate, db.seed]) {
    const prototype = Object.getPrototypeOf(tool) as Record<string, Task>;
    if (WRAPPED in prototype) continue;
    Object.defineProperty(prototype, WRAPPED, { value: true });
    for (const name of 'run' in tool ? ['run'] : ['latest', 'up', 'down', 'rollback']) {
      const task = prototype[name]!;
      prototype[name] = function (...args) {
        const { config, transacting } = this.knex.client as Client;
        const state = transacting
          ? undefined
          : AdapterState.of((config.client as typeof Knex.Client).prototype);
        return task.apply(this, args).finally(() => state?.supply.releaseDuring(async () => {}));
      };
    }
  }
}
