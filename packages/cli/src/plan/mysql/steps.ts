import { columnLabel, groupBy, tableLabel, type Column } from '../../catalog/model.js';
import type { Database } from '../../database/database.js';
import { mintingSql } from '../minting.js';
import { lowestId, mayReach } from '../move.js';
import { holders, type Plan, type Steps } from '../plan.js';
import type { Script } from '../script.js';
import { Definitions } from '../../catalog/mysql-definitions.js';
import {
  anyColumn,
  bytesOf,
  inSession,
  IS_NARROW,
  isTable,
  literal,
  name,
  runIf,
  runWhenIdleIf,
  stopIf,
  tableName,
} from './sql.js';
import { mysqlWidening, perconaCommand } from './widen.js';

/** MySQL copies a table to take AUTO_INCREMENT off, and writers wait meanwhile. MariaDB does not copy. */
const CHEAP_COPY_BYTES = 16 * 2 ** 20;

export async function mysqlSteps(database: Database, plan: Plan, gate: string | undefined): Promise<Steps> {
  const definitions = await Definitions.read(database, new Set([...holders(plan)].map(({ table }) => table)));
  return {
    ...mysqlWidening(plan, definitions),
    switch: switching(plan, gate),
    ...finishing(plan, definitions),
  };
}

function switching(plan: Plan, gate: string | undefined): Script {
  const { catalog, settings } = plan;
  const lowest = lowestId(settings.layout);
  const comment = 'Step 3 of PLAN.md: the database mints. Run it only when every condition of step 2 holds.';
  return inSession(comment, settings.lockTimeoutSeconds, [
    {
      comment: 'Every doubt must be settled first.',
      statements: gate === undefined ? [] : stopIf('TRUE', gate),
    },
    {
      comment:
        'Every column must be wide first. A foreign key has one type at both ends, so none can be missed.',
      statements: [...groupBy(holders(plan), ({ table }) => table)].flatMap(([table, columns]) =>
        stopIf(anyColumn(columns, IS_NARROW), `${tableLabel(table)} is not widened. Run 1-widen.sql first.`),
      ),
    },
    {
      comment: 'No old value may be one that a new ID could equal.',
      statements: plan.keys
        .filter((key) => mayReach(key, lowest))
        .flatMap((key) =>
          stopIf(
            `(SELECT MAX(${name(key.name)}) FROM ${tableName(key.table)}) >= ${lowest} AND NOT ${hasTrigger(key)}`,
            `${columnLabel(key)} holds a value that a new ID could equal. Plan again on this database.`,
          ),
        ),
    },
    {
      comment: 'Pin the namespace, take a node for the database, and give each key a trigger that fills it.',
      statements: mintingSql(plan, plan.keys).flatMap((sql) =>
        catalog.isMariadb && sql.startsWith('CREATE TRIGGER')
          ? runWhenIdleIf('TRUE', sql, settings.lockTimeoutSeconds)
          : sql,
      ),
    },
  ]);
}

function finishing(plan: Plan, definitions: Definitions): Pick<Steps, 'finish' | 'keptCounters'> {
  const { catalog, keys, settings } = plan;
  const limit = catalog.isMariadb ? Infinity : Math.min(CHEAP_COPY_BYTES, settings.maxRewriteBytes);
  const counted = keys.filter(({ counter }) => counter === 'auto_increment');
  const keptCounters = new Map<Column, string>();
  const parents = new Set(
    catalog.tables.flatMap(({ foreignKeys }) => foreignKeys.map(({ referenced }) => referenced[0]!.table)),
  );
  for (const key of counted.filter(({ table }) => table.bytes > limit)) {
    // By then the table has the switch's trigger, and its foreign keys are back.
    const children = parents.has(key.table) ? ['--alter-foreign-keys-method=rebuild_constraints'] : [];
    const options = ['--preserve-triggers', ...children];
    const command = perconaCommand(key.table, definitions.stopCounting(key), options);
    keptCounters.set(key, `MySQL would copy the table. Online, that is: ${command}`);
  }

  // MariaDB refuses an INSERT … SELECT that omits a column with no default, before the trigger has run.
  const replacement = catalog.isMariadb ? ' DEFAULT 0' : '';
  const alterIf = (condition: string, sql: string) =>
    catalog.isMariadb ? runWhenIdleIf(condition, sql, settings.lockTimeoutSeconds) : runIf(condition, sql);
  // The size is taken again when the file runs, since the plan may come from a smaller copy.
  const isCheap = (key: Column) => (catalog.isMariadb ? '' : `\n  AND ${bytesOf(key.table)} <= ${limit}`);
  const finish = inSession('Step 5 of PLAN.md: take AUTO_INCREMENT off.', settings.lockTimeoutSeconds, [
    {
      comment: 'Every key must have its trigger first.',
      statements: keys.flatMap((key) =>
        stopIf(`NOT ${hasTrigger(key)}`, `${columnLabel(key)} is not switched. Run 2-switch.sql first.`),
      ),
    },
    {
      comment: 'No value changes, so the foreign keys need no check.',
      statements: [
        'SET SESSION foreign_key_checks = 0',
        ...counted
          .filter((key) => !keptCounters.has(key))
          .flatMap((key) =>
            alterIf(
              anyColumn([key], "extra LIKE '%auto_increment%'") + isCheap(key),
              `ALTER TABLE ${tableName(key.table)} ${definitions.stopCounting(key, replacement)}`,
            ),
          ),
      ],
    },
  ]);
  return { finish, keptCounters };
}

function hasTrigger(key: Column): string {
  return `EXISTS (SELECT 1 FROM information_schema.triggers
  WHERE ${isTable(key.table, 'event_object_schema', 'event_object_table')}
    AND action_statement LIKE '%snowlease_next_id%' AND INSTR(action_statement, ${literal(`NEW.${name(key.name)}`)}))`;
}
