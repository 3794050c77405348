import { Module, ValidationPipe } from '@nestjs/common';
import { APP_PIPE } from '@nestjs/core';
import { DatabaseModule } from './database/database.module';
import { OrdersController } from './orders/orders.controller';
import { OrdersService } from './orders/orders.service';

const validation = new ValidationPipe({ transform: true, whitelist: true, forbidNonWhitelisted: true });

@Module({
  imports: [DatabaseModule],
  controllers: [OrdersController],
  providers: [OrdersService, { provide: APP_PIPE, useValue: validation }],
})
export class AppModule {}
