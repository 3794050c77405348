import { dollarQuoted, SQLSTATES } from '@snowlease/core/internal';
import { partsOn } from '../../cluster/cluster.js';
import type { Value } from '../../cluster/dialects/dialect.js';
import { MOVING, TEXT_SETTINGS } from '../../cluster/dialects/postgres.js';
import type { Site } from '../../cluster/site.js';
import { EVENTS, ROW_MOVED_MESSAGE } from '../guard-body.js';
import type { Move } from '../move.js';
import type { MoveDialect } from './dialect.js';
import { postgresChecks } from './postgres-checks.js';

const rowText = (values: readonly Value[]) => `ROW(${values.map(({ sql }) => sql).join(', ')})::text`;

export const postgres: MoveDialect = {
  ...postgresChecks,
  syntax: {
    functionPrefix: '',
    counterType: 'BIGINT GENERATED ALWAYS AS IDENTITY',
    textType: 'text',
    receiptType: 'text COLLATE "C"',
    tableOptions: '',
    shareLock: ' FOR SHARE',
    latestRead: '',
    passGuards: `SET LOCAL ${MOVING} = on`,
    refuse: `RAISE EXCEPTION '${ROW_MOVED_MESSAGE}' USING ERRCODE = '${SQLSTATES.ROW_MOVED}'`,
    // New readers can overtake a session that waits for a row, but not one that waits for a table.
    lockTable: (table) => [`LOCK TABLE ${table} IN EXCLUSIVE MODE`],
    assign: (variable, value) => `${variable} := ${value}`,
    jsonArray: (texts) => `json_build_array(${texts.join(', ')})::text`,
    areSame: (before, after) => `${rowText(before)} = ${rowText(after)}`,
  },

  async prepareSchema({ database }) {
    // IF NOT EXISTS would need the right to create one even so.
    const found = await database.run('SELECT FROM pg_namespace WHERE nspname = ?', [database.leaseSchema]);
    return found.length > 0 ? [] : [`CREATE SCHEMA ${database.quote(database.leaseSchema)}`];
  },

  guard({ site: { database }, name: table }, name, body) {
    const routine = `${database.quote(database.leaseSchema, name)}()`;
    const settings = Object.entries(TEXT_SETTINGS).map(
      ([each, value]) => `SET ${each} = ${database.sql.literal(value)}`,
    );
    const source = `#variable_conflict use_variable
      DECLARE v_owner bigint; v_state text; v_moves boolean := FALSE;
      BEGIN
        ${EVENTS.map((event) => `IF TG_OP = '${event}' THEN ${body(event)} RETURN NULL; END IF;`).join('\n')}
        RAISE EXCEPTION '% cannot be truncated while "snowlease reshard" moves its rows.', TG_TABLE_NAME;
      END`;
    return [
      // As its owner, so that the application's user needs no grant.
      `CREATE OR REPLACE FUNCTION ${routine} RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
       SET search_path = pg_catalog, pg_temp ${settings.join(' ')} AS ${dollarQuoted(source)}`,
      `REVOKE ALL ON FUNCTION ${routine} FROM PUBLIC`,
      `CREATE OR REPLACE TRIGGER ${name} AFTER INSERT OR UPDATE OR DELETE ON ${table} FOR EACH ROW
       WHEN (current_setting('${MOVING}', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION ${routine}`,
      `CREATE OR REPLACE TRIGGER ${name}_truncate BEFORE TRUNCATE ON ${table} EXECUTE FUNCTION ${routine}`,
      // Otherwise a writer with session_replication_role = replica would pass unseen.
      `ALTER TABLE ${table} ENABLE ALWAYS TRIGGER ${name}, ENABLE ALWAYS TRIGGER ${name}_truncate`,
    ];
  },

  triggerNames: (name) => [name, `${name}_truncate`],

  async removals({ database }) {
    const rows = await database.select(
      `SELECT proname FROM pg_proc JOIN pg_namespace n ON n.oid = pronamespace
       WHERE nspname = ? AND prorettype = 'trigger'::regtype ORDER BY proname`,
      [database.leaseSchema],
    );
    return rows.map(({ proname }) => ({
      name: proname as string,
      drop: `DROP FUNCTION IF EXISTS ${database.quote(database.leaseSchema, proname as string)}() CASCADE`,
    }));
  },

  /** A whole row as text holds every type exactly. */
  async copy(from, to, condition) {
    const rows = await from.site.database.run(
      `SELECT ROW(t.*)::text AS text FROM ${from.from} t WHERE ${condition}`,
    );
    const stored = to.table.columns.filter(({ isGenerated }) => !isGenerated);
    const list = stored.map(({ name }) => to.site.database.quote(name)).join(', ');
    await to.site.database.run(
      `INSERT INTO ${to.name} (${list}) OVERRIDING SYSTEM VALUE SELECT ${list} FROM unnest(?::text[]::${to.name}[])`,
      [rows.map(({ text }) => text)],
    );
  },

  async advanceCounters(move) {
    const last = new Map<string, bigint>();
    for (const site of move.old) {
      const sequences = sequencesOf(move, site);
      if (sequences.length === 0) continue;
      const rows = await site.database.run(
        sequences.map((name, at) => `SELECT ${at} AS at, last_value::text FROM ${name}`).join(' UNION ALL '),
      );
      for (const { at, last_value: text } of rows) {
        const [name, value] = [sequences[at as number]!, BigInt(text as string)];
        if (value > (last.get(name) ?? 0n)) last.set(name, value);
      }
    }
    for (const site of move.added) {
      const { database } = site;
      const calls = sequencesOf(move, site)
        .filter((name) => last.has(name))
        .map(
          (name) =>
            `SELECT setval(${database.sql.literal(name)}, GREATEST(last_value, ${last.get(name)})) FROM ${name}`,
        );
      if (calls.length > 0) await database.run(calls.join(' UNION ALL '));
    }
  },
};

function sequencesOf(move: Move, site: Site): string[] {
  const columns = partsOn(move, site).flatMap(
    (part) => move.schemas[site.number]!.tableOf(part)?.columns ?? [],
  );
  // A default that names its sequence in text, as old schemas do, has no dependency to find it by.
  const names = columns.flatMap(
    (column) => column.sequence ?? /^nextval\(\('([\w.]+)'::text\)/.exec(column.default ?? '')?.[1] ?? [],
  );
  return [...new Set(names)];
}
