import { IsPublicId } from '@snowlease/nestjs/class-validator';
import { Transform, Type } from 'class-transformer';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsInt,
  IsObject,
  Matches,
  Max,
  Min,
  ValidateNested,
} from 'class-validator';
import { customerId, type CustomerId } from '../../ids';

export class CreateItemDto {
  @Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? value.trim() : value))
  @Matches(/^[\w.-]{1,64}$/, { message: 'sku must be 1 to 64 letters, digits, _, . and -' })
  sku!: string;

  @IsInt()
  @Min(1)
  @Max(1_000_000)
  quantity!: number;
}

export class CreateOrderDto {
  @IsPublicId(customerId)
  customerId!: CustomerId;

  @ArrayMinSize(1)
  @ArrayMaxSize(100)
  @IsObject({ each: true })
  @ValidateNested()
  @Type(() => CreateItemDto)
  items!: CreateItemDto[];
}
