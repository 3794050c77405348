// The column type: a BIGINT that is a string in the program. Prisma's commands and its client both need it.
import { CastExpr, type ProjectionExpr } from '@prisma/orm-family-sql/relational-core/ast';
import { CodecImpl, type DataTypeValue } from '@prisma/orm-framework/components/codec';
import { PostgresCodecDescriptor } from '@prisma/orm-target-postgres/target/codec-descriptor';
import { pgInt8 } from '@prisma/orm-target-postgres/target/data-types';
import { idTextFor } from '@snowlease/core/adapter/internal';

// An application's contract.json and its migrations store these two names.
export const ID_CODEC = 'snowlease/id@1';
export const ID_GENERATOR = 'snowflake';

// Not `numeric`, which would offer a sum and an average.
const TRAITS = ['equality', 'order'] as const;

/** The emitted contract.d.ts imports this. */
export type CodecTypes = {
  readonly [ID_CODEC]: {
    readonly input: string;
    readonly output: string;
    readonly json: string;
    readonly traits: (typeof TRAITS)[number];
  };
};

class IdCodec extends CodecImpl<typeof ID_CODEC, typeof TRAITS, string, string> {
  async toWire(value: string) {
    return idTextFor('an ID', value);
  }

  /** Prisma sets pg's parsers aside, and passes on the server's text. */
  async fromWire(digits: string) {
    return digits;
  }

  toDataTypeValue(value: string) {
    return this.dataTypeValueOf(idTextFor('an ID', value));
  }

  fromDataTypeValue({ value }: DataTypeValue<string>) {
    return value;
  }
}

class IdDescriptor extends PostgresCodecDescriptor {
  readonly codecId = ID_CODEC;
  readonly dataType = pgInt8.id;
  readonly traits = TRAITS;
  readonly jsonType = 'number';
  readonly paramsSchema = undefined;

  factory() {
    return () => new IdCodec(this, pgInt8);
  }

  /** The server builds an include as JSON, where a number would be rounded. */
  protected jsonProjection(column: ProjectionExpr) {
    return CastExpr.as(column, 'text');
  }
}

export const codecs = [new IdDescriptor()];

/** What the extension's two descriptors have in common. */
export const EXTENSION = {
  kind: 'extension',
  id: 'snowlease',
  version: '1.0.0',
  familyId: 'sql',
  targetId: 'postgres',
  types: {
    codecTypes: {
      codecDescriptors: codecs,
      import: { package: '@snowlease/prisma/8', named: 'CodecTypes', alias: 'SnowleaseTypes' },
    },
    aggregateDescriptors: ['min', 'max'].map(
      (operation) =>
        ({
          operation,
          input: { kind: 'codec', codecId: ID_CODEC },
          output: { kind: 'self' },
          nullable: true,
        }) as const,
    ),
  },
  create: () => ({ familyId: 'sql', targetId: 'postgres' }) as const,
} as const;
