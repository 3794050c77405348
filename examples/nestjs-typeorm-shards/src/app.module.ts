import { Module, StandardSchemaValidationPipe } from '@nestjs/common';
import { APP_PIPE } from '@nestjs/core';
import { Shards } from './database/shards.js';
import { databaseUrls } from './database/urls.js';
import { OrdersController } from './orders/orders.controller.js';
import { OrdersService } from './orders/orders.service.js';

@Module({
  controllers: [OrdersController],
  providers: [
    OrdersService,
    { provide: Shards, useFactory: async () => Shards.open(await databaseUrls()) },
    { provide: APP_PIPE, useValue: new StandardSchemaValidationPipe() },
  ],
})
export class AppModule {}
