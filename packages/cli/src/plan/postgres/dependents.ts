import { marked } from './postponed.js';

/**
 * A query for the views, materialized views, rules, policies and triggers that block the widening of `columns`,
 * which is a VALUES list of relations and column names. Each row has the SQL that drops the object and the SQL that
 * restores it, and `depth` orders them. A row with no `restoration` is something that cannot be restored.
 *
 * The widening runs this query itself, in its own transaction. Definitions copied at the time of planning would undo
 * whatever had been changed since, and would name roles that a staging database lacks.
 *
 * With `refreshLater`, a materialized view comes back empty, and marked for `finishPostponed`.
 */
export function dependentsSql(columns: string, refreshLater = false): string {
  return `WITH RECURSIVE chain (classid, objid, depth) AS (
  SELECT classid, objid, 1
  FROM ${columns} AS widened (relation, name)
    JOIN pg_attribute ON attrelid = relation AND attname = name
    JOIN pg_depend ON refclassid = 'pg_class'::regclass AND refobjid = attrelid AND refobjsubid = attnum
  WHERE classid IN ('pg_rewrite'::regclass, 'pg_policy'::regclass, 'pg_trigger'::regclass)
  UNION
  -- A view must be dropped, and so must whatever uses it.
  SELECT d.classid, d.objid, depth + 1
  FROM chain JOIN pg_rewrite r ON chain.classid = 'pg_rewrite'::regclass AND r.oid = chain.objid AND ev_type = '1'
    JOIN pg_class v ON v.oid = ev_class JOIN pg_type t ON t.oid = reltype,
    LATERAL (VALUES ('pg_class'::regclass, v.oid), ('pg_type', t.oid), ('pg_type', typarray)) AS used (class, oid)
    JOIN pg_depend d ON refclassid = used.class AND refobjid = used.oid
  WHERE (deptype = 'n' OR d.classid IN ('pg_rewrite'::regclass, 'pg_trigger'::regclass))
    AND (d.classid, d.objid) <> (chain.classid, chain.objid) AND depth < 100
), objects AS (
  SELECT classid, objid, max(depth) AS depth FROM chain GROUP BY classid, objid
), roles (oid, name) AS (
  SELECT oid, quote_ident(rolname) FROM pg_roles UNION ALL SELECT 0, 'PUBLIC'
), firing (code, clause) AS (
  VALUES ('O', 'ENABLE'), ('D', 'DISABLE'), ('R', 'ENABLE REPLICA'), ('A', 'ENABLE ALWAYS')
), described AS (
${[views(refreshLater), RULES, TRIGGERS, POLICIES].join('\n  UNION ALL\n')}
)
SELECT depth + COALESCE(delay, 0) AS depth, COALESCE(object, pg_describe_object(classid, objid, 0)) AS object, removal,
  restoration || COALESCE('; COMMENT ON ' || object || ' IS ' || quote_literal(comment), '') AS restoration,
  (SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = host) AS is_own
FROM objects LEFT JOIN described USING (classid, objid) WHERE COALESCE(object, '') !~ '^TRIGGER "~snowlease_twin_'`;
}

/** PL/pgSQL that keeps those rows in a temporary table. */
export function readDependents(columns: string, refreshLater: boolean): string {
  return `DECLARE path text := current_setting('search_path');
BEGIN
-- With this path, every definition is printed with the schemas of all that it names.
PERFORM set_config('search_path', 'pg_catalog', true);
CREATE TEMPORARY TABLE snowlease_dependents ON COMMIT DROP AS
${dependentsSql(columns, refreshLater)};
PERFORM set_config('search_path', path, true);
END;`;
}

export const RESTORE_DEPENDENTS = `DECLARE dependent record;
BEGIN
  FOR dependent IN SELECT object, restoration FROM pg_temp.snowlease_dependents ORDER BY depth, object LOOP
    EXECUTE dependent.restoration;
  END LOOP;
EXCEPTION WHEN OTHERS THEN
  RAISE EXCEPTION 'No type was changed, because % cannot be restored over BIGINT columns: %', dependent.object, SQLERRM;
END;`;

const views = (
  refreshLater: boolean,
) => `  SELECT classid, objid, v.oid AS host, 0 AS delay, kind || ' ' || view AS object,
    CASE WHEN is_filled AND ${refreshLater} THEN ${marked('remark')} ELSE remark END AS comment,
    format('DROP %s %s', kind, view) AS removal,
    concat_ws('; ',
      concat('CREATE ', kind, ' ', view, ' USING ' || quote_ident(amname), ' WITH (' || array_to_string(reloptions, ', ') || ')',
        ' TABLESPACE ' || quote_ident(spcname), ' AS ', rtrim(pg_get_viewdef(v.oid), ';'),
        CASE relkind WHEN 'm' THEN ' WITH NO DATA' END),
      format('ALTER %s %s OWNER TO %s', kind, view, relowner::regrole),
      -- Default privileges give a new view grants that the old one may not have had.
      (SELECT format('REVOKE ALL ON %s FROM %s', view, string_agg(roles.name, ', ')) FROM roles
       WHERE roles.oid = relowner OR roles.oid IN (SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl)),
      (SELECT string_agg(concat('GRANT ', privilege_type, ' (' || quote_ident(attname) || ')', ' ON ', view, ' TO ', roles.name,
         CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END), '; ' ORDER BY attname, ordinality)
       FROM (SELECT NULL::name, COALESCE(relacl, acldefault('r', relowner))
             UNION ALL SELECT attname, attacl FROM pg_attribute WHERE attrelid = v.oid) AS lists (attname, acl),
         aclexplode(acl) WITH ORDINALITY JOIN roles ON roles.oid = grantee),
      (SELECT string_agg(concat_ws('; ',
         format('COMMENT ON COLUMN %s.%I IS ', view, attname) || quote_literal(col_description(v.oid, attnum)),
         format('ALTER VIEW %s ALTER %I SET DEFAULT ', view, attname) || pg_get_expr(adbin, adrelid)), '; ')
       FROM pg_attribute LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
       WHERE attrelid = v.oid AND (atthasdef OR col_description(v.oid, attnum) IS NOT NULL)),
      (SELECT string_agg(concat_ws('; ', pg_get_indexdef(i.oid),
         format('ALTER INDEX %s SET TABLESPACE ', i.oid::regclass) || quote_ident(s.spcname),
         format('COMMENT ON INDEX %s IS ', i.oid::regclass) || quote_literal(obj_description(i.oid, 'pg_class')),
         CASE WHEN indisclustered THEN format('ALTER TABLE %s CLUSTER ON %I', view, i.relname) END), '; ')
       FROM pg_index JOIN pg_class i ON i.oid = indexrelid LEFT JOIN pg_tablespace s ON s.oid = i.reltablespace
       WHERE indrelid = v.oid),
      (SELECT string_agg(pg_get_statisticsobjdef(oid), '; ') FROM pg_statistic_ext WHERE stxrelid = v.oid),
      CASE WHEN is_filled AND ${!refreshLater} THEN 'REFRESH MATERIALIZED VIEW ' || view END) AS restoration
  FROM objects JOIN pg_rewrite r ON classid = 'pg_rewrite'::regclass AND r.oid = objid AND ev_type = '1'
    JOIN pg_class v ON v.oid = ev_class LEFT JOIN pg_am ON pg_am.oid = relam
    LEFT JOIN pg_tablespace ON pg_tablespace.oid = reltablespace,
    LATERAL (SELECT CASE relkind WHEN 'm' THEN 'MATERIALIZED VIEW' ELSE 'VIEW' END, v.oid::regclass::text,
      relkind = 'm' AND relispopulated, obj_description(v.oid, 'pg_class')) AS _ (kind, view, is_filled, remark)`;

const RULES = `  SELECT classid, objid, ev_class, 0, object, obj_description(objid, 'pg_rewrite'), 'DROP ' || object,
    concat(rtrim(pg_get_ruledef(objid), ';'),
      CASE WHEN code <> 'O' THEN format('; ALTER TABLE %s %s RULE %I', ev_class::regclass, clause, rulename) END)
  FROM objects JOIN pg_rewrite r ON classid = 'pg_rewrite'::regclass AND r.oid = objid AND ev_type <> '1'
    JOIN firing ON code = ev_enabled::text, format('RULE %I ON %s', rulename, ev_class::regclass) AS object`;

const TRIGGERS = `  -- A partition's copy of a trigger comes and goes with the original, and keeps only its state.
  SELECT classid, objid, tgrelid, CASE WHEN tgparentid = 0 THEN 0 ELSE 100 + (SELECT count(*) FROM pg_partition_ancestors(tgrelid)) END,
    object, obj_description(objid, 'pg_trigger'), CASE WHEN tgparentid = 0 THEN 'DROP ' || object END,
    concat_ws('; ', CASE WHEN tgparentid = 0 THEN pg_get_triggerdef(objid) END,
      CASE WHEN code <> 'O' OR tgparentid <> 0 THEN format('ALTER TABLE %s %s TRIGGER %I', tgrelid::regclass, clause, tgname) END)
  FROM objects JOIN pg_trigger t ON classid = 'pg_trigger'::regclass AND t.oid = objid
    JOIN firing ON code = tgenabled::text, format('TRIGGER %I ON %s', tgname, tgrelid::regclass) AS object`;

const POLICIES = `  SELECT classid, objid, polrelid, 0, object, obj_description(objid, 'pg_policy'), 'DROP ' || object,
    concat('CREATE ', object, CASE WHEN NOT polpermissive THEN ' AS RESTRICTIVE' END,
      ' FOR ' || CASE polcmd WHEN 'r' THEN 'SELECT' WHEN 'a' THEN 'INSERT' WHEN 'w' THEN 'UPDATE' WHEN 'd' THEN 'DELETE' END,
      ' TO ', (SELECT string_agg(name, ', ' ORDER BY array_position(polroles, roles.oid)) FROM roles WHERE roles.oid = ANY(polroles)),
      ' USING (' || pg_get_expr(polqual, polrelid) || ')', ' WITH CHECK (' || pg_get_expr(polwithcheck, polrelid) || ')')
  FROM objects JOIN pg_policy p ON classid = 'pg_policy'::regclass AND p.oid = objid,
    format('POLICY %I ON %s', polname, polrelid::regclass) AS object`;
