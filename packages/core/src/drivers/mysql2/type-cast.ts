import { isRounded, numberIfSafe, quoteLongIntegers } from '../integers.js';
import type { ReadPolicy } from '../results.js';

export type TypeCast = (field: Field, next: () => unknown) => unknown;

interface Field {
  readonly type: string;
  readonly extendedFormat?: string;
  string(encoding?: string): string | null;
  buffer(): Buffer | null;
  /** Ours. mysql2 passes one object for all of a column's values. */
  replay?: Field;
}

/** How the ORM or the application has set mysql2 to read. */
export interface Asked extends Pick<ReadPolicy, 'isIdName'> {
  readonly own: TypeCast | undefined;
  /** Whether small BIGINTs are strings too. */
  readonly wantsStrings: boolean;
}

/** Their `own` function, if there is one, still decides every value that it does not round. */
export function losslessCast({ own, wantsStrings, isIdName }: Asked, parsesJson: boolean): TypeCast {
  const cast: TypeCast = own ?? ((_, next) => next());
  // A value can be read only once. So it is read here, and `cast` is given a field that repeats it.
  let text: string | null = null;
  const readers = { string: () => text, buffer: () => (text === null ? null : Buffer.from(text)) };
  const replay = (field: Field): Field => (field.replay ??= { ...field, ...readers });
  const asInteger = () => (wantsStrings ? text : numberIfSafe(text));
  const asJson = (): unknown => (text === null ? null : JSON.parse(text));

  return (field, next) => {
    if (field.type === 'LONGLONG') {
      text = field.string('latin1');
      const value = cast(replay(field), asInteger);
      return isRounded(value) ? text : value;
    }
    if (!parsesJson || (field.type !== 'JSON' && field.extendedFormat !== 'json')) return cast(field, next);
    // `string('utf8')` would draw a warning from mysql2 3.0.
    const stored = field.buffer()?.toString() ?? null;
    text = stored && quoteLongIntegers(stored, isIdName);
    const value = cast(replay(field), asJson);
    // The quotes are only for parsing.
    return value === text ? stored : value;
  };
}
