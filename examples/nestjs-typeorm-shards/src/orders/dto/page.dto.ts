import { IsPublicId } from '@snowlease/nestjs/class-validator';
import { Type } from 'class-transformer';
import { IsInt, IsOptional, Max, Min } from 'class-validator';
import { orderId, type OrderId } from '../../ids';

export class PageDto {
  @IsOptional()
  @IsPublicId(orderId)
  before?: OrderId;

  @Type(() => Number)
  @IsInt()
  @Min(1)
  @Max(100)
  limit = 20;
}
