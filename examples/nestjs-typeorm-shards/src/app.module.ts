import { Module } from '@nestjs/common';
import { APP_PIPE } from '@nestjs/core';
import { DatabaseModule } from './database/database.module';
import { OrdersController } from './orders/orders.controller';
import { OrdersService } from './orders/orders.service';
import { StrictValidationPipe } from './strict-validation.pipe';

@Module({
  imports: [DatabaseModule],
  controllers: [OrdersController],
  providers: [OrdersService, { provide: APP_PIPE, useValue: new StrictValidationPipe() }],
})
export class AppModule {}
