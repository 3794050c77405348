import { SQLSTATES } from '@snowlease/core/internal';
import { bytesOf, inFull, isBytes, MOVING } from '../../cluster/dialects/mysql.js';
import { aliased } from '../../cluster/placing.js';
import { EVENTS, ROW_MOVED_MESSAGE } from '../guard-body.js';
import type { MoveDialect } from './dialect.js';
import { mysqlChecks } from './mysql-checks.js';

const triggerName = (name: string, event: string) => `${name}_${event.toLowerCase()}`;

export const mysql: MoveDialect = {
  ...mysqlChecks,
  syntax: {
    functionPrefix: 'snowlease_',
    counterType: 'BIGINT AUTO_INCREMENT',
    textType: 'MEDIUMTEXT',
    receiptType: 'VARCHAR(80)',
    tableOptions: 'ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin',
    shareLock: ' LOCK IN SHARE MODE',
    latestRead: ' LOCK IN SHARE MODE',
    passGuards: `SET ${MOVING} = 1`,
    refuse: `SIGNAL SQLSTATE '${SQLSTATES.ROW_MOVED}' SET MESSAGE_TEXT = '${ROW_MOVED_MESSAGE}'`,
    lockTable: () => [],
    assign: (variable, value) => `SET ${variable} = ${value}`,
    jsonArray: (texts) => `JSON_ARRAY(${texts.join(', ')})`,
    areSame: (before, after) =>
      before.map((value, at) => `${bytesOf(value)} <=> ${bytesOf(after[at]!)}`).join(' AND '),
  },

  prepareSchema: async () => [],

  guard: ({ site: { database }, table, shard, name: quoted }, name, body) =>
    EVENTS.map(
      (
        event,
      ) => `CREATE TRIGGER IF NOT EXISTS ${database.quote(table.names[shard]!.schema, triggerName(name, event))}
        AFTER ${event} ON ${quoted} FOR EACH ROW
        BEGIN
          DECLARE v_owner DECIMAL(20);
          DECLARE v_state VARCHAR(10);
          DECLARE v_moves BOOLEAN DEFAULT FALSE;
          IF ${MOVING} IS NULL THEN ${body(event)} END IF;
        END`,
    ),

  triggerNames: (name) => EVENTS.map((event) => triggerName(name, event)),

  async removals(site, schema) {
    return (await mysqlChecks.triggers(site, schema)).map((trigger) => ({
      name: trigger.name,
      drop: `DROP TRIGGER IF EXISTS ${site.database.quote(trigger.schema, trigger.name)}`,
    }));
  },

  /** Each value travels as the bytes of its text, or as its own bytes, so that no driver converts it. */
  async copy(from, to, condition) {
    const stored = from.table.columns.filter(({ isGenerated }) => !isGenerated);
    const row = aliased(from, 't');
    const columns = stored.map((field, at) => {
      const value = inFull({ field, sql: row(field.name) });
      return `CAST(${isBytes(field) ? value : `CONVERT(${value} USING utf8mb4)`} AS BINARY) AS c${at}`;
    });
    const rows = await from.site.database.run(
      `SELECT ${columns.join(', ')} FROM ${from.from} t WHERE ${condition}`,
    );
    const prefixes = stored.map((field) => (isBytes(field) ? '' : '_utf8mb4 '));
    const values = rows.map((each) => {
      const constants = prefixes.map((prefix, at) => {
        const hex = (each[`c${at}`] as Buffer | null)?.toString('hex');
        return hex === undefined ? 'NULL' : `${prefix}X'${hex}'`;
      });
      return `(${constants.join(', ')})`;
    });
    const list = stored.map(({ name }) => to.site.database.quote(name)).join(', ');
    await to.site.database.run(`INSERT INTO ${to.name} (${list}) VALUES ${values.join(', ')}`);
  },

  // AUTO_INCREMENT passes each key that is inserted.
  advanceCounters: async () => {},
};
