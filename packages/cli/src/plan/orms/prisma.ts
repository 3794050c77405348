import type { DialectName } from '@snowlease/core/inspect';
import type { Column } from '../../catalog/model.js';
import { nextIdCall } from '../minting.js';
import type { Settings } from '../plan.js';
import { serverSql } from '../script.js';
import { fileTime, modelLines, type Orm } from './orm.js';

interface Provider {
  keyDefault(this: void, settings: Settings): string;
  readonly afterKeys: readonly string[];
  readonly withNoLeaseSchema: string | false;
}

const PROVIDERS: Record<DialectName, Provider> = {
  postgres: {
    keyDefault: (settings) => `dbgenerated(${JSON.stringify(nextIdCall(settings))})`,
    afterKeys: [],
    withNoLeaseSchema: false,
  },
  mysql: {
    keyDefault: () => 'dbgenerated()',
    afterKeys: [
      'Leave no `autoincrement()` on these: Prisma would look for each new row under `insertId`, which is 0 after ' +
        'step 5. **While a key keeps `AUTO_INCREMENT`, Migrate sees it as a difference.** Delete the statements for ' +
        'that column from any migration that you generate.',
    ],
    withNoLeaseSchema:
      "**Migrate offers to drop tables that it does not know, and step 3 puts Snowlease's in this database.** " +
      'First plan again with `--lease-schema snowlease`, which gives them a database of their own.',
  },
};

export const prisma: Orm = {
  command: 'prisma migrate deploy',
  diffCommand: 'migrate diff',
  warning:
    'Add each migration before you change `schema.prisma`, and never let `migrate dev` or `db push` write their own SQL ' +
    'for these columns. It drops the sequence while old instances need it, or holds `SET DATA TYPE BIGSERIAL`, which fails.',
  beforeWidening: ({ catalog, settings }) =>
    settings.leaseSchema === undefined && PROVIDERS[catalog.dialect].withNoLeaseSchema,

  migration: (_, step, script, time) => ({
    path: `${fileTime(time)}_snowlease_${step}/migration.sql`,
    text: serverSql(script),
  }),

  firstDeploy: ({ columns }) => [
    "Change these fields, and keep each one's own name and other attributes, except a `@db.` type. Prisma reads a `BigInt` as a bigint, " +
      'which `JSON.stringify` refuses: pass results through `toJsonSafe` from `@snowlease/core`.',
    modelLines('prisma', columns, (column) => field(column, column.counter && 'autoincrement()')),
  ],

  secondDeploy({ catalog, keys, settings }) {
    const { keyDefault, afterKeys } = PROVIDERS[catalog.dialect];
    return [
      'Extend the client with `snowflake(options)` from `@snowlease/prisma`, and mark the keys:',
      modelLines('prisma', keys, (key) => `${field(key, keyDefault(settings))} /// @snowflake`),
      ...afterKeys,
    ];
  },
};

function field({ table, name, type, isNullable, isPrimary }: Column, initial: string | undefined): string {
  const own = name.replace(/\W/g, '_').replace(/^(?![a-z])/i, 'id_');
  return [
    own,
    `BigInt${type.endsWith('[]') ? '[]' : isNullable ? '?' : ''}`,
    isPrimary && table.columns.filter((column) => column.isPrimary).length === 1 && '@id',
    initial && `@default(${initial})`,
    own !== name && `@map(${JSON.stringify(name)})`,
    type.includes('unsigned') && '@db.UnsignedBigInt',
  ]
    .filter(Boolean)
    .join(' ');
}
