import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';

const EXAMPLE = '319807291392151557';

/**
 * Describes an ID in OpenAPI, as a string. It has no `format: int64`, for which some generators of clients make a number.
 *
 * @example
 * class OrderDto {
 *   @ApiIdProperty() id!: string;
 *   @ApiIdProperty({ isArray: true, required: false }) productIds?: string[];
 * }
 */
export function ApiIdProperty(options: ApiPropertyOptions = {}): PropertyDecorator {
  const example = options.isArray ? [EXAMPLE] : EXAMPLE;
  return ApiProperty({ type: String, pattern: '^[0-9]{1,19}$', example, ...options });
}
