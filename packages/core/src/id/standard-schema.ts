import { SnowleaseError } from '../error.js';
import { parseId, type IdInput } from './parse.js';

type Outcome =
  | { readonly value: string; readonly issues?: undefined }
  | { readonly issues: readonly { message: string }[] };

/** Version 1 of the Standard Schema interface, for IDs. */
export interface IdSchema {
  readonly '~standard': {
    readonly version: 1;
    readonly vendor: 'snowlease';
    readonly types?: { readonly input: IdInput; readonly output: string };
    readonly validate: (value: unknown) => Outcome;
  };
}

/**
 * A validator for any library that takes a Standard Schema. It accepts what `parseId` does, and gives plain digits.
 *
 * @example
 * idSchema['~standard'].validate(' 319807291392151557 '); // { value: '319807291392151557' }
 */
export const idSchema: IdSchema = { '~standard': { version: 1, vendor: 'snowlease', validate } };

function validate(value: unknown): Outcome {
  try {
    return { value: String(parseId(value)) };
  } catch (error) {
    if (error instanceof SnowleaseError) return { issues: [{ message: error.message }] };
    throw error;
  }
}
