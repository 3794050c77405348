// Each view of information_schema is read once and joined here: MariaDB joins them in quadratic time.
import type { Database } from '../database/database.js';
import { groupBy, MINTS, type Catalog, type Column, type Routine, type Table } from './model.js';

/** Of every database, since a foreign key may come from another. */
const FOREIGN_KEYS = `
  SELECT constraint_name AS name, table_schema AS db, table_name AS tbl, column_name AS col,
    referenced_table_schema AS target_db, referenced_table_name AS target_tbl, referenced_column_name AS target_col
  FROM information_schema.key_column_usage WHERE referenced_table_name IS NOT NULL
  ORDER BY constraint_name, ordinal_position`;

const TABLES = `
  SELECT table_schema AS db, table_name AS tbl, table_type AS type, data_length + index_length AS bytes
  FROM information_schema.tables WHERE table_schema = ? ORDER BY table_name`;

const COLUMNS = `
  SELECT table_schema AS db, table_name AS tbl, column_name AS col, column_type AS type, is_nullable AS nullable,
    column_key AS in_key, column_default AS initial, extra AS extra, generation_expression AS expression
  FROM information_schema.columns WHERE table_schema = ? ORDER BY ordinal_position`;

const PARTITIONS = `
  SELECT DISTINCT table_schema AS db, table_name AS tbl, partition_expression AS expression
  FROM information_schema.partitions WHERE table_schema = ? AND partition_method RLIKE 'RANGE|LIST'`;

const PARAMETERS = `
  SELECT routine_type AS kind, specific_name AS name, parameter_name AS parameter, dtd_identifier AS type
  FROM information_schema.parameters WHERE specific_schema = ? AND ordinal_position > 0 ORDER BY ordinal_position`;

const ROUTINES = [
  `SELECT routine_type AS kind, routine_name AS name, routine_definition AS source, dtd_identifier AS result
   FROM information_schema.routines WHERE routine_schema = ? ORDER BY routine_name`,
  `SELECT 'TRIGGER' AS kind, trigger_name AS name, action_statement AS source, event_object_schema AS db,
     event_object_table AS tbl, event_manipulation AS event
   FROM information_schema.triggers WHERE event_object_schema = ? ORDER BY trigger_name`,
  `SELECT 'EVENT' AS kind, event_name AS name, event_definition AS source
   FROM information_schema.events WHERE event_schema = ? ORDER BY event_name`,
  `SELECT 'VIEW' AS kind, table_name AS name, view_definition AS source
   FROM information_schema.views WHERE table_schema = ? ORDER BY table_name`,
];

/** MariaDB's checks are named within a table. MySQL's are named within a database, and say nothing of their table. */
const checks = (isMariadb: boolean) => `
  SELECT 'CHECK' AS kind, constraint_name AS name, check_clause AS source, constraint_schema AS db, table_name AS tbl
  FROM information_schema.check_constraints
    ${isMariadb ? '' : 'JOIN information_schema.table_constraints USING (constraint_schema, constraint_name)'}
  WHERE constraint_schema = ? ORDER BY table_name, constraint_name`;

/** MariaDB has no index on an expression. */
const INDEXES = `
  SELECT 'INDEX' AS kind, index_name AS name, expression AS source, table_schema AS db, table_name AS tbl
  FROM information_schema.statistics WHERE table_schema = ? AND expression IS NOT NULL ORDER BY table_name, index_name`;

type Row = Record<string, string | null | undefined>;

const tablePath = ({ db, tbl }: Row) => JSON.stringify([db, tbl]);
// A column's name ignores letter case, and a foreign key keeps the spelling that declared it.
const columnPath = ({ db, tbl, col }: Row) => JSON.stringify([db, tbl, col!.toLowerCase()]);

export async function readMysqlCatalog(database: Database, named: readonly string[]): Promise<Catalog> {
  const [server] = (await database.select('SELECT DATABASE() AS db, VERSION() AS version')) as Row[];
  const isMariadb = server!.version!.includes('MariaDB');
  const keyRows = (await database.select(FOREIGN_KEYS)) as Row[];
  const schemas = linkedSchemas(server!.db ? [server!.db, ...named] : named, keyRows);
  const select = async (sql: string) => {
    const answers: Row[][] = [];
    for (const schema of schemas) answers.push((await database.select(sql, [schema])) as Row[]);
    return answers.flat();
  };

  const tables = new Map<string, Table>();
  const types = new Map<Table, string>();
  for (const row of await select(TABLES)) {
    const names = { schema: row.db!, name: row.tbl!, isVisible: row.db === server!.db };
    const table = { ...names, bytes: Number(row.bytes), columns: [], foreignKeys: [] };
    tables.set(tablePath(row), table);
    types.set(table, row.type!);
  }

  const code = [...ROUTINES, checks(isMariadb), ...(isMariadb ? [] : [INDEXES])];
  const routines = await readRoutines(select, code, tables);
  const triggers = groupBy(routines, ({ table }) => table);
  const partitions = groupBy(await select(PARTITIONS), tablePath);
  const columns = new Map<string, Column>();
  for (const [path, rows] of groupBy(await select(COLUMNS), tablePath)) {
    const table = tables.get(path);
    if (!table) continue;
    for (const row of rows) {
      const quoted = database.quote(row.col!);
      const uses = ({ expression }: Row) => expression?.includes(quoted);
      const derived = rows.find((other) => uses(other) && widthOf(other.type!) === 'narrow');
      const fills = ({ source }: Routine) => MINTS.test(source) && source.includes(`SET NEW.${quoted} =`);
      // MariaDB prints a default of NULL as that word.
      const initial = row.initial === 'NULL' ? undefined : (row.initial ?? undefined);
      const sequence = initial?.startsWith('nextval(') ? 'sequence' : undefined;
      const column: Column = {
        table,
        name: row.col!,
        type: row.type!,
        width: widthOf(row.type!),
        isNullable: row.nullable === 'YES',
        isPrimary: row.in_key === 'PRI',
        default: initial,
        counter: row.extra!.includes('auto_increment') ? 'auto_increment' : sequence,
        sequence: undefined,
        isMinted: triggers.get(table)?.some(fills) ?? false,
        changesOnUpdate: row.extra!.includes('on update'),
        choosesPartition: partitions.get(path)?.some(uses) ?? false,
        obstacle:
          types.get(table) === 'SYSTEM VERSIONED'
            ? 'is in a system-versioned table'
            : derived && `is used by the generated column ${derived.col}`,
        inheritsFrom: [],
      };
      table.columns.push(column);
      columns.set(columnPath(row), column);
    }
  }

  for (const rows of groupBy(keyRows, (row) => tablePath(row) + row.name).values()) {
    const own = rows.map((row) => columns.get(columnPath(row)));
    const referenced = rows.map(({ target_db: db, target_tbl: tbl, target_col: col }) =>
      columns.get(columnPath({ db, tbl, col })),
    );
    // With foreign_key_checks off, a key can name a table that does not exist.
    if (!own.every((column) => !!column) || !referenced.every((column) => !!column)) continue;
    const { table } = own[0]!;
    table.foreignKeys.push({ name: rows[0]!.name!, table, columns: own, referenced });
  }

  const ofType = (...wanted: string[]) =>
    [...tables.values()].filter((table) => wanted.includes(types.get(table)!));
  return {
    dialect: 'mysql',
    isMariadb,
    tables: ofType('BASE TABLE', 'SYSTEM VERSIONED'),
    views: ofType('VIEW'),
    routines,
  };
}

/** These databases, and all that foreign keys join them to. */
function linkedSchemas(start: readonly string[], keyRows: readonly Row[]): Set<string> {
  const crossing = keyRows.filter((row) => row.db !== row.target_db);
  const schemas = new Set(start);
  for (const schema of schemas) {
    for (const { db, target_db: target } of crossing) {
      if (db === schema || target === schema) schemas.add(db!).add(target!);
    }
  }
  return schemas;
}

function widthOf(type: string): Column['width'] {
  if (type.startsWith('bigint')) return 'bigint';
  return /^(?:tiny|small|medium)?int\b/.test(type) ? 'narrow' : 'other';
}

async function readRoutines(
  select: (sql: string) => Promise<Row[]>,
  queries: readonly string[],
  tables: ReadonlyMap<string, Table>,
): Promise<Routine[]> {
  const identity = ({ kind, name }: Row) => `${kind} ${name}`;
  const parameters = groupBy(await select(PARAMETERS), identity);
  const routines: Routine[] = [];
  for (const sql of queries) {
    for (const row of await select(sql)) {
      const list = parameters.get(identity(row))?.map(({ parameter, type }) => `${parameter} ${type}`) ?? [];
      const result = row.result ? ` RETURNS ${row.result}` : '';
      routines.push({
        kind: row.kind!.toLowerCase() as Routine['kind'],
        name: row.name!,
        table: tables.get(tablePath(row)),
        runsOnUpdate: row.event === 'UPDATE',
        signature: 'result' in row ? `(${list.join(', ')})${result}` : '',
        source: row.source ?? '',
      });
    }
  }
  return routines;
}
