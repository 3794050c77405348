import type { DialectName } from '@snowlease/core/inspect';
import type { Column } from '../../catalog/model.js';
import { codeBlock } from '../../markdown.js';
import { modelLines, propertyName, revert, statementLists, stringLiteral, type Orm } from './orm.js';

export const typeorm: Orm = {
  command: 'typeorm migration:run',
  diffCommand: 'migration:generate',
  warning:
    'Never run `migration:generate` or `synchronize` while an entity and its table differ. TypeORM changes a ' +
    "column's type with `DROP COLUMN`, which loses every key.",
  beforeWidening: () =>
    '**First make sure that no running version has `synchronize: true`.** One that restarted after this step would drop the key columns.',

  migration(_, step, script, time) {
    const name = `Snowlease${step[0]!.toUpperCase()}${step.slice(1)}`;
    const text = `import type { MigrationInterface, QueryRunner } from 'typeorm';

${statementLists(script)}

export class ${name}${time.getTime()} implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // The statements take and free their own locks, which TypeORM's transaction would hold to the end.
    const hadTransaction = runner.isTransactionActive;
    if (hadTransaction) await runner.commitTransaction();
    try {
      for (const sql of statements) await runner.query(sql);
    } catch (error) {
      for (const sql of afterFailure) await runner.query(sql).catch(() => {});
      throw error;
    }
    if (hadTransaction) await runner.startTransaction();
  }

  async down(): Promise<void> {
    ${revert(step)}
  }
}
`;
    return { path: `${time.getTime()}-${name}.ts`, text };
  },

  firstDeploy: (plan) => [
    "Change these columns, and keep each property's own name and other options. A join column or a junction table that has no property of its own needs no line.",
    modelLines('ts', plan.columns, wideLine),
    ...NOTES[plan.catalog.dialect].firstDeploy,
  ],

  secondDeploy(plan) {
    const keys = new Set(plan.keys);
    return [
      'Wrap the data source in `withSnowflake(dataSource, options)` from `@snowlease/typeorm`, and mark the columns:',
      modelLines('ts', plan.columns, (column) =>
        keys.has(column) ? keyLine(column) : referenceLine(column),
      ),
      ...NOTES[plan.catalog.dialect].secondDeploy,
    ];
  },
};

const INSERT_IDS = [
  'TypeORM works out new IDs by adding to `insertId`, which is wrong for a Snowflake ID, even with one row. Call ' +
    'this on the data source. Then use `save` wherever `insert` or `upsert` takes several rows, or the insert builder ' +
    'with `updateEntity(false)`:',
  codeBlock('ts', [
    `import type { DataSource } from 'typeorm';

export function keepInsertIdsExact({ driver }: DataSource): void {
  const original = driver.createGeneratedMap.bind(driver);
  driver.createGeneratedMap = (entity, result, index, count = 1) => {
    const key = entity.generatedColumns.find((column) => column.generationStrategy === 'increment');
    if (key?.type !== 'bigint' || !result?.insertId) return original(entity, result, index, count);
    if (count > 1) throw new Error(\`The IDs of several new \${entity.name} rows are unknown. Use save().\`);
    return key.createValueMap(String(result.insertId));
  };
}`,
  ]),
];

const NOTES: Record<DialectName, { firstDeploy: string[]; secondDeploy: string[] }> = {
  postgres: { firstDeploy: [], secondDeploy: [] },
  mysql: {
    firstDeploy: INSERT_IDS,
    secondDeploy: [
      'Remove `keepInsertIdsExact`. **Keep `databaseMints`:** without it, `migration:generate` and `synchronize` drop ' +
        'the column of a key that still has `AUTO_INCREMENT`.',
    ],
  },
};

function wideLine(column: Column): string {
  const type = ["type: 'bigint'", column.type.endsWith('[]') && 'array: true'];
  if (column.counter && column.isPrimary) {
    const strategy = column.counter === 'identity' ? "'identity', " : '';
    return line(column, `@PrimaryGeneratedColumn(${strategy}${options(column, type)})`);
  }
  const generated =
    column.counter && `generated: '${column.counter === 'identity' ? 'identity' : 'increment'}'`;
  return line(
    column,
    `@Column(${options(column, [...type, column.isPrimary && 'primary: true', generated])})`,
  );
}

function keyLine(key: Column): string {
  const own = options(key, [!key.isPrimary && 'primary: false', 'databaseMints: true']);
  return line(key, `@SnowflakeColumn(${own})`);
}

function referenceLine(column: Column): string {
  if (column.counter || column.type.endsWith('[]')) return wideLine(column);
  return line(
    column,
    `@Column(snowflakeReference(${options(column, [column.isPrimary && 'primary: true'])}))`,
  );
}

function options({ name, type, isNullable }: Column, others: (string | false | undefined)[]): string {
  const own = [type.includes('unsigned') && 'unsigned: true', isNullable && 'nullable: true'];
  return `{ ${[`name: ${stringLiteral(name)}`, ...others, ...own].filter(Boolean).join(', ')} }`;
}

function line({ name, type, isNullable }: Column, decorator: string): string {
  return `${decorator} ${propertyName(name)}!: string${type.endsWith('[]') ? '[]' : ''}${isNullable ? ' | null' : ''};`;
}
