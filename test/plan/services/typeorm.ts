import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { withSnowflake } from '@snowlease/typeorm';
import { DataSource } from 'typeorm';
import { linesOf, save, type Application, type Context, type Version } from './service.ts';

const KEY = '@PrimaryGeneratedColumn() id!: number;';
const BEFORE = `// customers\n${KEY}\n// orders\n${KEY}\n@Column({ type: Number }) customer_id!: number;`;

export function typeorm({ database, folder, blocks }: Context): Application {
  const connect = (options) =>
    new DataSource({ type: database.dialect, url: database.url, poolSize: 2, ...options });

  async function open(version: Version) {
    const lines = version === 0 ? BEFORE : version === 2 ? blocks(2, 'ts')[0]! : blocks(4, 'ts')[1]!;
    const source = `
      import { SnowflakeColumn, snowflakeReference } from '@snowlease/typeorm';
      import { Column, Entity, JoinColumn, ManyToOne, PrimaryGeneratedColumn } from 'typeorm';
      @Entity('customers') export class Customer {
        ${linesOf(lines, 'customers')}
        @Column('varchar') name!: string;
      }
      @Entity('orders') export class Order {
        ${linesOf(lines, 'orders')}
        @ManyToOne(() => Customer, { onUpdate: 'CASCADE' }) @JoinColumn({ name: 'customer_id' }) customer!: any;
        @Column('varchar') label!: string;
      }`;
    const { Customer, Order } = await import(save(folder, `entities-${version}.ts`, source));
    const dataSource = connect({ entities: [Customer, Order] });
    if (version === 2 && database.dialect === 'mysql') {
      (await import(save(folder, 'recipe.ts', blocks(2, 'ts')[1]!))).keepInsertIdsExact(dataSource);
    }
    if (version >= 4)
      withSnowflake(dataSource, (await import(save(folder, 'options.ts', blocks(4, 'ts')[0]!))).options);
    return { dataSource: await dataSource.initialize(), Customer, Order };
  }

  return {
    async createSchema() {
      const { dataSource } = await open(0);
      await dataSource.synchronize().finally(() => dataSource.destroy());
    },

    async start(version) {
      const { dataSource, Customer, Order } = await open(version);
      const orderFor = ({ id, name }) => ({ customer_id: id, label: name });
      const addRows = (manager, target, rows) =>
        version === 2 && database.dialect === 'mysql'
          ? manager.save(target, rows)
          : manager.insert(target, rows);
      return {
        signUp: (names) =>
          dataSource.transaction(async (manager) => {
            const customers = names.map((name) => ({ name })) as { id; name }[];
            await (names.length === 1
              ? manager.save(Customer, customers[0]!)
              : addRows(manager, Customer, customers));
            await addRows(manager, Order, customers.map(orderFor));
          }),
        async reorder() {
          const customers = await dataSource.manager.find<{ id; name }>(Customer, {
            order: { id: 'DESC' },
            take: 3,
          });
          return (await dataSource.manager.save(Order, customers.map(orderFor))).length;
        },
        close: () => dataSource.destroy(),
      };
    },

    async migrate(migrations) {
      const modules = await Promise.all(
        readdirSync(migrations).map((name) => import(join(migrations, name))),
      );
      const dataSource = await connect({ migrations: modules.flatMap(Object.values) }).initialize();
      await dataSource.runMigrations().finally(() => dataSource.destroy());
    },

    async drift(version) {
      const { dataSource } = await open(version);
      const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
      await dataSource.destroy();
      return upQueries.map(({ query }) => query);
    },
  };
}
