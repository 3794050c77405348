import { partsOn } from '../../cluster/cluster.js';
import { describeError } from '../../exit.js';
import { EVENTS } from '../guard-body.js';
import { stop, type Finding } from '../review/finding.js';
import type { MoveDialect, Trigger } from './dialect.js';

/** A move writes as a replica would, under which only those that are enabled ALWAYS or REPLICA run. */
const TRIGGERS = `
  SELECT name, nspname AS schema, relname AS table, enabled IN ('A', 'R') AS runs, on_insert, on_update, on_delete
  FROM (SELECT tgname AS name, tgrelid AS relation, tgenabled AS enabled,
          tgtype & 4 <> 0 AS on_insert, tgtype & 16 <> 0 AS on_update, tgtype & 8 <> 0 AS on_delete
        FROM pg_trigger WHERE NOT tgisinternal OR tgparentid <> 0 AND tgconstraint = 0
        UNION ALL
        SELECT rulename, ev_class, ev_enabled, ev_type = '3', ev_type = '2', ev_type = '4'
        FROM pg_rewrite WHERE ev_type <> '1') found
    JOIN pg_class c ON c.oid = relation JOIN pg_namespace n ON n.oid = relnamespace`;

const CONSUMERS = `
  SELECT 'slot' AS kind, slot_name AS name FROM pg_replication_slots
  WHERE slot_type = 'logical' AND database = current_database()
  UNION
  SELECT 'publication', pubname FROM pg_publication_tables JOIN pg_publication USING (pubname)
  WHERE pubdelete AND format('%I.%I', schemaname, tablename)::regclass = ANY(?::text[]::regclass[])`;

const TABLES = `
  SELECT c.oid::regclass::text AS name, relkind = 'f' AS is_foreign, pg_has_role(relowner, 'USAGE') AS is_owner,
    row_security_active(c.oid) AS is_filtered,
    ARRAY(SELECT wanted FROM unnest(?::text[]) wanted WHERE NOT has_table_privilege(c.oid, wanted)) AS lacking
  FROM pg_class c WHERE c.oid = ANY(?::text[]::regclass[]) ORDER BY 1`;

const MAY_CREATE = `
  SELECT COALESCE((SELECT has_schema_privilege(oid, 'CREATE') FROM pg_namespace WHERE nspname = ?),
                  has_database_privilege(current_database(), 'CREATE')) AS allowed`;

export const postgresChecks: Pick<MoveDialect, 'triggers' | 'triggerAdvice' | 'consumers' | 'obstacles'> = {
  async triggers({ database }) {
    return (await database.select(TRIGGERS)).map((row): Trigger => ({
      name: row.name as string,
      schema: row.schema as string,
      table: row.table as string,
      events: EVENTS.filter((event) => row[`on_${event.toLowerCase()}`]),
      runsInMove: row.runs === true,
    }));
  },

  triggerAdvice: 'Enable it without ALWAYS or REPLICA until the move ends.',

  async consumers(move, site) {
    const { database, label } = site;
    const schema = move.schemas[site.number]!;
    const names = partsOn(move, site)
      .flatMap((part) => (part.table.placement && schema.tableOf(part)) ?? [])
      .flatMap((table) => schema.withPartitions(table))
      .map((table) => database.quote(table.schema, table.name));
    return (await database.select(CONSUMERS, [names])).map(({ kind, name }) =>
      stop(
        'consumer',
        `The ${kind as string} ${name as string} of ${label} would get a delete for each row that moves, though the row lives on.`,
        name as string,
      ),
    );
  },

  async obstacles(move, site) {
    const { database, label } = site;
    const isOld = move.old.includes(site);
    const schema = move.schemas[site.number]!;
    const findings: Finding[] = [];
    const lacks = (right: string) => findings.push(stop('right', `The user of ${label} needs ${right}.`));

    await site
      .write(async () => {})
      .catch((error: unknown) => {
        if (database.sql.classify(error) !== 'denied') throw error;
        lacks(`to set session_replication_role (${describeError(error)}): GRANT SET ON PARAMETER gives that`);
      });
    const [row] = await database.select(MAY_CREATE, [database.leaseSchema]);
    if (!row!.allowed) lacks(`to create tables in the schema ${database.leaseSchema}`);

    const parts = partsOn(move, site);
    const rights = isOld ? ['SELECT', 'DELETE'] : ['SELECT', 'INSERT', 'DELETE'];
    const tables = parts.flatMap((part) => schema.tableOf(part) ?? []);
    const quoted = (each: typeof tables) => each.map((table) => database.quote(table.schema, table.name));
    for (const table of await database.select(TABLES, [rights, quoted(tables)])) {
      const [name, lacking] = [table.name as string, table.lacking as string[]];
      if (lacking.length > 0) lacks(`${lacking.join(', ')} on ${name}`);
      if (isOld && !table.is_owner) lacks(`to own ${name}, to put a guard on it`);
      if (table.is_filtered) lacks(`BYPASSRLS, since a policy hides rows of ${name}`);
    }
    for (const { table, name } of tables
      .flatMap(({ columns }) => columns)
      .filter(({ type }) => /^(?:oid|lo)$/.test(type))) {
      const column = `${table.name}.${name}`;
      findings.push(stop('table', `${column} may point to large objects, which are not moved.`, column));
    }
    const all = quoted(tables.flatMap((table) => schema.withPartitions(table)));
    for (const { name, is_foreign: isForeign } of await database.select(TABLES, [[], all])) {
      if (isForeign)
        findings.push(
          stop('table', `${name as string} in ${label} is a foreign table, whose writes no guard would see.`),
        );
    }
    return findings;
  },
};
