import { labelOf } from '../installation.js';
import type { FilledColumn, MintingCatalog } from '../minting-dialect.js';
import { callsNextId, checkedTrigger, dropTrigger, homeOf, triggerOf } from './columns.js';
import {
  alteredCounterSql,
  isCounter,
  lastPositionOf,
  partitionCounter,
  unpartitionedSql,
} from './counter.js';

export const catalog: MintingCatalog = {
  async position(installation, _node, query) {
    // Unlike the catalog, this tells a missing grant from a missing table.
    await query(`SELECT 1 FROM ${installation.name('counter')} LIMIT 0`);
    const [row] = await query(
      `SELECT CAST(COALESCE(auto_increment, 1) - 1 AS CHAR) AS taken FROM information_schema.tables WHERE ${isCounter(installation)}`,
    );
    return row && lastPositionOf(installation.geometry, BigInt(String(row.taken)));
  },

  alteredCounterSql,

  partitionCounter: async (installation, query) =>
    (await query(unpartitionedSql(installation))).length > 0 ? partitionCounter(installation) : [],

  async columns(installation, query) {
    const rows = await query(
      `SELECT trigger_schema AS home, trigger_name AS name, event_object_table AS table_name, action_statement AS body,
         trigger_schema = DATABASE() AS is_visible, definer AS account, action_order AS place
       FROM information_schema.triggers WHERE LEFT(trigger_name, 10) = 'snowlease_' AND ${callsNextId(installation)}
       ORDER BY 1, 3, 2`,
    );
    // An install that stopped can leave a stand-in, with or without the column's own trigger.
    const columns = new Map<string, FilledColumn>();
    for (const { home, name, table_name: table, body, is_visible: isVisible, account, place } of rows) {
      const read = (pattern: RegExp) => pattern.exec(String(body))?.[1]?.replaceAll('``', '`');
      const column = read(/^SET NEW\.`(.+?)` = IF\(NEW\./s);
      if (!column) continue;
      const trigger = String(name).replace(/_$/, '');
      const key = JSON.stringify([home, trigger]);
      if (columns.has(key)) continue;
      columns.set(key, {
        schema: String(home),
        table: String(table),
        column,
        trigger,
        isVisible: Number(isVisible) === 1,
        definer: String(account),
        firesFirst: Number(place) === 1,
        owner: read(/CASE WHEN NEW\.`(.+?)` IS NULL THEN /s),
        part: Number(read(/snowlease_next_shard_id[\w-]*`\((\d+)\)/)) || undefined,
      });
    }
    return [...columns.values()];
  },

  async columnChange(installation, column, query) {
    const [server] = await query(
      `SELECT DATABASE() AS home, VERSION() AS version FROM DUAL WHERE EXISTS (${catalog.nextIdSql(installation)})`,
    );
    if (!server) return undefined;
    const wanted = labelOf({ ...column, schema: column.schema ?? String(server.home) });
    const isFilled = (await catalog.columns(installation, query)).some((each) => labelOf(each) === wanted);
    return {
      default: String(server.version).includes('MariaDB') ? '0' : undefined,
      up: isFilled ? [] : checkedTrigger(installation, column),
      down: isFilled ? [] : [dropTrigger(installation, triggerOf(column))],
    };
  },

  nextIdSql: (installation) =>
    `SELECT definer AS account FROM information_schema.routines
     WHERE routine_schema = ${homeOf(installation)} AND routine_name = '${installation.bareName('next_id')}'`,

  outdatedSql: (installation) => `${catalog.nextIdSql(installation)} AND sql_data_access <> 'NO SQL'`,

  // Above its counter, UUID_SHORT holds the server's ID and the second in which it started.
  serverSql: (installation) =>
    `SELECT CONCAT_WS(' ', @@hostname, @@port, HEX(@@datadir), UUID_SHORT() >> 24, HEX(${homeOf(installation)})) AS identity,
       CAST(@@read_only AS CHAR) NOT IN ('0', 'OFF') AS read_only`,
};
