// A shop, set up as docs/applications.md says.
import {
  Body,
  Controller,
  Get,
  Module,
  NotFoundException,
  Param,
  Post,
  Query,
  ValidationPipe,
} from '@nestjs/common';
import { APP_PIPE } from '@nestjs/core';
import { HealthCheck, HealthCheckService, TerminusModule } from '@nestjs/terminus';
import { InjectRepository, TypeOrmModule } from '@nestjs/typeorm';
import type { Snowflake } from '@snowlease/core';
import { InjectIds, ParseIdPipe, SnowleaseHealthIndicator, SnowleaseModule } from '@snowlease/nestjs';
import { IsSnowflakeId } from '@snowlease/nestjs/class-validator';
import { ApiIdProperty } from '@snowlease/nestjs/swagger';
import { idsOf, SnowflakeColumn, snowflakeReference, withSnowflake } from '@snowlease/typeorm';
import { IsOptional } from 'class-validator';
import { Column, DataSource, Entity, Repository } from 'typeorm';

@Entity()
export class Order {
  @SnowflakeColumn() id: string;
  @Column(snowflakeReference()) customerId: string;
}

export class CreateOrderDto {
  @ApiIdProperty() @IsSnowflakeId() customerId: string;

  @ApiIdProperty({ isArray: true, required: false })
  @IsOptional()
  @IsSnowflakeId({ each: true })
  productIds?: string[];
}

@Controller()
class ShopController {
  constructor(
    @InjectRepository(Order) private readonly orders: Repository<Order>,
    @InjectIds() private readonly ids: Snowflake,
    private readonly health: HealthCheckService,
    private readonly indicator: SnowleaseHealthIndicator,
  ) {}

  @Post('orders')
  create(@Body() order: CreateOrderDto) {
    return this.orders.save(order);
  }

  @Get('orders/:id')
  async find(@Param('id', ParseIdPipe) id: string) {
    const order = await this.orders.findOneBy({ id });
    if (order?.id !== id) throw new NotFoundException();
    return order;
  }

  @Get('cursor')
  cursor(@Query('after', new ParseIdPipe({ optional: true })) after?: string) {
    return { after };
  }

  /** With no pipe, so that a bad ID reaches the adapter. */
  @Get('customers/:id/orders')
  ofCustomer(@Param('id') customerId: string) {
    return this.orders.findBy({ customerId });
  }

  @Post('ids')
  reserve() {
    return { id: String(this.ids.next()) };
  }

  @Get('ready')
  @HealthCheck()
  ready() {
    return this.health.check([() => this.indicator.check('ids')]);
  }
}

@Module({
  imports: [
    TypeOrmModule.forRootAsync({
      useFactory: () => ({
        type: 'better-sqlite3',
        database: process.env.DATABASE ?? ':memory:',
        entities: [Order],
        synchronize: true,
      }),
      dataSourceFactory: async (options) => withSnowflake(new DataSource(options!)),
    }),
    TypeOrmModule.forFeature([Order]),
    SnowleaseModule.forRootAsync({ inject: [DataSource], useFactory: idsOf }),
    TerminusModule,
  ],
  controllers: [ShopController],
  providers: [
    {
      provide: APP_PIPE,
      useValue: new ValidationPipe({ transform: true, transformOptions: { enableImplicitConversion: true } }),
    },
  ],
})
export class AppModule {}
