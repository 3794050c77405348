import { BadRequestException, type PipeTransform } from '@nestjs/common';
import type { Id, IdDefinition } from '@snowlease/core';
import { refuseUnknownOptions } from '@snowlease/core/adapter/internal';
import { requireDefinition } from './definition.js';

/**
 * Turns a public ID into its digits. Anything else, bare digits included, is answered with 400.
 *
 * @example
 * new ParsePublicIdPipe(defineId('ord')).transform('ord_000000000001a'); // '42'
 */
export class ParsePublicIdPipe<Prefix extends string> implements PipeTransform<
  unknown,
  Id<Prefix> | undefined
> {
  readonly #definition: IdDefinition<Prefix>;
  readonly #isOptional: boolean;

  /** With `optional`, a missing value is passed on as undefined. */
  constructor(definition: IdDefinition<Prefix>, options: { optional?: boolean } = {}) {
    requireDefinition('ParsePublicIdPipe', definition);
    refuseUnknownOptions(options, ['optional']);
    this.#definition = definition;
    this.#isOptional = options.optional ?? false;
  }

  transform(value: unknown): Id<Prefix> | undefined {
    if (value == null && this.#isOptional) return undefined;
    const outcome = this.#definition['~standard'].validate(value);
    if (outcome.issues) throw new BadRequestException(outcome.issues[0].message);
    return outcome.value;
  }
}
