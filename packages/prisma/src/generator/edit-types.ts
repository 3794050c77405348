import { ARITHMETIC, copyName, type IdFields } from './id-fields.js';

/** A type alias for an object, from its first line to the line that closes it at the same depth. */
const DECLARATION = /^( *)export type (\S+?)(?:<.*>)? = (?:Prisma\.AtLeast<)?\{\n[^]*?^\1\}.*$/gm;
const FIELD = /^( +)([^\s?:]+)(\??: )(.*(?:bigint|BigInt|Input\b).*)\n/gm;

/** Makes the ID fields of the generated types strings, and keeps count, since a pattern that misses is silent. */
export class TypeEditor {
  /** Each `Type.field` that no file has had yet. */
  readonly pending = new Set<string>();
  readonly #idFields: IdFields;

  constructor(idFields: IdFields) {
    this.#idFields = idFields;
    for (const [type, fields] of [...idFields.byType, ...idFields.byOperandType]) {
      for (const field of fields) this.pending.add(`${type}.${field}`);
    }
  }

  edit(text: string): string {
    const { byType, byOperandType } = this.#idFields;
    return text.replace(DECLARATION, (declaration, _, type: string) => {
      if (!byOperandType.has(type))
        return byType.has(type) ? this.#editFields(type, declaration) : declaration;
      const copy = this.#editFields(type, declaration.replace(type, copyName(type)), ARITHMETIC);
      return `${declaration}\n\n${copy}`;
    });
  }

  #editFields(type: string, declaration: string, dropped?: ReadonlySet<string>): string {
    return declaration.replace(FIELD, (line, indent: string, name: string, colon: string, before: string) => {
      const after = before
        .replace(/\bbigint(\[\])?(?: \| number\1)?/g, 'string$1')
        .replace(/[\p{L}\d_]+/gu, (word) => (this.#idFields.byOperandType.has(word) ? copyName(word) : word));
      // What still takes a number is in a form that this does not know, so it stays pending.
      if (after === before || /\bnumber\b/.test(after) || !this.pending.delete(`${type}.${name}`))
        return line;
      return dropped?.has(name) ? '' : `${indent}${name}${colon}${after}\n`;
    });
  }
}
