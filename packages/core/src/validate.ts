import { show, SnowleaseError } from './error.js';

export function invalidOption(name: string, expected: string, value: unknown): SnowleaseError {
  return new SnowleaseError('INVALID_OPTION', `${name} must be ${expected}, but is ${show(value)}.`);
}

export function wholeNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw invalidOption(name, `a whole number from ${min} to ${max}`, value);
}

/** A mistyped option, such as `workerID`, must not silently fall back to its default. */
export function refuseUnknownOptions(options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null)
    throw invalidOption('The options', 'an object', options);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new SnowleaseError(
    'INVALID_OPTION',
    `There is no option ${show(unknown)}. The options are: ${known.join(', ')}.`,
  );
}
