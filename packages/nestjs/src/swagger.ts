import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import type { IdDefinition } from '@snowlease/core';
import { requireDefinition } from './definition.js';

const EXAMPLE = '319807291392151557';
/** Made up, so that the document does not depend on a key, and shows no genuine ID. */
const SEALED_EXAMPLE = '3v8kq1zt6m0xw9c4hb7ne2rj5d';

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

/**
 * Describes a public ID in OpenAPI.
 *
 * @example
 * class OrderDto {
 *   @ApiPublicIdProperty(defineId('ord')) id!: string;
 * }
 */
export function ApiPublicIdProperty<Prefix extends string>(
  definition: IdDefinition<Prefix>,
  options: ApiPropertyOptions = {},
): PropertyDecorator {
  requireDefinition('ApiPublicIdProperty', definition);
  const { prefix, sealed, encode, jsonSchema } = definition;
  const text = sealed ? `${prefix}_${SEALED_EXAMPLE}` : encode(EXAMPLE);
  return ApiIdProperty({ pattern: jsonSchema.pattern, example: options.isArray ? [text] : text, ...options });
}
