import { applyDecorators } from '@nestjs/common';
import { idSchema, isId, parseId } from '@snowlease/core';
import { Transform } from 'class-transformer';
import { ValidateBy, type ValidationArguments, type ValidationOptions } from 'class-validator';

/**
 * Checks that a DTO's property is an ID. Under `ValidationPipe({ transform: true })` it also becomes plain digits.
 *
 * @example
 * class CreateOrderDto {
 *   @IsSnowflakeId() customerId!: string;
 *   @IsSnowflakeId({ each: true }) productIds!: string[];
 * }
 */
export function IsSnowflakeId(options?: ValidationOptions): PropertyDecorator {
  const defaultMessage = ({ value }: ValidationArguments) => {
    const values: unknown[] = options?.each && Array.isArray(value) ? value : [value];
    const { issues } = idSchema['~standard'].validate(values.find((each) => !isId(each)));
    return `$property: ${issues![0]!.message}`;
  };
  return applyDecorators(
    // From the original, since an implicit conversion would make valid text of a number that has been rounded.
    Transform(({ obj, key }) => plainDigits((obj as Record<string, unknown>)[key]), { toClassOnly: true }),
    ValidateBy({ name: 'isSnowflakeId', validator: { validate: isId, defaultMessage } }, options),
  );
}

function plainDigits(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainDigits);
  return isId(value) ? String(parseId(value)) : value;
}
