// Makes an ordinary PostgreSQL table the first partition of a new table that takes its name. No row is copied.
import { closePartitionsSql } from '@snowlease/core/internal';
import { tableLabel } from '../catalog/model.js';
import { CONVERSION_CHECK, type RangedTable } from '../catalog/partitions/ranges.js';
import type { Database } from '../database/database.js';
import { usageError } from '../exit.js';

const SUBJECT = `WITH t AS (
  SELECT c.*, format('%I.%I', nspname, relname) AS name, attnum AS key
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace JOIN pg_attribute ON attrelid = c.oid
  WHERE c.oid = ?::regclass AND attname = ?)`;

// Whatever depends on the table follows it through a rename, and would then see the first partition alone.
const OBSTACLES = `${SUBJECT}
  SELECT pg_describe_object(classid, objid, 0) || ' depends on it' AS obstacle FROM t, pg_depend
  WHERE (refclassid, refobjid) IN (('pg_class'::regclass, t.oid), ('pg_type'::regclass, reltype)) AND deptype <> 'i'
    AND (classid, objid) NOT IN (
      SELECT tableoid, oid FROM pg_attrdef WHERE adrelid = t.oid
      UNION ALL SELECT tableoid, oid FROM pg_constraint WHERE conrelid = t.oid AND confrelid <> t.oid AND contype <> 'x'
      UNION ALL SELECT tableoid, oid FROM pg_trigger WHERE tgrelid = t.oid AND tgenabled = 'O' AND tgname !~ '^(_snowlease_fill|snowlease_move)'
      UNION ALL SELECT tableoid, oid FROM pg_policy WHERE polrelid = t.oid
      UNION ALL SELECT tableoid, oid FROM pg_statistic_ext WHERE stxrelid = t.oid
      UNION ALL SELECT tableoid, oid FROM pg_class WHERE oid = objid AND relkind IN ('i', 'S'))
  UNION SELECT format('the unique index %s lacks the ID', indexrelid::regclass) FROM t JOIN pg_index ON indrelid = t.oid
    WHERE indisunique AND NOT key = ANY((indkey::int2[])[:indnkeyatts - 1])
  UNION SELECT format('the index %s is not valid', indexrelid::regclass) FROM t JOIN pg_index ON indrelid = t.oid WHERE NOT indisvalid
  UNION SELECT format('the constraint %I is not validated', conname) FROM t JOIN pg_constraint ON conrelid = t.oid
    WHERE NOT convalidated AND conname <> '${CONVERSION_CHECK}'
  UNION SELECT format('%I is an identity column', attname) FROM t JOIN pg_attribute ON attrelid = t.oid WHERE attidentity <> ''
  UNION SELECT format('it is part of %s', inhparent::regclass) FROM t JOIN pg_inherits ON inhrelid = t.oid
  UNION SELECT format('the publication %I would send its rows under other names', pubname) FROM t, pg_publication_tables
    WHERE format('%I.%I', schemaname, tablename) = name
  UNION SELECT 'it is no plain, logged table with the default replica identity' FROM t
    WHERE (relkind, relpersistence, relreplident) <> ('r', 'p', 'd')
  ORDER BY 1`;

const ROLE = (oid: string) =>
  `CASE ${oid} WHEN 0 THEN 'PUBLIC' ELSE quote_ident(pg_get_userbyid(${oid})) END`;

/** What LIKE does not copy. Steps below 0 run on the old table while it has the name, and the others on the new one. */
const DEFINITIONS = `${SUBJECT}
  SELECT -1 AS step, format('ALTER INDEX %s RENAME TO %I', i.oid::regclass, left(i.relname, 55) || '_old') AS sql
    FROM t JOIN pg_index ON indrelid = t.oid JOIN pg_class i ON i.oid = indexrelid
  UNION ALL SELECT unnest(ARRAY[-1, 4]), unnest(ARRAY[format('DROP TRIGGER %I ON %s', tgname, name), pg_get_triggerdef(g.oid)])
    FROM t JOIN pg_trigger g ON tgrelid = t.oid WHERE NOT tgisinternal
  UNION ALL SELECT unnest(ARRAY[-1, 4]), unnest(ARRAY[format('DROP POLICY %I ON %s', policyname, name),
      format('CREATE POLICY %I ON %s AS %s FOR %s TO %s%s%s', policyname, name, permissive, cmd,
        (SELECT string_agg(quote_ident(role), ', ') FROM unnest(roles) role), ' USING (' || qual || ')', ' WITH CHECK (' || with_check || ')')])
    FROM t JOIN pg_policies ON format('%I.%I', schemaname, tablename) = name
  UNION ALL SELECT 1, format('ALTER TABLE %s OWNER TO %s', name, ${ROLE('relowner')}) FROM t
  UNION ALL SELECT DISTINCT 2, format('REVOKE ALL ON %s FROM %s', name, ${ROLE('grantee')})
    FROM t, pg_default_acl, aclexplode(defaclacl) WHERE defaclobjtype = 'r' AND grantee <> relowner
  UNION ALL SELECT 3, format('GRANT %s%s ON %s TO %s%s', privilege_type, ' (' || quote_ident(attname) || ')', name, ${ROLE('grantee')},
      CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)
    FROM t, LATERAL (SELECT NULL, relacl UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = t.oid AND NOT attisdropped) lists (attname, acl), aclexplode(acl)
    WHERE grantee <> relowner
  UNION ALL SELECT 3, format('ALTER TABLE %s ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(c.oid))
    FROM t JOIN pg_constraint c ON conrelid = t.oid WHERE contype IN ('p', 'u', 'f')
  UNION ALL SELECT 3, pg_get_indexdef(indexrelid) FROM t JOIN pg_index ON indrelid = t.oid
    WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND conrelid = t.oid)
  UNION ALL SELECT 4, format('ALTER SEQUENCE %s OWNED BY %s.%I', pg_get_serial_sequence(name, attname), name, attname)
    FROM t JOIN pg_attribute ON attrelid = t.oid WHERE CASE WHEN attnum > 0 AND NOT attisdropped THEN pg_get_serial_sequence(name, attname) END IS NOT NULL
  UNION ALL SELECT 4, format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', name) FROM t WHERE relrowsecurity
  UNION ALL SELECT 4, format('ALTER TABLE %s FORCE ROW LEVEL SECURITY', name) FROM t WHERE relforcerowsecurity
  UNION ALL SELECT 4, format('COMMENT ON TABLE %s IS %L', name, obj_description(t.oid, 'pg_class')) FROM t
  ORDER BY 1, 2`;

/** Runs statements, or in a dry run only records them. */
type Change = (statements: string[]) => Promise<void>;

/**
 * `first` is the partition that the table becomes. A check, which is validated while writers go on, proves that its
 * rows fit. So the exclusive lock is held only for changes to the catalog.
 */
export async function convert(
  database: Database,
  table: RangedTable,
  first: { name: string; to: bigint },
  { lockWaitMs, change, dryRun }: { lockWaitMs: number; change: Change; dryRun: boolean },
): Promise<void> {
  const name = database.quote(table.schema, table.name);
  const [partition, key] = [database.quote(table.schema, first.name), database.quote(table.column)];
  const read = (sql: string) => database.select(sql, [name, table.column]);
  const step = (work: () => Promise<unknown>) =>
    database.transaction({ lockWaitMs, settings: { jit: 'off' } }, work);
  const dropCheck = `DROP CONSTRAINT IF EXISTS ${CONVERSION_CHECK}`;
  async function refuseObstacles() {
    const obstacles = (await read(OBSTACLES)).map(({ obstacle }) => String(obstacle));
    if (obstacles.length > 0)
      throw usageError(`${tableLabel(table)} cannot be converted: ${obstacles.join('; ')}.`);
  }

  await step(async () => {
    await refuseObstacles();
    await change([
      `ALTER TABLE ${name} ${dropCheck}, ADD CONSTRAINT ${CONVERSION_CHECK} CHECK (${key} < ${first.to}) NOT VALID`,
    ]);
  });
  try {
    await step(() => change([`ALTER TABLE ${name} VALIDATE CONSTRAINT ${CONVERSION_CHECK}`]));
    await step(async () => {
      await change([`LOCK TABLE ${name}`]);
      await refuseObstacles();
      const definitions = await read(DEFINITIONS);
      const sqlOf = (isBefore: boolean) =>
        definitions.flatMap((row) => (Number(row.step) < 0 === isBefore ? String(row.sql) : []));
      await change([
        ...sqlOf(true),
        `ALTER TABLE ${name} RENAME TO ${database.quote(first.name)}`,
        `CREATE TABLE ${name} (LIKE ${partition} INCLUDING ALL EXCLUDING INDEXES) PARTITION BY RANGE (${key})`,
        `ALTER TABLE ${name} ${dropCheck}`,
        ...sqlOf(false),
        `ALTER TABLE ${name} ATTACH PARTITION ${partition} FOR VALUES FROM (MINVALUE) TO (${first.to})`,
        `ALTER TABLE ${partition} ${dropCheck}`,
        closePartitionsSql(name, { only: [first.name] }),
      ]);
    });
  } catch (error) {
    // If this fails too, doctor reports the check.
    if (!dryRun) await step(() => database.run(`ALTER TABLE ${name} ${dropCheck}`)).catch(() => {});
    throw error;
  }
}
