import { Body, Controller, Get, NotFoundException, Param, Post, Query } from '@nestjs/common';
import { ParsePublicIdPipe } from '@snowlease/nestjs';
import { customerId, orderId, type CustomerId, type OrderId } from '../ids';
import { CreateOrderDto } from './dto/create-order.dto';
import { toOrderDto, toPageDto } from './dto/order.dto';
import { PageDto } from './dto/page.dto';
import { OrdersService } from './orders.service';

@Controller()
export class OrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Post('orders')
  async place(@Body() order: CreateOrderDto) {
    return toOrderDto(await this.orders.place(order));
  }

  @Get('orders')
  async ofEveryone(@Query() page: PageDto) {
    return toPageDto(await this.orders.ofEveryone(page));
  }

  @Get('orders/:id')
  async find(@Param('id', new ParsePublicIdPipe(orderId)) id: OrderId) {
    const order = await this.orders.find(id);
    if (!order) throw new NotFoundException('No order has this ID.');
    return toOrderDto(order);
  }

  @Get('customers/:id/orders')
  async ofCustomer(@Param('id', new ParsePublicIdPipe(customerId)) id: CustomerId, @Query() page: PageDto) {
    return toPageDto(await this.orders.ofCustomer(id, page));
  }
}
