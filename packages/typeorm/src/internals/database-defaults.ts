import {
  DatabaseDefault,
  intercept,
  type AdapterDialect,
  type AdapterOptions,
} from '@snowlease/core/adapter';
import type { DataSource, Table } from 'typeorm';
import { databaseMintsOf } from '../model.js';

interface SchemaBuilder {
  queryRunner: {
    loadedTables: Table[];
    query(sql: string): Promise<Record<string, unknown>[]>;
    executeQueries(up: { query: string }[], down: { query: string }[]): Promise<void>;
  };
  entityToSyncMetadatas: DataSource['entityMetadatas'];
  executeSchemaSyncOperationsInProperOrder(): Promise<void>;
}

/** Makes `synchronize` and `migration:generate` give each `databaseMints` column its default or trigger, and keep it. */
export function keepDatabaseDefaults(
  dataSource: DataSource,
  dialect: AdapterDialect,
  options: AdapterOptions,
): void {
  intercept(dataSource.driver, 'createSchemaBuilder', (create) => () => {
    const builder = create() as ReturnType<typeof create> & SchemaBuilder;
    intercept(builder, 'executeSchemaSyncOperationsInProperOrder', (synchronize) => async () => {
      const { queryRunner: runner, entityToSyncMetadatas: entities } = builder;
      const columns = entities.flatMap((entity) => entity.columns.filter(databaseMintsOf));
      const [up, down]: [string[], string[]] = [[], []];
      try {
        for (const column of columns) {
          const { schema, database, tableName: table } = column.entityMetadata;
          const otherDatabase = database === dataSource.driver.database ? undefined : database;
          const name = {
            schema: dialect.name === 'postgres' ? schema : otherDatabase,
            table,
            column: column.databaseName,
          };
          const wanted = new DatabaseDefault(dialect.name, name, databaseMintsOf(column)!, options);
          const change = await wanted.change((sql) => runner.query(sql));
          up.push(...change.up);
          down.push(...change.down);
          if (change.default === undefined) continue;
          column.default = () => change.default!;
          // TypeORM lowers the case of the model's default alone before it compares, and a leaseSchema may have capitals.
          for (const stored of runner.loadedTables.flatMap((each) => each.columns)) {
            if (stored.default === change.default) stored.default = change.default.toLowerCase();
          }
        }
        await synchronize();
      } finally {
        // TypeORM reads a column that has a default back after every insert.
        for (const column of columns) column.default = undefined;
      }
      await runner.executeQueries(
        up.map((query) => ({ query })),
        down.map((query) => ({ query })),
      );
    });
    return builder;
  });
}
