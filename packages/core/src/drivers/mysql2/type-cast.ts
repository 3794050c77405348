import { isRounded, numberIfSafe, quoteLongIntegers } from '../integers.js';

export type TypeCast = (field: Field, next: () => unknown) => unknown;

interface Field {
  readonly type: string;
  readonly extendedFormat?: string;
  string(encoding?: string): string | null;
  buffer(): Buffer | null;
  /** Ours. mysql2 passes one object for all of a column's values. */
  replay?: Field;
}

interface Wanted {
  /** Whether small BIGINTs are strings too. */
  readonly wantsStrings: boolean;
  /** Undefined if JSON is to stay text. */
  readonly isIdName: ((name: string) => boolean) | undefined;
}

/** The ORM's or the application's own `typeCast`, if there is one, still decides every value that it does not round. */
export function losslessCast(own: TypeCast | undefined, { wantsStrings, isIdName }: Wanted): TypeCast {
  const cast: TypeCast = own ?? ((_, next) => next());
  // A value can be read only once. So it is read here, and `cast` is given a field that repeats it.
  let text: string | null = null;
  const replay = (field: Field): Field =>
    (field.replay ??= {
      ...field,
      string: () => text,
      buffer: () => (text === null ? null : Buffer.from(text)),
    });
  const asInteger = () => (wantsStrings ? text : numberIfSafe(text));
  const asJson = (): unknown => (text === null ? null : JSON.parse(text));

  return (field, next) => {
    if (field.type === 'LONGLONG') {
      text = field.string('latin1');
      const value = cast(replay(field), asInteger);
      return isRounded(value) ? text : value;
    }
    if (!isIdName || (field.type !== 'JSON' && field.extendedFormat !== 'json')) return cast(field, next);
    const stored = field.string('utf8');
    text = stored && quoteLongIntegers(stored, isIdName);
    const value = cast(replay(field), asJson);
    // The quotes are only for parsing.
    return value === text ? stored : value;
  };
}
