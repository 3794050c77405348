import type { DataSource, EntityMetadata, Table } from 'typeorm';
import { isFilled } from '../model.js';

interface SchemaBuilder {
  queryRunner: { createTableSql(table: Table, ...others: unknown[]): { query: string } };
  createNewTables(): Promise<void>;
}

/** Adds `CHECK (id > 0)` to each CREATE TABLE of `synchronize` and `migration:generate`, which on MySQL omit checks. */
export function checkKeysOfNewTables(dataSource: DataSource): void {
  const { driver } = dataSource;
  const create = driver.createSchemaBuilder.bind(driver);
  driver.createSchemaBuilder = () => {
    const schemaBuilder = create();
    const builder = schemaBuilder as unknown as SchemaBuilder;
    const createNewTables = builder.createNewTables.bind(builder);
    builder.createNewTables = () => {
      const runner = builder.queryRunner;
      const createTableSql = runner.createTableSql.bind(runner);
      runner.createTableSql = (table, ...others) => {
        const statement = createTableSql(table, ...others);
        statement.query = statement.query.replace(') ENGINE=', (end) => checksOf(dataSource, table) + end);
        return statement;
      };
      return createNewTables();
    };
    return schemaBuilder;
  };
}

function checksOf({ driver, entityMetadatas }: DataSource, table: Table): string {
  const pathOf = (target: EntityMetadata | Table) => {
    const { database, tableName } = driver.parseTableName(target);
    return `${database}.${tableName}`;
  };
  const entity = entityMetadatas.find((each) => !each.parentEntityMetadata && pathOf(each) === pathOf(table));
  const filled = entity?.columns.filter(isFilled) ?? [];
  return filled.map(({ databaseName }) => `, CHECK (${driver.escape(databaseName)} > 0)`).join('');
}
