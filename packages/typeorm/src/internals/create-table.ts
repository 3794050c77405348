import { intercept } from '@snowlease/core/adapter/internal';
import type { DataSource, EntityMetadata, Table } from 'typeorm';
import { isFilled } from '../model.js';
import type { SchemaBuilder } from './members.js';

/** Adds `CHECK (id > 0)` to each CREATE TABLE of `synchronize` and `migration:generate`, which on MySQL omit checks. */
export function checkKeysOfNewTables(builder: SchemaBuilder, dataSource: DataSource): void {
  intercept(builder, 'createNewTables', (createNewTables) => () => {
    intercept(builder.queryRunner, 'createTableSql', (createTableSql) => (table, ...others) => {
      const statement = createTableSql(table, ...others);
      statement.query = statement.query.replace(') ENGINE=', (end) => checksOf(dataSource, table) + end);
      return statement;
    });
    return createNewTables();
  });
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
