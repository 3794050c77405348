import { Body, Controller, Get, NotFoundException, Param, Post, Query } from '@nestjs/common';
import { Id, NewOrder, Page } from './orders.schemas.js';
import { OrdersService } from './orders.service.js';

@Controller()
export class OrdersController {
  readonly #orders: OrdersService;

  constructor(orders: OrdersService) {
    this.#orders = orders;
  }

  @Post('orders')
  place(@Body({ schema: NewOrder }) order: NewOrder) {
    return this.#orders.place(order);
  }

  @Get('orders/:id')
  async find(@Param('id', { schema: Id }) id: string) {
    const order = await this.#orders.find(id);
    if (!order) throw new NotFoundException('No order has this ID.');
    return order;
  }

  @Get('customers/:id/orders')
  ofCustomer(@Param('id', { schema: Id }) customerId: string, @Query({ schema: Page }) page: Page) {
    return this.#orders.ofCustomer(customerId, page);
  }
}
