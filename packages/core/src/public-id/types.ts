/** The digits of one kind of ID, such as `Id<'ord'>`. The brand exists only in types: the value is a string. */
export type Id<Prefix extends string> = string & { readonly __idPrefix: Prefix };

/** The branded type of a definition, as in `type OrderId = IdOf<typeof orderId>`. */
export type IdOf<Definition extends { readonly prefix: string }> = Id<Definition['prefix']>;

/** Any ID, except one that is branded as another kind. */
type IdInputFor<Prefix extends string> = (string & { readonly __idPrefix?: Prefix }) | bigint | number;

export type Outcome<Prefix extends string> =
  | { readonly value: Id<Prefix>; readonly issues?: undefined }
  | { readonly issues: readonly [{ readonly message: string }] };

type TextSchema = { type: 'string'; pattern: string };

export interface SealOptions {
  /** Each is 32 bytes in base64. The first seals, and any opens. An undefined one, as from an unset variable, is refused. */
  keys: readonly (string | undefined)[] | undefined;
}

/** One kind of public ID. Its functions work apart from it, as in `ids.map(orderId.encode)`. */
export interface IdDefinition<Prefix extends string = string> {
  readonly prefix: Prefix;
  readonly sealed: boolean;
  /** The public text of an ID. */
  encode(this: void, id: IdInputFor<Prefix>): `${Prefix}_${string}`;
  /** The digits of a public text. Letter case and surrounding white space are ignored. Throws `INVALID_ID`. */
  decode(this: void, text: unknown): Id<Prefix>;
  // Valibot takes the input type of a step from its last overload, and refuses `unknown` after `string()`.
  decode(this: void, text: string): Id<Prefix>;
  /** Whether `decode` would accept the value. */
  is(this: void, text: unknown): boolean;
  is(this: void, text: string): boolean;
  /** Gives the branded type to an ID that has none, such as one from a source. It does not read public texts. */
  brand(this: void, id: IdInputFor<Prefix>): Id<Prefix>;
  /** The shape of the public text. Only `decode` can tell whether a sealed one is genuine. */
  readonly jsonSchema: TextSchema;
  /** Version 1 of Standard Schema and of Standard JSON Schema, from the public text to the digits. */
  readonly '~standard': {
    readonly version: 1;
    readonly vendor: 'snowlease';
    readonly types?: { readonly input: string; readonly output: Id<Prefix> };
    readonly validate: (text: unknown) => Outcome<Prefix>;
    readonly jsonSchema: { readonly input: () => TextSchema; readonly output: () => TextSchema };
  };
}
