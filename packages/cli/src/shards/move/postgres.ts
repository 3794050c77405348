import { dollarQuoted } from '@snowlease/core/internal';
import { logRow, ROW_MOVED, ROW_MOVED_MESSAGE, type MoveDialect, type Watch } from './dialect.js';

const SYNTAX = {
  assign: 'v_home :=',
  shareLock: 'FOR SHARE',
  refuse: `RAISE EXCEPTION '${ROW_MOVED_MESSAGE}' USING ERRCODE = '${ROW_MOVED}'`,
};

const functionOf = ({ part, number }: Watch) =>
  `${postgres.own(part.database, `snowlease_move_${number}`)}()`;

export const postgres: MoveDialect = {
  own: (database, name) => database.quote(database.leaseSchema, name),
  functionPrefix: '',
  sessionSql: (waitSeconds) => [
    `SET lock_timeout = '${waitSeconds}s'`,
    "SET DateStyle = ISO; SET IntervalStyle = postgres; SET extra_float_digits = 3; SET lc_monetary = 'C'",
    // A policy would hide rows from the copy. With this it is an error.
    'SET row_security = off',
  ],
  unchecked: 'SET session_replication_role = replica',
  logsCascades: true,
  tryLock: "SELECT pg_try_advisory_lock(hashtext('snowlease reshard')) AS held",
  beginSnapshot: 'BEGIN ISOLATION LEVEL REPEATABLE READ',
  counterType: 'BIGINT GENERATED ALWAYS AS IDENTITY',
  // New readers can overtake a session that waits for a row, but not one that waits for a table.
  lockState: (table) => [`LOCK TABLE ${table} IN EXCLUSIVE MODE`],

  watch(watch) {
    const body = dollarQuoted(`#variable_conflict use_variable
      DECLARE v_home integer; v_state text;
      BEGIN
        IF TG_OP <> 'INSERT' THEN ${logRow(postgres, watch, { row: 'OLD' }, SYNTAX)} END IF;
        IF TG_OP <> 'DELETE' THEN ${logRow(postgres, watch, { row: 'NEW' }, SYNTAX)} END IF;
        RETURN NULL;
      END`);
    return [
      // As its owner, so that the application's user needs no grant.
      `CREATE OR REPLACE FUNCTION ${functionOf(watch)} RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
       SET search_path = pg_catalog, pg_temp AS ${body}`,
      `CREATE OR REPLACE TRIGGER snowlease_move AFTER INSERT OR UPDATE OR DELETE ON ${watch.part.name}
       FOR EACH ROW EXECUTE FUNCTION ${functionOf(watch)}`,
    ];
  },

  unwatch: (watch) => [`DROP FUNCTION IF EXISTS ${functionOf(watch)} CASCADE`],

  /** A whole row as text holds every type exactly. */
  async copy(from, to, condition, columns) {
    const rows = await from.database.run(
      `SELECT ROW(t.*)::text AS text FROM ${from.name} t WHERE ${condition}`,
    );
    const list = columns.map((column) => to.database.quote(column)).join(', ');
    await to.database.run(
      `INSERT INTO ${to.name} (${list}) OVERRIDING SYSTEM VALUE SELECT ${list} FROM unnest($1::text[]::${to.name}[])`,
      [rows.map(({ text }) => text)],
    );
  },
};
