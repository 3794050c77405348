import { DatabaseDefault, intercept, type AdapterState } from '@snowlease/core/adapter/internal';
import { databaseMintsOf, type Column } from '../model.js';
import { dataSourceOf, type SchemaBuilder } from './members.js';

/** Makes `synchronize` and `migration:generate` give each `databaseMints` column its default or trigger, and keep it. */
export function keepDatabaseDefaults(builder: SchemaBuilder, { dialect, options }: AdapterState): void {
  intercept(builder, 'executeSchemaSyncOperationsInProperOrder', (synchronize) => async () => {
    const { queryRunner: runner, entityToSyncMetadatas: entities } = builder;
    const columns = entities.flatMap((entity) => entity.columns.filter(databaseMintsOf));
    const [up, down]: [{ query: string }[], { query: string }[]] = [[], []];
    try {
      for (const column of columns) {
        const mints = databaseMintsOf(column) ?? true;
        const wanted = new DatabaseDefault(dialect.name, storedNameOf(column), mints, options);
        const { default: expression, ...change } = await wanted.change((sql) => runner.query(sql));
        up.push(...change.up.map((query) => ({ query })));
        down.push(...change.down.map((query) => ({ query })));
        // A moved key may keep AUTO_INCREMENT beside its trigger, and TypeORM would drop the column to take that off.
        const own = runner.loadedTables.find((each) => each.name === column.entityMetadata.tablePath);
        const key = dialect.name === 'mysql' && own?.findColumnByName(column.databaseName);
        if (key) Object.assign(key, { isGenerated: false, generationStrategy: undefined });
        if (expression === undefined) continue;
        column.default = () => expression;
        // TypeORM lowers the case of the model's default alone before it compares, and a leaseSchema may have capitals.
        for (const stored of runner.loadedTables.flatMap((each) => each.columns)) {
          if (stored.default === expression) stored.default = expression.toLowerCase();
        }
      }
      await synchronize();
    } finally {
      // TypeORM reads a column that has a default back after every insert.
      for (const column of columns) column.default = undefined;
    }
    await runner.executeQueries(up, down);
  });
}

/** A table's path starts with its schema, or on MySQL its database. The connection's own database is left unnamed. */
function storedNameOf({ entityMetadata: entity, databaseName: column }: Column) {
  const qualifier = entity.tablePath.slice(0, -entity.tableName.length - 1);
  const isOwnDatabase = qualifier === entity.database && qualifier === dataSourceOf(entity).driver.database;
  return { schema: qualifier && !isOwnDatabase ? qualifier : undefined, table: entity.tableName, column };
}
