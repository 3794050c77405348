import type { Database } from '../database/database.js';
import { groupBy, type Catalog, type Column, type Routine, type Table } from './model.js';

/** Leaves out the system's objects and those of extensions. `n` is the object's schema. */
const isUsers = (catalog: string, oid: string) => `n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
  AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = '${catalog}'::regclass AND objid = ${oid} AND deptype = 'e')`;

const TABLES = `
  SELECT c.oid, nspname AS schema, relname AS name, pg_table_is_visible(c.oid) AS is_visible, relkind IN ('v', 'm') AS is_view,
    relkind = 'f' AS is_foreign, pg_total_relation_size(c.oid) AS bytes, ARRAY(SELECT inhparent FROM pg_inherits WHERE inhrelid = c.oid) AS parents
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'p', 'f', 'v', 'm') AND ${isUsers('pg_class', 'c.oid')} ORDER BY nspname, relname`;

const COLUMNS = `
  WITH RECURSIVE integers (oid, width) AS (
    VALUES ('int2'::regtype::oid, 'narrow'), ('int4'::regtype, 'narrow'), ('int8'::regtype, 'bigint'),
      ('int2[]'::regtype, 'narrow'), ('int4[]'::regtype, 'narrow'), ('int8[]'::regtype, 'bigint')
    UNION SELECT t.oid, width FROM integers JOIN pg_type t ON typbasetype = integers.oid
  )
  SELECT attrelid AS relation, attnum AS number, attname AS name, format_type(atttypid, atttypmod) AS type,
    COALESCE(width, 'other') AS width, NOT attnotnull AS is_nullable, attidentity <> '' AS is_identity,
    COALESCE(pg_get_expr(adbin, adrelid), pg_get_expr(typdefaultbin, 0)) AS default,
    EXISTS (SELECT FROM pg_constraint WHERE conrelid = attrelid AND contype = 'p' AND attnum = ANY(conkey)) AS is_primary,
    -- A schema may have a next_id() of its own. Snowlease's is beside the table snowlease_minter.
    EXISTS (SELECT FROM pg_depend JOIN pg_proc p ON refclassid = 'pg_proc'::regclass AND p.oid = refobjid
              JOIN pg_class minter ON minter.relname = 'snowlease_minter' AND minter.relnamespace = pronamespace
            WHERE classid = 'pg_attrdef'::regclass AND objid = pg_attrdef.oid AND proname ~ '^next_(id|shard_id)')
      OR EXISTS (SELECT FROM pg_trigger t JOIN pg_depend ON classid = 'pg_trigger'::regclass AND objid = t.oid
                 WHERE tgrelid = attrelid AND starts_with(tgname, '_snowlease_fill_') AND refobjid = attrelid AND refobjsubid = attnum) AS is_minted,
    EXISTS (SELECT FROM pg_partitioned_table
            WHERE partrelid = attrelid AND partstrat <> 'h' AND attnum = ANY(partattrs)) AS chooses_partition,
    CASE WHEN typtype = 'd' THEN 'has the domain ' || format_type(atttypid, NULL) || ' as its type'
         WHEN relkind = 'f' THEN 'is in a foreign table'
         WHEN reloftype <> 0 THEN 'is in a typed table'
         WHEN attinhcount > 1 THEN 'is inherited from several tables' END AS obstacle
  FROM pg_attribute JOIN pg_class c ON c.oid = attrelid JOIN pg_type t ON t.oid = atttypid
    LEFT JOIN integers ON integers.oid = atttypid LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
  WHERE relkind IN ('r', 'p', 'f', 'v', 'm') AND attnum > 0 AND NOT attisdropped ORDER BY attrelid, attnum`;

/** The sequence that a column's default calls, or that its identity owns. */
const SEQUENCES = `
  SELECT relation, number, format('%I.%I', nspname, relname) AS name
  FROM (SELECT adrelid AS relation, adnum::int AS number, refobjid AS sequence
        FROM pg_attrdef a JOIN pg_depend ON classid = 'pg_attrdef'::regclass AND objid = a.oid
        WHERE refclassid = 'pg_class'::regclass
        UNION ALL
        SELECT refobjid, refobjsubid, objid FROM pg_depend
        WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_class'::regclass AND deptype = 'i') uses
    JOIN pg_class c ON c.oid = sequence AND relkind = 'S' JOIN pg_namespace n ON n.oid = relnamespace`;

/** What blocks a change of type, and cannot be dropped and restored around it. Number 0 is the whole table. */
const OBSTACLES = `
  SELECT objid AS relation, objsubid AS number, 'is in its table''s partition key' AS obstacle FROM pg_depend
  WHERE classid = 'pg_class'::regclass AND deptype = 'i' AND objid = refobjid AND objsubid > 0
  UNION ALL
  SELECT refobjid, refobjsubid, 'is used by ' || COALESCE('the generated column ' || attname, pg_describe_object(classid, objid, objsubid))
  FROM pg_depend LEFT JOIN pg_attrdef a ON classid = 'pg_attrdef'::regclass AND a.oid = objid
    LEFT JOIN pg_attribute ON attrelid = adrelid AND attnum = adnum
  WHERE refclassid = 'pg_class'::regclass AND refobjsubid > 0
    AND (classid IN ('pg_proc'::regclass, 'pg_publication_rel'::regclass) OR adnum <> refobjsubid OR objsubid > 0)
  UNION ALL
  SELECT typrelid, 0, 'is in a row type that is stored in ' || pg_describe_object(classid, objid, objsubid)
  FROM pg_depend JOIN pg_type t ON refclassid = 'pg_type'::regclass AND refobjid IN (t.oid, typarray)
    JOIN pg_class c ON classid = 'pg_class'::regclass AND c.oid = objid
  WHERE typrelid <> 0 AND objsubid > 0 AND relkind IN ('r', 'p', 'm')`;

const FOREIGN_KEYS = `
  SELECT conname AS name, conrelid AS relation, conkey AS numbers, confrelid AS target, confkey AS target_numbers
  FROM pg_constraint WHERE contype = 'f' ORDER BY conname`;

const ROUTINES = `
  SELECT CASE prokind WHEN 'p' THEN 'procedure' ELSE 'function' END AS kind, p.oid::regproc::text AS name,
    0::oid AS relation, false AS runs_on_update,
    concat('(', pg_get_function_arguments(p.oid), ')', ' RETURNS ' || pg_get_function_result(p.oid)) AS signature,
    CASE prosrc WHEN '' THEN pg_get_functiondef(p.oid) ELSE prosrc END AS source
  FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace
  WHERE prokind IN ('f', 'p') AND prorettype <> 'trigger'::regtype AND ${isUsers('pg_proc', 'p.oid')}
  UNION ALL
  SELECT 'trigger', tgname, tgrelid, tgtype & 16 <> 0, '', prosrc
  FROM pg_trigger JOIN pg_proc p ON p.oid = tgfoid WHERE NOT tgisinternal AND tgparentid = 0
  UNION ALL
  SELECT CASE ev_type WHEN '1' THEN 'view' ELSE 'rule' END,
    CASE ev_type WHEN '1' THEN ev_class::regclass::text ELSE rulename END,
    CASE ev_type WHEN '1' THEN 0::oid ELSE ev_class END, ev_type = '2', '', pg_get_ruledef(r.oid)
  FROM pg_rewrite r JOIN pg_class c ON c.oid = ev_class JOIN pg_namespace n ON n.oid = relnamespace
  WHERE ${isUsers('pg_class', 'c.oid')}
  UNION ALL
  SELECT 'check', conname, conrelid, false, '', pg_get_constraintdef(oid)
  FROM pg_constraint WHERE contype = 'c' AND conislocal AND conrelid <> 0
  UNION ALL
  SELECT 'policy', polname, polrelid, false, '', concat_ws(' ', pg_get_expr(polqual, polrelid), pg_get_expr(polwithcheck, polrelid))
  FROM pg_policy
  UNION ALL
  SELECT 'index', relname, indrelid, false, '', concat_ws(' ', pg_get_expr(indexprs, indrelid), pg_get_expr(indpred, indrelid))
  FROM pg_index JOIN pg_class c ON c.oid = indexrelid WHERE (indexprs IS NOT NULL OR indpred IS NOT NULL) AND NOT relispartition
  UNION ALL
  SELECT 'default', attname, adrelid, false, '', source
  FROM pg_attrdef JOIN pg_attribute ON attrelid = adrelid AND attnum = adnum AND attislocal, pg_get_expr(adbin, adrelid) AS source
  WHERE source LIKE '%)::%' AND source NOT LIKE 'nextval(%'
  ORDER BY 1, 2, 3`;

interface ColumnRow {
  relation: number;
  number: number;
}

/** PostgreSQL overrates the cost of catalog queries, and would spend over a second on compiling them. */
export const NO_JIT = 'SET LOCAL jit = off';

/** Runs catalog queries on one snapshot, and without that compiling. */
export function inSnapshot<Result>(database: Database, read: () => Promise<Result>): Promise<Result> {
  return database.transaction({ snapshot: true, access: 'READ ONLY', settings: { jit: 'off' } }, read);
}

export async function readPostgresCatalog(database: Database): Promise<Catalog> {
  const select = async <Row>(sql: string) => (await database.select(sql)) as Row[];
  const place = ({ relation, number }: ColumnRow) => `${relation}.${number}`;
  const sequences = groupBy(await select<ColumnRow & { name: string }>(SEQUENCES), place);
  const obstacles = groupBy(await select<ColumnRow & { obstacle: string }>(OBSTACLES), place);

  const tableRows = await database.select(TABLES);
  const tables = new Map<unknown, Table>();
  for (const row of tableRows) {
    tables.set(row.oid, {
      schema: row.schema as string,
      name: row.name as string,
      isVisible: row.is_visible === true,
      isForeign: row.is_foreign === true,
      bytes: Number(row.bytes),
      columns: [],
      foreignKeys: [],
    });
  }

  const columns = new Map<string, Column>();
  for (const row of await select<ColumnRow & Record<string, unknown>>(COLUMNS)) {
    const table = tables.get(row.relation);
    if (!table) continue;
    // A default of NULL is stored only to override a domain's.
    const expression = (row.default as string | null)?.replace(/^\(?NULL::.*/, '') || undefined;
    const [blocked] = obstacles.get(place(row)) ?? obstacles.get(place({ ...row, number: 0 })) ?? [];
    const column: Column = {
      table,
      name: row.name as string,
      type: row.type as string,
      width: row.width as Column['width'],
      isNullable: row.is_nullable === true,
      isPrimary: row.is_primary === true,
      default: expression,
      counter: row.is_identity ? 'identity' : expression?.includes('nextval(') ? 'sequence' : undefined,
      sequence: sequences.get(place(row))?.[0]?.name,
      isMinted: row.is_minted === true,
      changesOnUpdate: false,
      choosesPartition: row.chooses_partition === true,
      obstacle: (row.obstacle as string | null) ?? blocked?.obstacle,
      inheritsFrom: [],
    };
    table.columns.push(column);
    columns.set(place(row), column);
  }

  for (const { oid, parents } of tableRows) {
    const inherited = (parents as number[]).flatMap((parent) => tables.get(parent)?.columns ?? []);
    for (const column of tables.get(oid)!.columns) {
      column.inheritsFrom.push(...inherited.filter(({ name }) => name === column.name));
    }
  }

  for (const row of await database.select(FOREIGN_KEYS)) {
    const table = tables.get(row.relation);
    if (!table || !tables.has(row.target)) continue;
    const columnsAt = (relation: unknown, numbers: unknown) =>
      (numbers as number[]).map((number) => columns.get(place({ relation: relation as number, number }))!);
    table.foreignKeys.push({
      name: row.name as string,
      table,
      columns: columnsAt(row.relation, row.numbers),
      referenced: columnsAt(row.target, row.target_numbers),
    });
  }

  const routines = (await database.select(ROUTINES)).map((row): Routine => ({
    kind: row.kind as Routine['kind'],
    name: row.name as string,
    table: tables.get(row.relation),
    runsOnUpdate: row.runs_on_update === true,
    signature: row.signature as string,
    source: row.source as string,
  }));
  const relations = (areViews: boolean) =>
    tableRows.filter((row) => row.is_view === areViews).map(({ oid }) => tables.get(oid)!);
  return {
    dialect: 'postgres',
    isMariadb: false,
    tables: relations(false),
    views: relations(true),
    routines,
  };
}
