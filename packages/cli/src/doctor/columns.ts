import { labelOf, type FilledColumn } from '@snowlease/core/internal';
import { findColumn, type ColumnName } from '../catalog/column-name.js';
import { columnLabel, type Catalog, type Column } from '../catalog/model.js';
import { nameParts, rowName, singular } from '../catalog/names.js';
import { readCatalog } from '../catalog/read.js';
import { References } from '../catalog/references.js';
import type { Database } from '../database/database.js';
import type { DecisionOptions } from '../doubts/decisions.js';
import { shellWord } from '../output.js';
import { DOCTOR_DIALECTS } from './dialects/index.js';
import { fail, ok, warn, type Finding } from './finding.js';
import { findKeys } from './keys.js';
import { checkReferences } from './references.js';

export interface ColumnOptions extends DecisionOptions {
  namespace: string;
  column?: ColumnName[];
  all?: boolean;
  /** The columns that were shown to get an ID from the database. */
  filled?: readonly FilledColumn[];
}

interface Context {
  readonly database: Database;
  readonly catalog: Catalog;
  readonly references: References;
  readonly hidesTriggers: boolean;
}

export async function checkColumns(database: Database, options: ColumnOptions): Promise<Finding[]> {
  const { column: names = [], all } = options;
  const catalog = await readCatalog(
    database,
    names.flatMap(({ schema }) => schema ?? []),
  );
  const references = new References(catalog);
  const hidesTriggers = await DOCTOR_DIALECTS[database.dialect].mayHideTriggers(
    database,
    catalog,
    options.namespace,
  );
  const context = { database, catalog, references, hidesTriggers };
  const keys = all ? await findKeys(database, catalog, references) : new Map<Column, boolean>();

  const findings: Finding[] = [];
  const labels = new Map([...keys.keys()].map((key) => [key, columnLabel(key)]));
  for (const name of names) {
    const column = findColumn([...catalog.tables, ...catalog.views], name);
    if (column) labels.set(column, labelOf(name));
    else {
      const advice = 'Check its spelling, its schema, and that this user may read it.';
      findings.push(fail('column', `${labelOf(name)} was not found.`, advice));
    }
  }
  const checked: Finding[] = [];
  for (const [column, label] of labels) {
    const faults = [
      ...(await checkColumn(context, column, label, keys.get(column))),
      ...checkHolders(context, column, label),
    ];
    const isFilled = options.filled?.some(
      ({ schema, table, column: name }) =>
        schema === column.table.schema &&
        table === column.table.name &&
        name.toLowerCase() === column.name.toLowerCase(),
    );
    const state = isFilled ? ' that the database fills' : column.counter ? '' : ' with no auto-increment';
    checked.push(...(faults.length > 0 ? faults : [ok('column', `${label} is a BIGINT${state}.`)]));
  }
  if (hidesTriggers && labels.size > 0) {
    const message =
      'The database mints, but this user can read no trigger of it, so what fills each key was not checked.';
    findings.push(warn('column', message, 'Run doctor as a user with the TRIGGER privilege too.'));
  }
  if (all && labels.size === 0) {
    const advice = 'Name one with --column, or move keys from auto-increment with "snowlease plan".';
    findings.push(warn('column', 'No key that this user can see takes Snowflake IDs.', advice));
  } else if (all) {
    const stored = [...labels.keys()].filter(
      ({ table, width }) => width !== 'other' && !catalog.views.includes(table),
    );
    findings.push(...(await checkReferences(database, catalog, stored, options)));
  }
  return [...checked, ...findings];
}

/** `isCertain` says that `--all` found the column to be a Snowflake key. */
async function checkColumn(
  context: Context,
  column: Column,
  label: string,
  isCertain = false,
): Promise<Finding[]> {
  const { database, catalog, references } = context;
  const { table, counter, isMinted } = column;
  const alter = (clause: string) => [
    `ALTER TABLE ${database.quote(table.isVisible && !database.schema ? undefined : table.schema, table.name)} ${clause}`,
  ];
  const isWide = column.width === 'bigint' && !column.type.endsWith('[]');
  if (catalog.views.includes(table)) {
    return isWide
      ? []
      : [fail('column', `${label} is ${column.type}, not BIGINT.`, 'Widen the column that the view reads.')];
  }

  const dialect = DOCTOR_DIALECTS[database.dialect];
  const repairs = await dialect.readRepairs(database, column);
  const findings: Finding[] = [];
  if (!isWide) {
    const message = `${label} is ${column.type}, not BIGINT.`;
    findings.push(
      references.linkedTo([column]).size > 1
        ? fail('column', message, planAdvice(references.sourceOf(column)))
        : fail('column', message, 'Widen it. This rewrites the table:', alter(repairs.widen)),
    );
  }
  if (context.hidesTriggers) return findings;

  // MySQL refuses to take AUTO_INCREMENT off a column that a foreign key refers to, though no value changes.
  const stopFilling =
    counter === 'auto_increment' && references.holdersOf([column]).size > 1
      ? ['SET foreign_key_checks = 0', ...alter(repairs.stopFilling), 'SET foreign_key_checks = 1']
      : alter(repairs.stopFilling);
  // A default or a missing check does harm only if the column is a Snowflake key and a writer omits it.
  const report = isCertain ? fail : warn;
  const isKey = column.isPrimary && !references.targetOf(column) && !isMinted && !isCopy(catalog, column);
  if (counter && isMinted) {
    const message = `${label} fills itself, but keeps AUTO_INCREMENT, so LAST_INSERT_ID() and a driver's insertId can name another row.`;
    const copy = catalog.isMariadb ? '' : ', which copies the table';
    const advice = `Once no writer reads those, run the plan's 3-finish.sql, or this${copy}:`;
    // MariaDB refuses an INSERT … SELECT that omits a column with no default, before the trigger has run.
    const zero = catalog.isMariadb ? alter(`ALTER ${database.quote(column.name)} SET DEFAULT 0`) : [];
    findings.push(warn('column', message, advice, [...stopFilling, ...zero]));
  } else if (counter) {
    const message = `${label} still auto-increments, so an insert with no ID gets a number from the old counter.`;
    const sql = [...stopFilling, ...(isKey && repairs.refuseZero ? alter(repairs.refuseZero) : [])];
    findings.push(fail('column', message, 'Once every writer supplies IDs, run:', sql));
  } else if (isKey && repairs.refuseZero) {
    const message = `${label} has no check that it is above 0, which INSERT IGNORE stores for a missing ID.`;
    findings.push(report('column', message, 'Add one. This copies the table:', alter(repairs.refuseZero)));
  }
  if (isKey && !counter && column.default !== undefined && column.default !== dialect.omittedKey) {
    const message = `${label} has the default ${column.default}, which an insert with no ID gets.`;
    findings.push(report('column', message, 'Once every writer supplies IDs, run:', stopFilling));
  }
  return findings;
}

/** A primary key that is named after another table, as `film_text.film_id` is, takes its values from there. */
function isCopy({ tables }: Catalog, { table, name }: Column): boolean {
  const named = singular(nameParts(name).slice(0, -1));
  return named !== rowName(table) && tables.some((other) => rowName(other) === named);
}

/** The columns that foreign keys can give this one's values, and that are too narrow for them. */
function checkHolders({ references }: Context, column: Column, label: string): Finding[] {
  return [...references.holdersOf([column])]
    .filter((holder) => holder !== column && holder.width === 'narrow' && column.width === 'bigint')
    .map((holder) => {
      const message = `${columnLabel(holder)} refers to ${label} and is ${holder.type}, so it cannot hold a Snowflake ID.`;
      return fail('column', message, planAdvice(references.sourceOf(column)));
    });
}

function planAdvice(key: Column): string {
  const command = `snowlease plan --out move --column ${shellWord(columnLabel(key))}`;
  return `Run step 1 of this plan, which widens all that is tied to it: ${command}`;
}
