// On PostgreSQL a partition is a table. A query that names it is checked against its own grants, which default
// privileges can hand out, and against none of its parent's policies.
import { dollarQuoted, sqlDialects } from '../sql/index.js';

const { literal } = sqlDialects.postgres;

/** How the name of a partition that Snowlease made ends. It has no `?`, which Knex would take for a placeholder. */
const SUFFIX = '_(old|[0-9]{4}_[0-9]{2})(_[0-9]+|)$';

/**
 * Selects a `name` and a `repair` for each way in which a partition is more open than `parent`, a quoted name. It
 * looks at the partitions in `only`, or else at all that have Snowlease's names.
 */
export function openPartitionsSql(parent: string, only?: readonly string[]): string {
  const chosen = only ? `IN (${only.map(literal).join(', ')})` : `~ '${SUFFIX}'`;
  // With row-level security and no policy of its own, a partition gives its rows only through the parent.
  return `SELECT part.relname::text AS name, repair FROM pg_inherits
    JOIN pg_class parent ON parent.oid = inhparent JOIN pg_class part ON part.oid = inhrelid, LATERAL (
      SELECT format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', part.oid::regclass) WHERE parent.relrowsecurity > part.relrowsecurity
      UNION SELECT format('ALTER TABLE %s FORCE ROW LEVEL SECURITY', part.oid::regclass) WHERE parent.relforcerowsecurity > part.relforcerowsecurity
      UNION SELECT format('REVOKE %s ON %s FROM %s CASCADE', string_agg(privilege_type, ', '), part.oid::regclass, COALESCE(quote_ident(rolname), 'PUBLIC'))
      FROM aclexplode(part.relacl) LEFT JOIN pg_roles ON pg_roles.oid = grantee
      WHERE grantee <> part.relowner AND NOT has_table_privilege(COALESCE(rolname, 'public'), parent.oid, privilege_type) GROUP BY rolname
    ) repairs (repair)
    WHERE parent.oid = ${literal(parent)}::regclass AND part.relkind <> 'f' AND part.relname ${chosen} ORDER BY 1, 2`;
}

/** One statement that runs `first`, and then closes the partitions, so that none is open even for a moment. */
export function closePartitionsSql(
  parent: string,
  { first = [], only }: { first?: readonly string[]; only?: readonly string[] },
): string {
  const loop = `FOR opening IN ${openPartitionsSql(parent, only)}\n  LOOP EXECUTE opening.repair; END LOOP`;
  const statements = [...first, loop].map((statement) => `  ${statement};\n`);
  return `DO ${dollarQuoted(`DECLARE opening record;\nBEGIN\n${statements.join('')}END`)}`;
}
