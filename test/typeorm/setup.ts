import type { AdapterOptions } from '@snowlease/core/adapter';
import type { DataSource, DataSourceOptions } from 'typeorm';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { loadStack, type Stack } from '../conformance/fixtures/typeorm-versions.ts';
import { createDatabase, servers, type TestDatabase, type TestServer } from '../support/databases.ts';

export const stacks = [await loadStack('typeorm'), await loadStack('typeorm-0.3')];

export type Target = Stack & { server: TestServer; title: string };

/** Each version of TypeORM on each server. For `describe.each(targets)('$title', …)`. */
export const targets: Target[] = stacks.flatMap((stack) =>
  servers.map((server) => ({ ...stack, server, title: `TypeORM ${stack.version} on ${server.name}` })),
);

/** Without PGlite, which is slow to start and differs from PostgreSQL only in having one session. */
export const realTargets = targets.filter(({ server }) => server.name !== 'pglite');

type Settings = Record<string, unknown>;

/** A database for the enclosing `describe`, with the entities' tables in it. */
export class Bench {
  database!: TestDatabase;
  dataSource!: DataSource;
  /** What the data sources sent. */
  readonly statements: string[] = [];
  readonly #target: Target;
  readonly #entities: unknown[];

  constructor(target: Target, entities: unknown[], options?: AdapterOptions) {
    this.#target = target;
    this.#entities = entities;
    beforeAll(async () => {
      this.database = await createDatabase(target.server);
      this.dataSource = await this.create({ synchronize: true }, options).initialize();
    });
    afterAll(async () => {
      await this.dataSource?.destroy();
      await this.database.drop();
    });
  }

  get manager() {
    return this.dataSource.manager;
  }

  settings(settings: Settings = {}) {
    const { typeorm, server } = this.#target;
    const logger = new typeorm.AdvancedConsoleLogger(false);
    logger.logQuery = (sql) => void this.statements.push(sql);
    const type = server.name === 'pglite' ? 'postgres' : server.name;
    return {
      type,
      url: this.database.url,
      entities: this.#entities,
      logger,
      ...settings,
    } as DataSourceOptions;
  }

  create(settings?: Settings, options?: AdapterOptions) {
    const { typeorm, adapter } = this.#target;
    return adapter.withSnowflake(new typeorm.DataSource(this.settings(settings)), options);
  }

  /** A further data source, which is destroyed when the test ends. */
  async open(settings?: Settings, options?: AdapterOptions) {
    const dataSource = await this.create(settings, options).initialize();
    onTestFinished(() => (dataSource.isInitialized ? dataSource.destroy() : undefined));
    return dataSource;
  }

  /** One column of a query's rows, read past the ORM. */
  async column(sql: string) {
    return (await this.database.sql(sql)).map((row) => Object.values(row)[0]);
  }

  async statementsOf(work: () => Promise<unknown>) {
    this.statements.length = 0;
    await work();
    return [...this.statements];
  }
}

/** Matches an ID made in these years, and so not a small number or a rounded one in exponent form. */
export const NEW_ID = /^[1-9]\d{14,18}$/;

/** Passes a value that the entity's types would refuse. */
export const untyped = (value: unknown) => value as never;
