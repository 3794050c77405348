import { idsOf, snowflakeColumn, snowflakeReference, withSnowflake } from '@snowlease/typeorm';
import {
  DataSource,
  EntitySchema,
  type EntityManager,
  type EntitySchemaColumnOptions,
  type ObjectLiteral,
} from 'typeorm';
import { isMysql } from '../adapters/app.ts';
import { keyMaker, keysOf, prefixOf, type Insert, type OpenKeyedApp } from './app.ts';

export const open: OpenKeyedApp = async (url, kind) => {
  const uuid: EntitySchemaColumnOptions = isMysql(url) ? { type: 'binary', length: 16 } : { type: 'uuid' };
  const columns: Record<string, () => Record<'id' | 'customer_id', EntitySchemaColumnOptions>> = {
    snowflake: () => ({ id: snowflakeColumn(), customer_id: snowflakeReference() }),
    auto: () => ({
      id: { type: 'bigint', primary: true, generated: 'increment' },
      customer_id: { type: 'bigint' },
    }),
    uuid: () => ({ id: { ...uuid, primary: true }, customer_id: uuid }),
  };
  const entity = (name: string, keys: Record<string, EntitySchemaColumnOptions>) =>
    new EntitySchema<ObjectLiteral>({
      name,
      tableName: `${prefixOf(url, kind)}_${name}`,
      columns: { ...keys, label: { type: 'varchar' } },
    });
  const entities = [entity('customers', { id: columns[kind]!().id }), entity('orders', columns[kind]!())];
  const dataSource = new DataSource({ type: isMysql(url) ? 'mysql' : 'postgres', url, entities });
  await (kind === 'snowflake' ? withSnowflake(dataSource) : dataSource).initialize();

  // Not save(): on MySQL it sends a statement for each row, and given a key it first selects that row.
  const insertOn =
    (manager: EntityManager): Insert =>
    async (table, rows) =>
      keysOf((await manager.insert(table, rows as ObjectLiteral[])).identifiers);
  return {
    newKeys: await keyMaker(url, kind, () => idsOf(dataSource)),
    insert: insertOn(dataSource.manager),
    transaction: (work) => dataSource.transaction((manager) => work(insertOn(manager))),
    close: () => dataSource.destroy(),
  };
};
