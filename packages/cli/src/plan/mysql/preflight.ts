// What would stop a step, or every insert after one, and is no part of the tables' own definitions.
import { tableLabel, type Column, type Table } from '../../catalog/model.js';
import type { Database } from '../../database/database.js';
import type { Preflight } from '../dialect.js';
import { foreignKeysInTheWay, lockedTables, type Plan } from '../plan.js';

const SETTINGS = [
  'log_bin',
  'log_bin_trust_function_creators',
  'enforce_gtid_consistency',
  'binlog_format',
  'auto_increment_increment',
  'innodb_autoinc_lock_mode',
  'wsrep_on',
  'group_replication_group_name',
  'group_replication_single_primary_mode',
] as const;
type Settings = Partial<Record<(typeof SETTINGS)[number], string>>;

async function readSettings(database: Database): Promise<Settings> {
  const rows = await database.select('SHOW GLOBAL VARIABLES WHERE Variable_name IN (?)', [SETTINGS]);
  return Object.fromEntries(rows.map((row) => [String(row.Variable_name), String(row.Value)]));
}

export async function readUnfitKeys(database: Database): Promise<(key: Column) => string | undefined> {
  const { log_bin: log, enforce_gtid_consistency: gtids } = await readSettings(database);
  const engines =
    log === 'ON' && gtids === 'ON'
      ? await database.select(`SELECT table_schema AS db, table_name AS tbl, engine AS engine FROM information_schema.tables
          WHERE engine IN (SELECT engine FROM information_schema.engines WHERE transactions = 'NO')`)
      : [];
  return ({ table, default: initial }) => {
    const engine = engines.find(({ db, tbl }) => db === table.schema && tbl === table.name)?.engine;
    if (typeof engine === 'string') {
      return `its table is ${engine}, and under GTIDs no insert may write both that and the counter of IDs. Convert it to InnoDB`;
    }
    // The trigger fills only a key that is NULL or 0.
    if (initial === undefined || initial === '0') return undefined;
    return `its default, ${initial}, would be stored in place of a new ID`;
  };
}

export async function mysqlPreflight(database: Database, plan: Plan): Promise<Preflight> {
  const [settings, grants] = [await readSettings(database), await readGrants(database)];
  const hasLog = settings.log_bin === 'ON';
  const [own] = await database.select('SELECT DATABASE() AS db');
  const lacked = missingGrants(grants, plan, plan.settings.leaseSchema ?? String(own?.db));
  const faults = [
    hasLog &&
      settings.log_bin_trust_function_creators === 'OFF' &&
      !grants.allow('SUPER') &&
      'With a binary log, only a user with SUPER may create the functions and triggers. Set log_bin_trust_function_creators = 1.',
    hasLog &&
      settings.binlog_format === 'STATEMENT' &&
      'With binlog_format=STATEMENT a replica would store other IDs. Use ROW or MIXED.',
    (settings.wsrep_on === 'ON' ||
      (Boolean(settings.group_replication_group_name) &&
        settings.group_replication_single_primary_mode === 'OFF')) &&
      'The database cannot mint in a cluster whose members all take writes.',
    settings.auto_increment_increment !== '1' &&
      'The database cannot mint unless auto_increment_increment is 1: another value means that several servers take writes.',
    settings.innodb_autoinc_lock_mode === '0' &&
      'The database cannot mint with innodb_autoinc_lock_mode=0. Use 1 or 2.',
    lacked.length > 0 && `This user lacks ${lacked.join('; ')}. Plan as the user who will run the steps.`,
  ];
  return { faults: faults.filter((fault) => fault !== false), doubts: [], notes: [] };
}

interface Grants {
  allow(privilege: string, schema?: string, table?: string): boolean;
}

const NAME = String.raw`\*|\x60(?:[^\x60]|\x60\x60)+\x60|"(?:[^"]|"")+"`;
const GRANT = new RegExp(`^GRANT (.+?) ON (${NAME})\\.(${NAME}) TO `);

/** No definition can be tried without running it. Unlike the grant tables, SHOW GRANTS counts the active roles. */
async function readGrants(database: Database): Promise<Grants> {
  const unquote = (text: string) => text.slice(1, -1).replaceAll(text.charAt(0).repeat(2), text.charAt(0));
  const grants = (await database.select('SHOW GRANTS')).flatMap((row) => {
    const [, list, schema, table] = GRANT.exec(String(Object.values(row)[0])) ?? [];
    if (!list || !schema || !table) return [];
    const privileges = list.split(/, ?/);
    return {
      privileges,
      schema: schema === '*' ? undefined : likePattern(unquote(schema)),
      table: table === '*' ? undefined : unquote(table),
    };
  });
  return {
    allow: (privilege, schema, table) =>
      grants.some(
        (grant) =>
          (grant.privileges.includes(privilege) || grant.privileges.includes('ALL PRIVILEGES')) &&
          (!grant.schema || (schema !== undefined && grant.schema.test(schema))) &&
          (grant.table === undefined || grant.table === table),
      ),
  };
}

/** A grant names its databases as LIKE does. */
function likePattern(text: string): RegExp {
  const wildcards: Record<string, string> = { '%': '.*', _: '.' };
  const source = text.replace(
    /\\.|[^\p{L}\p{N}]/gu,
    (token) => wildcards[token] ?? `\\u{${token.codePointAt(token.startsWith('\\') ? 1 : 0)?.toString(16)}}`,
  );
  return new RegExp(`^${source}$`, 'iu');
}

const FOR_MINTING = [
  'SELECT',
  'INSERT',
  'UPDATE',
  'DELETE',
  'CREATE',
  'DROP',
  'ALTER',
  'CREATE ROUTINE',
  'ALTER ROUTINE',
  'EXECUTE',
];

function missingGrants(grants: Grants, plan: Plan, leaseSchema: string): string[] {
  const lackedOn = (tables: Iterable<Table>, privilege: string) => {
    const denied = [...new Set(tables)].filter(({ schema, name }) => !grants.allow(privilege, schema, name));
    return denied.length > 0 ? [`${privilege} on ${denied.map(tableLabel).join(', ')}`] : [];
  };
  const keyTables = plan.keys.map(({ table }) => table);
  const parents = foreignKeysInTheWay(plan).flatMap(({ referenced }) => referenced.map(({ table }) => table));
  const forMinting = FOR_MINTING.filter((privilege) => !grants.allow(privilege, leaseSchema));
  return [
    ...lackedOn([...plan.narrow.keys(), ...keyTables], 'ALTER'),
    ...lackedOn(lockedTables(plan), 'LOCK TABLES'),
    ...lackedOn(plan.catalog.isMariadb ? [] : parents, 'REFERENCES'),
    ...lackedOn(keyTables, 'TRIGGER'),
    ...(forMinting.length > 0 ? [`${forMinting.join(', ')} on the database ${leaseSchema}`] : []),
  ];
}
