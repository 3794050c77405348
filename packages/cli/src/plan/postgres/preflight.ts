// What would stop a step, or be stopped by one, and is no part of the tables' own definitions.
import { mintingTablesSql } from '@snowlease/core/internal';
import { groupBy, type Column, type Table } from '../../catalog/model.js';
import type { Database } from '../../database/database.js';
import type { Doubt } from '../../doubts/doubt.js';
import { code, codeBlock } from '../../markdown.js';
import type { Preflight } from '../dialect.js';
import { holders, lockedTables, type Plan } from '../plan.js';
import { alterTable } from './retype.js';
import { block, literal, name, tableName } from './sql.js';

const leaseSchemaOf = ({ settings }: Plan) => settings.leaseSchema ?? 'snowlease';

export async function postgresPreflight(database: Database, plan: Plan): Promise<Preflight> {
  const backups = (await database.select(`${readersSql(plan)} ORDER BY 1`)).map(({ role }) =>
    code(String(role)),
  );
  const { doubts, notes } = await readPublications(database, plan);
  const onBackups =
    `These roles can read every table, as one that runs \`pg_dump\` must: ${backups.join(', ')}. Step 3 grants them ` +
    `\`SELECT\` on the tables and sequences in ${code(leaseSchemaOf(plan))}, without which a dump would fail.`;
  return {
    faults: await missingRights(database, plan),
    doubts,
    notes: [...notes, backups.length > 0 && onBackups],
  };
}

async function missingRights(database: Database, plan: Plan): Promise<string[]> {
  const tables = new Set([...lockedTables(plan), ...plan.keys.map(({ table }) => table)]);
  const sequences = [...plan.columns].flatMap(({ sequence }) => sequence ?? []);
  const relations = [...[...tables].map(tableName), ...sequences].map(literal).join(', ');
  const schema = literal(leaseSchemaOf(plan));
  const rows = await database.select(`
    SELECT 'ownership of ' || string_agg(oid::regclass::text, ', ' ORDER BY relname) AS lacked FROM pg_class
    WHERE oid = ANY(ARRAY[${relations}]::regclass[]) AND NOT pg_has_role(relowner, 'USAGE') HAVING count(*) > 0
    UNION ALL SELECT format('CREATE on the database, for the schema %I', ${schema})
    WHERE NOT has_database_privilege(current_database(), 'CREATE') AND NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = ${schema})
    UNION ALL SELECT format('CREATE on the schema %I', nspname) FROM pg_namespace
    WHERE nspname = ${schema} AND NOT has_schema_privilege(oid, 'CREATE')
    UNION ALL SELECT format('the right to grant USAGE on the schema %I to every writer', nspname) FROM pg_namespace
    WHERE nspname = ${schema} AND NOT has_schema_privilege('public', oid, 'USAGE') AND NOT has_schema_privilege(oid, 'USAGE WITH GRANT OPTION')
    UNION ALL SELECT format('%s on %s', privilege, c.oid::regclass)
    FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace, unnest('{SELECT,INSERT,UPDATE}'::text[]) AS privilege
    WHERE nspname = ${schema} AND relname IN ('snowlease_worker', 'snowlease_namespace') AND NOT has_table_privilege(c.oid, privilege)
    UNION ALL SELECT 'TEMPORARY on the database'
    WHERE ${plan.narrow.size > 0} AND NOT has_database_privilege(current_database(), 'TEMPORARY')`);
  if (rows.length === 0) return [];
  return [
    `This user lacks ${rows.map(({ lacked }) => String(lacked)).join('; ')}. Plan as the user who will run the steps.`,
  ];
}

/** A query for the roles that have been granted every table in the schemas of the keys. */
function readersSql({ keys }: Plan): string {
  const schemas = [...new Set(keys.map(({ table }) => literal(table.schema)))].join(', ');
  return `WITH tables AS (SELECT c.oid, relowner, relacl FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE nspname IN (${schemas}) AND relkind IN ('r', 'p') AND relname !~ '^snowlease_')
  SELECT r.oid::regrole::text AS role FROM pg_roles r
  WHERE r.oid IN (SELECT grantee FROM tables, aclexplode(COALESCE(relacl, acldefault('r', relowner)))) AND NOT rolsuper AND rolname <> current_user
    AND NOT EXISTS (SELECT FROM tables WHERE NOT has_table_privilege(r.oid, tables.oid, 'SELECT'))`;
}

/** The roles are found when the file runs, since a copy that the plan came from may have others. */
export function grantToBackups(plan: Plan): string {
  return block(`DECLARE reader text; relation regclass;
BEGIN
  FOR reader IN ${readersSql(plan)} LOOP
    FOR relation IN SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
      WHERE nspname = ${literal(leaseSchemaOf(plan))} AND pg_has_role(relowner, 'USAGE')
        AND (relkind = 'r' AND relname ~ '^snowlease_' OR relkind = 'S' AND relname ~ '^(counter|shift|home)(_|$)') LOOP
      EXECUTE format('GRANT SELECT ON %s TO %s', relation, reader);
    END LOOP;
  END LOOP;
END`);
}

/** Logical replication sends no change of schema, and a subscriber stops at the first row that it cannot store. */
async function readPublications(database: Database, plan: Plan) {
  const rows = await database.select(`
    SELECT pubname, puballtables, schemaname, tablename FROM pg_publication LEFT JOIN pg_publication_tables USING (pubname) ORDER BY 1`);
  const doubts: Doubt[] = [];
  const notes: string[] = [];
  for (const [publication, own] of groupBy(rows, ({ pubname }) => String(pubname))) {
    const published = new Set(
      own.map(({ schemaname, tablename }) => name(String(schemaname), String(tablename))),
    );
    const isPublished = (table: Table) => published.has(tableName(table));
    // Not only those that are narrow here, since the subscriber's stay narrow after step 1.
    const columns = [...holders(plan)].filter(({ table }) => isPublished(table));
    const declared = new Set(columns.map(rootOf));
    const sql = [...groupBy(declared, ({ table }) => table)].map(([table, each]) => alterTable(table, each));
    if (own.some(({ puballtables }) => puballtables))
      sql.push(...mintingTablesSql(plan.settings.leaseSchema));
    if (sql.length === 0) continue;
    const reason =
      'would send rows that its subscribers cannot store. Run the SQL under "Subscribers and backups" on each.';
    doubts.push({ kind: 'publication', subject: `publication ${publication}`, reason, evidence: 'strong' });
    notes.push(
      `Before step 3, run this on each subscriber of ${code(publication)}. It rewrites those tables under a lock. If they are ` +
        'large or have views, plan there with the same options, and run that `1-widen.sql` in place of each `ALTER COLUMN`.',
      codeBlock(
        'sql',
        sql.map((statement) => `${statement};`),
      ),
    );
  }
  return { doubts, notes };
}

/** A partition's column changes only through its parent. */
function rootOf(column: Column): Column {
  const [parent] = column.inheritsFrom;
  return parent ? rootOf(parent) : column;
}
