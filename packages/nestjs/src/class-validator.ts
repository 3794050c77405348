import { applyDecorators } from '@nestjs/common';
import { idSchema, isId, parseId, type IdDefinition } from '@snowlease/core';
import { Transform } from 'class-transformer';
import { ValidateBy, type ValidationArguments, type ValidationOptions } from 'class-validator';
import { requireDefinition } from './definition.js';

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

/**
 * Checks that a DTO's property is a public ID. Under `ValidationPipe({ transform: true })` it also becomes the digits.
 *
 * @example
 * class RefundDto {
 *   @IsPublicId(defineId('ord')) orderId!: Id<'ord'>;
 * }
 */
export function IsPublicId<Prefix extends string>(
  definition: IdDefinition<Prefix>,
  { each = false, ...options }: ValidationOptions = {},
): PropertyDecorator {
  requireDefinition('IsPublicId', definition);
  const textsIn = (value: unknown): unknown[] => (each && Array.isArray(value) ? value : [value]);
  const faultIn = (value: unknown) =>
    textsIn(value)
      .map((text) => definition['~standard'].validate(text).issues?.[0].message)
      .find(Boolean);

  // The validator itself decodes. If a transform did so first, it could not tell those digits from a client's.
  const decoded = new WeakMap<object, { text: unknown; digits: unknown }>();
  /** What the client sent, if this property of the object has been decoded already. */
  const sentAs = (object: object, property: string) => {
    const earlier = decoded.get(object);
    return earlier?.digits === Reflect.get(object, property) ? earlier?.text : undefined;
  };

  const validate = (value: unknown, { object, property }: ValidationArguments) => {
    const text = sentAs(object, property) ?? value;
    if (faultIn(text)) return false;
    const digits = Array.isArray(text) ? text.map(definition.decode) : definition.decode(text);
    decoded.set(object, { text, digits });
    return Reflect.set(object, property, digits);
  };
  const defaultMessage = ({ value }: ValidationArguments) => `$property: ${faultIn(value)}`;

  return applyDecorators(
    // A second ValidationPipe copies the first one's DTO, and must see what the client sent.
    Transform(({ obj, key, value }): unknown => sentAs(obj as object, key) ?? value, { toClassOnly: true }),
    ValidateBy({ name: 'isPublicId', validator: { validate, defaultMessage } }, options),
  );
}
