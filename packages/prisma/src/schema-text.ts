import { SnowleaseError } from '@snowlease/core';

/** A field as the schema declares it. */
export interface Declaration {
  readonly name: string;
  readonly type: string;
  readonly modifier: string | undefined;
  /** With each string replaced by a number, the same for the same text. */
  readonly attributes: string;
  readonly marked: boolean;
}

const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|\/\/.*|\/\*[^]*?\*\//g;
// Anywhere in a documentation comment, or as the whole of a plain one.
const MARKING_COMMENT = /^\/(?:\/\/|\*\*)(?:[^]*\s)?@snowflake\b|^\/\/\s*@snowflake\s*$/i;
// Stands in for such a comment. Prisma's grammar has no use for this character.
const MARK = '#';
const BLOCK_START = /^(\w+)\s+(\S+)\s*\{$/;
const FIELD = /^([^\s@]+)\s+([^\s?[]+)(\?|\[\])?(.*)$/;

/** The fields of each model and view. Prisma has validated the text, but keeps no comments in its own model. */
export function readDeclarations(schema: string): Map<string, Declaration[]> {
  const models = new Map<string, Declaration[]>();
  let fields: Declaration[] | undefined;
  let marked = false;

  for (const text of simplify(schema).split('\n')) {
    marked ||= text.includes(MARK);
    const line = text.replaceAll(MARK, '').trim();
    if (line === '') continue;

    const [, kind, block = ''] = BLOCK_START.exec(line) ?? [];
    const [, name, type = '', modifier, attributes = ''] = (fields && FIELD.exec(line)) ?? [];
    if (marked && (name === undefined || type !== 'BigInt')) {
      throw new SnowleaseError(
        'INVALID_OPTION',
        `The mark /// @snowflake belongs on a BigInt field, but is on "${line.split(/\s+/, 2).join(' ')}".`,
      );
    }
    if (kind === 'model' || kind === 'view') models.set(block, (fields = []));
    else if (line === '}') fields = undefined;
    else if (name !== undefined && !/@ignore\b/.test(attributes)) {
      fields?.push({ name, type, modifier, attributes, marked });
    }
    marked = false;
  }
  return models;
}

/** The number of each line on which a mark begins. */
export function markedLines(schema: string): number[] {
  return [...schema.matchAll(STRING_OR_COMMENT)]
    .filter(([token]) => MARKING_COMMENT.test(token))
    .map(({ index }) => schema.slice(0, index).split('\n').length);
}

/** Leaves one declaration on each line, and no string or comment that could be mistaken for one. */
function simplify(schema: string): string {
  const strings = new Map<string, number>();
  return schema
    .replace(STRING_OR_COMMENT, (token) => {
      if (!token.startsWith('"')) return MARKING_COMMENT.test(token) ? MARK : ' ';
      if (!strings.has(token)) strings.set(token, strings.size);
      return `"${strings.get(token)}"`;
    })
    .replace(/\((?:[^()]|\([^()]*\))*\)/g, (list) => list.replace(/\s+/g, ' '));
}
