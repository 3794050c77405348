import { Controller, Get, Module, Param, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { InjectRepository, TypeOrmModule } from '@nestjs/typeorm';
import { SnowflakeColumn, withSnowflake } from '@snowlease/typeorm';
import { DataSource, Entity, type Repository } from 'typeorm';
import { expect, test } from 'vitest';
import { databaseForTest, servers } from '../support/databases.ts';

@Entity('orders')
class Order {
  @SnowflakeColumn() id!: string;
}

@Controller('orders')
class OrdersController {
  constructor(@InjectRepository(Order) private readonly orders: Repository<Order>) {}

  @Post()
  create() {
    return this.orders.save({});
  }

  @Get(':id')
  find(@Param('id') id: string) {
    return this.orders.findOneBy({ id });
  }
}

test.each(servers)(
  'under TypeOrmModule on $name, IDs reach HTTP exactly, and closing releases',
  async (server) => {
    const database = await databaseForTest(server);
    @Module({
      imports: [
        TypeOrmModule.forRootAsync({
          useFactory: () => ({
            type: server.dialect,
            url: database.url,
            autoLoadEntities: true,
            synchronize: true,
          }),
          dataSourceFactory: async (options) => withSnowflake(new DataSource(options!)),
        }),
        TypeOrmModule.forFeature([Order]),
      ],
      controllers: [OrdersController],
    })
    class AppModule {}

    const app = await NestFactory.create(AppModule, { logger: false, abortOnError: false });
    const held = () => database.sql(`SELECT node FROM ${database.workerTable} WHERE holder IS NOT NULL`);
    try {
      await app.listen(0, '127.0.0.1');
      const url = `${await app.getUrl()}/orders`;
      const created = (await (await fetch(url, { method: 'POST' })).json()) as Order;
      expect(await database.sql('SELECT id FROM orders')).toEqual([created]);
      expect(await (await fetch(`${url}/${created.id}`)).json()).toEqual(created);
      expect(await held()).toHaveLength(1);
    } finally {
      await app.close();
    }
    expect(await held()).toEqual([]);
  },
);
