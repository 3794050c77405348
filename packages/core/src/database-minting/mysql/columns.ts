import { SnowleaseError } from '../../error.js';
import { mysql } from '../../sql/mysql.js';
import { labelOf, type InstallColumn, type Installation, type MintedColumn } from '../installation.js';
import { hashOf } from '../name-hash.js';
import { mintFor, onOwnersShard } from '../place.js';
import { sql } from '../template.js';
import { syntax } from './syntax.js';

const { literal } = mysql;

export const COLUMN_VARIABLES = { v_found: 'TEXT CHARACTER SET utf8mb4' };

export interface TriggerName {
  readonly schema: string | undefined;
  readonly name: string;
}

export function triggerOf({ schema, table, column, trigger }: MintedColumn): TriggerName {
  return {
    schema,
    name: trigger ?? `snowlease_${table.slice(0, 44)}_${hashOf(table, column.toLowerCase())}`,
  };
}

/** Fills the column while its own trigger is being replaced. */
export const standInFor = ({ schema, name }: TriggerName): TriggerName => ({ schema, name: `${name}_` });

/** In a trigger, a key that the writer omitted is 0, or NULL if the column allows that. */
export function createTrigger(
  installation: Installation,
  column: MintedColumn,
  { name = triggerOf(column).name, order = '', mint = mintFor(installation, column) } = {},
): string {
  const value = `NEW.${installation.quote(column.column)}`;
  return sql`
    CREATE TRIGGER IF NOT EXISTS ${installation.quote(column.schema, name)}
    BEFORE INSERT ON ${installation.quote(column.schema, column.table)} FOR EACH ROW${order}
    SET ${value} = IF(${value} <> 0, ${value}, ${onOwnersShard(installation, column, mint)})`;
}

/**
 * MySQL cannot replace a trigger, so a stand-in fills each column meanwhile, and keeps its place among the table's
 * triggers. While `between` runs, none of them calls `next_id`.
 */
export function replaceTriggers(
  installation: Installation,
  columns: readonly MintedColumn[],
  between: string[],
): string[] {
  const [before, after]: [string[], string[]] = [[], []];
  for (const column of columns) {
    const own = triggerOf(column);
    const standIn = standInFor(own);
    const mint = `${installation.name('next_shard_id')}(${column.part ?? 0})`;
    before.push(
      createTrigger(installation, column, {
        name: standIn.name,
        order: ` FOLLOWS ${installation.quote(own.name)}`,
        mint,
      }),
      dropTrigger(installation, own),
    );
    after.push(
      createTrigger(installation, column, { order: ` PRECEDES ${installation.quote(standIn.name)}` }),
      dropTrigger(installation, standIn),
    );
  }
  return [...before, ...between, ...after];
}

/** For an ORM's migration. MySQL accepts a trigger whose function is missing, and then fails every insert. */
export function checkedTrigger(installation: Installation, column: InstallColumn): string[] {
  if (column.schema !== undefined && installation.schema.name === undefined) {
    const message = `${labelOf(column)} names its database, so name that of the functions too, with leaseSchema.`;
    throw new SnowleaseError('INVALID_OPTION', message);
  }
  return [
    `SET @snowlease_id = IF(FALSE, ${installation.name('next_id')}(), NULL)`,
    createTrigger(installation, column),
  ];
}

export function dropTrigger(installation: Installation, { schema, name }: TriggerName): string {
  return `DROP TRIGGER IF EXISTS ${installation.quote(schema, name)}`;
}

export function checkColumn(installation: Installation, column: InstallColumn): string {
  const [schema, table] = [schemaOf(column.schema), literal(column.table)];
  const refuseIf = (condition: string, reason: string) =>
    syntax.refuseIf(condition, 'INVALID_OPTION', `CONCAT(${literal(labelOf(column))}, ${reason})`);
  const read = (value: string) => `SET v_found = (SELECT ${value} FROM ${catalogRow(column)});`;
  const trigger = `information_schema.triggers WHERE trigger_schema = ${schema} AND trigger_name = ${literal(triggerOf(column).name)}`;
  const { owner } = column;
  const elsewhere = column.schema !== undefined && installation.schema.name === undefined;
  return sql`
    ${read('data_type')}
    ${refuseIf('v_found IS NULL', `' was not found. Check its spelling, its letter case and its database.'`)}
    ${refuseIf(`v_found <> 'bigint'`, `' is ', v_found, ', not bigint. Widen it first.'`)}
    ${read(`COALESCE(NULLIF(generation_expression, ''), column_default)`)}
    ${refuseIf(`v_found NOT IN ('0', 'NULL')`, `' has a default, which the trigger would take for an ID. Drop it first.'`)}
    ${owner === undefined ? '' : refuseIf(`NOT EXISTS (SELECT 1 FROM ${catalogRow({ ...column, column: owner })} AND data_type IN ('tinyint', 'smallint', 'mediumint', 'int', 'bigint'))`, `': its owner is no integer column of that table.'`)}
    ${elsewhere ? refuseIf(`${schema} <> v_database`, `' is in another database than the functions. Name theirs with leaseSchema.'`) : ''}
    ${refuseIf(`EXISTS (SELECT 1 FROM ${trigger} AND event_object_table <> ${table})`, `': its trigger is on a table that was renamed. Drop that trigger first.'`)}
    ${refuseIf(`EXISTS (SELECT 1 FROM ${trigger} AND NOT ${callsNextId(installation)})`, `' is filled from another namespace or lease schema.'`)}`;
}

/** MariaDB refuses an `INSERT … SELECT` that omits a column with no default, before any trigger has run. */
export function setZeroDefault(installation: Installation, column: InstallColumn): string {
  const lacksDefault = `column_default IS NULL AND extra NOT LIKE '%auto_increment%'`;
  return alterOnMariadb(installation, column, lacksDefault, 'SET DEFAULT 0');
}

export function dropZeroDefault(installation: Installation, column: InstallColumn): string {
  return alterOnMariadb(installation, column, `column_default = '0'`, 'DROP DEFAULT');
}

function alterOnMariadb(
  installation: Installation,
  column: InstallColumn,
  condition: string,
  action: string,
): string {
  // In a procedure a bare table name would mean the procedure's own database.
  const schema = `'\`', REPLACE(${schemaOf(column.schema)}, '\`', '\`\`'), '\`.'`;
  const rest = `${installation.quote(column.table)} ALTER ${installation.quote(column.column)} ${action}`;
  return sql`
    IF VERSION() LIKE '%MariaDB%' AND EXISTS (SELECT 1 FROM ${catalogRow(column)} AND ${condition}) THEN
      SET @snowlease_alter = CONCAT('ALTER TABLE ', ${schema}, ${literal(rest)});
      PREPARE snowlease_alter FROM @snowlease_alter;
      EXECUTE snowlease_alter;
      DEALLOCATE PREPARE snowlease_alter;
    END IF;`;
}

/** Refuses while a trigger other than these would be left calling a function that is gone. */
export function checkNoOtherTrigger(installation: Installation, dropped: readonly TriggerName[]): string {
  return sql`
    SET v_found = (SELECT MIN(trigger_name) FROM information_schema.triggers WHERE ${callsNextId(installation)}
      ${dropped.map(({ schema, name }) => `AND NOT (trigger_schema = ${schemaOf(schema)} AND trigger_name = ${literal(name)})`)});
    ${syntax.refuseIf('v_found IS NOT NULL', 'INVALID_OPTION', `CONCAT('The trigger ', v_found, ' still mints. List its column, or drop it first.')`)}`;
}

/** A condition on a row of `information_schema.triggers`. An unqualified name means the trigger's own database. */
export function callsNextId(installation: Installation): string {
  const home = homeOf(installation);
  const has = (text: string) => `LOCATE(${text}, REPLACE(action_statement, '\`', '')) > 0`;
  const conditions = (['next_id', 'next_shard_id'] as const).map((name) => {
    const call = `${installation.bareName(name)}(`;
    return `${has(`CONCAT(${home}, '.${call}')`)} OR (trigger_schema = ${home} AND ${has(`'${call}'`)} AND NOT ${has(`'.${call}'`)})`;
  });
  return `(${conditions.join(' OR ')})`;
}

/** An expression for the database that has the functions. */
export function homeOf({ schema: { name } }: Installation): string {
  return name === undefined ? 'DATABASE()' : `'${name}'`;
}

function catalogRow({ schema, table, column }: InstallColumn): string {
  return `information_schema.columns WHERE table_schema = ${schemaOf(schema)} AND table_name = ${literal(table)} AND column_name = ${literal(column)}`;
}

function schemaOf(schema: string | undefined): string {
  return schema === undefined ? 'v_database' : literal(schema);
}
