import { logRow, ROW_MOVED, ROW_MOVED_MESSAGE, type MoveDialect, type Watch } from './dialect.js';

const SYNTAX = {
  assign: 'SET v_home =',
  shareLock: 'LOCK IN SHARE MODE',
  refuse: `SIGNAL SQLSTATE '${ROW_MOVED}' SET MESSAGE_TEXT = '${ROW_MOVED_MESSAGE}'`,
};
const BYTES = /^(?:(?:var)?binary|\w*blob|bit|vector|geo\w+|(?:multi)?(?:point|linestring|polygon))\b/;
/** Well under the servers' default `max_allowed_packet`. */
const STATEMENT_LENGTH = 2 ** 21;

const rowsByEvent = ({ part: { key } }: Watch) =>
  ({
    INSERT: [{ row: 'NEW' }],
    UPDATE: [{ row: 'OLD', isRemoval: `OLD.${key} <> NEW.${key}` }, { row: 'NEW' }],
    DELETE: [{ row: 'OLD', isRemoval: 'TRUE' }],
  }) as const;

const triggerOf = ({ part, number }: Watch, event: string) =>
  part.database.quote(part.table.schema, `snowlease_move_${number}_${event.toLowerCase()}`);

export const mysql: MoveDialect = {
  own: (database, name) => database.quote(name),
  functionPrefix: 'snowlease_',
  sessionSql: (waitSeconds) => [
    // The mode lets every stored value be stored again, even a zero date.
    `SET SESSION lock_wait_timeout = ${waitSeconds}, innodb_lock_wait_timeout = ${waitSeconds}, autocommit = 1,
       time_zone = '+00:00', sql_mode = 'NO_AUTO_VALUE_ON_ZERO,ALLOW_INVALID_DATES'`,
    'SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED',
  ],
  unchecked: 'SET SESSION foreign_key_checks = 0',
  logsCascades: false,
  tryLock: "SELECT GET_LOCK(CONCAT('snowlease reshard ', MD5(DATABASE())), 0) AS held",
  beginSnapshot:
    'SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; START TRANSACTION WITH CONSISTENT SNAPSHOT',
  counterType: 'BIGINT AUTO_INCREMENT',
  lockState: () => [],

  watch: (watch) =>
    Object.entries(rowsByEvent(watch)).map(
      ([
        event,
        rows,
      ]) => `CREATE TRIGGER IF NOT EXISTS ${triggerOf(watch, event)} AFTER ${event} ON ${watch.part.name} FOR EACH ROW
        BEGIN
          DECLARE v_home INTEGER;
          DECLARE v_state VARCHAR(10);
          ${rows.map((row) => logRow(mysql, watch, row, SYNTAX)).join('\n')}
        END`,
    ),

  unwatch: (watch) =>
    Object.keys(rowsByEvent(watch)).map((event) => `DROP TRIGGER IF EXISTS ${triggerOf(watch, event)}`),

  /** Each value travels as the bytes of its text, or as its own bytes, so that no driver converts it. */
  async copy(from, to, condition, columns) {
    const forms = columns.map((name, at) => {
      const { type } = from.table.columns.find((column) => column.name === name)!;
      // A FLOAT prints with six digits, and a DOUBLE with all that it has.
      const value = from.database.quote(name) + (/^float\b/.test(type) ? ' + 0e0' : '');
      const isBytes = BYTES.test(type);
      return {
        isBytes,
        sql: `CAST(${isBytes ? value : `CONVERT(${value} USING utf8mb4)`} AS BINARY) AS c${at}`,
      };
    });
    const rows = await from.database.run(
      `SELECT ${forms.map(({ sql }) => sql).join(', ')} FROM ${from.name} WHERE ${condition}`,
    );
    const insert = `INSERT INTO ${to.name} (${columns.map((column) => to.database.quote(column)).join(', ')}) VALUES `;
    let values = '';
    for (const [index, row] of rows.entries()) {
      const literals = forms.map(({ isBytes }, at) => {
        const hex = (row[`c${at}`] as Buffer | null)?.toString('hex');
        return hex === undefined ? 'NULL' : `${isBytes ? '' : '_utf8mb4 '}X'${hex}'`;
      });
      values += `${values && ', '}(${literals.join(', ')})`;
      if (values.length < STATEMENT_LENGTH && index < rows.length - 1) continue;
      await to.database.run(insert + values);
      values = '';
    }
  },
};
