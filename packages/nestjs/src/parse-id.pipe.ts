import { BadRequestException, type PipeTransform } from '@nestjs/common';
import { idSchema } from '@snowlease/core';
import { refuseUnknownOptions } from '@snowlease/core/adapter/internal';

/**
 * Gives an ID as plain digits, so that it equals a stored one under `===`. Anything else is answered with 400.
 *
 * @example
 * new ParseIdPipe({ optional: true }).transform(' 42 '); // '42'
 */
export class ParseIdPipe implements PipeTransform<unknown, string | undefined> {
  readonly #isOptional: boolean;

  /** With `optional`, a missing value is passed on as undefined. */
  constructor(options: { optional?: boolean } = {}) {
    refuseUnknownOptions(options, ['optional']);
    this.#isOptional = options.optional ?? false;
  }

  transform(value: unknown): string | undefined {
    if (value == null && this.#isOptional) return undefined;
    const outcome = idSchema['~standard'].validate(value);
    if (outcome.issues) throw new BadRequestException(outcome.issues[0]!.message);
    return outcome.value;
  }
}
