import { Body, Controller, Get, NotFoundException, Param, Post, Query } from '@nestjs/common';
import { ParseIdPipe } from '@snowlease/nestjs';
import { CreateOrderDto } from './dto/create-order.dto';
import { PageDto } from './dto/page.dto';
import { OrdersService } from './orders.service';

@Controller()
export class OrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Post('orders')
  place(@Body() order: CreateOrderDto) {
    return this.orders.place(order);
  }

  @Get('orders')
  ofEveryone(@Query() page: PageDto) {
    return this.orders.ofEveryone(page);
  }

  @Get('orders/:id')
  async find(@Param('id', ParseIdPipe) id: string) {
    const order = await this.orders.find(id);
    if (!order) throw new NotFoundException('No order has this ID.');
    return order;
  }

  @Get('customers/:id/orders')
  ofCustomer(@Param('id', ParseIdPipe) customerId: string, @Query() page: PageDto) {
    return this.orders.ofCustomer(customerId, page);
  }
}
