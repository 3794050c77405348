import { describe, expect, test } from 'vitest';
import { readModels } from '../../packages/prisma/dist/schema.js';
import { errorWith } from '../support/ids.ts';

function read(schema: string) {
  const models = [...readModels(schema).values()];
  return {
    filled: models.flatMap((model) => model.generated.map((field) => field.label)),
    ids: models.flatMap((model) => [...model.fields.values()].filter((f) => f.holdsIds).map((f) => f.label)),
  };
}

const KEY = 'id BigInt @id @default(dbgenerated())';
const model = (...lines: string[]) => ['model M {', ...lines, '}'].join('\n');

describe('a mark', () => {
  test.each([
    ['after the field', model(`${KEY} /// @snowflake`, 'n BigInt')],
    ['above the field, among other comments', model('/// @snowflake', '/// The key.', KEY, 'n BigInt')],
    ['after other words', model(`${KEY} /// The key. @snowflake`)],
    ['with no space, in capitals', model(`${KEY}///@Snowflake`)],
    ['with two slashes', model(`${KEY} // @snowflake`)],
    ['in a block comment', model('/**', ' * @snowflake', ' */', KEY)],
    [
      'with tabs and CRLF',
      model(`\t${KEY.replaceAll(' ', '\t')} /// @snowflake `, '').replaceAll('\n', '\r\n'),
    ],
    ['on a key that was auto-incremented', model('id BigInt @default(autoincrement()) /// @snowflake')],
    ['on a key with no default', model('id BigInt @id /// @snowflake')],
  ])('%s is read', (_, schema) => {
    expect(read(schema)).toEqual({ filled: ['M.id'], ids: ['M.id'] });
  });

  test.each([
    ['in a string', 'n BigInt @map("} /// @snowflake \\" {")'],
    ['in a remark', 'n BigInt // add @snowflake later'],
    ['on a field that is commented out', '// n BigInt /// @snowflake'],
    ['in a block that is commented out', '/*\nn BigInt /// @snowflake\n*/'],
    ['in a longer word', 'n BigInt /// @snowflakes, ops@snowflake.example'],
    ['on an ignored field', 'n BigInt @default(dbgenerated()) @ignore /// @snowflake'],
  ])('%s marks nothing', (_, line) => {
    expect(read(model(line, `${KEY} /// @snowflake`)).ids).toEqual(['M.id']);
  });

  test.each([
    ['id Int', model('id Int @id /// @snowflake')],
    ['id String', model('id String @id /// @snowflake')],
    ['model M', `/// @snowflake\n${model(KEY)}`],
    ['prisma generate', model(KEY)],
  ])('that is misplaced or missing is refused, with "%s"', (text, schema) => {
    expect(() => read(schema)).toThrow(errorWith('INVALID_OPTION', text));
  });
});

test('references and foreign keys hold IDs, through any number of relations, and are never filled', () => {
  const schema = `
    model Leaf {
      tenant Int
      twigId BigInt
      refs   BigInt[] /// @snowflake
      ref    BigInt   /// @snowflake
      twig   Twig     @relation(
        references: [tenant, id],
        fields: [tenant, twigId]
      )
    }
    model Twig {
      tenant Int
      id     BigInt @id
      m      M      @relation(fields: [id], references: [id], map: "fields: [tenant]")
    }
    ${model(`${KEY} /// @snowflake`, 'up BigInt?', 'parent M? @relation("tree", fields: [up], references: [id])')}`;
  expect(read(schema)).toEqual({
    filled: ['M.id'],
    ids: ['Leaf.twigId', 'Leaf.refs', 'Leaf.ref', 'Twig.id', 'M.id', 'M.up'],
  });
});
