import { labelOf } from '../installation.js';
import type { MintingCatalog } from '../minting-dialect.js';
import { sequencesOf } from './next-id.js';
import { isFillFunction, readArguments } from './owners.js';

export const catalog: MintingCatalog = {
  async position(installation, node, query) {
    const { readShift, positionBits, position } = sequencesOf(installation);
    const [row] = await query(
      `SELECT ${position}::text AS position WHERE ${readShift} >> ${positionBits} = ${node}`,
    );
    return row && BigInt(String(row.position));
  },

  alteredCounterSql(installation) {
    const { isAltered, unlogged } = sequencesOf(installation);
    return `SELECT 1 WHERE ${isAltered} OR EXISTS (${unlogged})`;
  },

  // A partition takes its default and its triggers from its parent, so it is not listed beside it.
  async columns(installation, query) {
    const table = 'nspname, relname, pg_table_is_visible(c.oid) AS is_visible';
    const nextShardId = `to_regproc('${installation.name('next_shard_id')}')`;
    const defaults = await query(`
      WITH filled AS (
        SELECT adrelid, attname, call FROM pg_attrdef JOIN pg_attribute ON attrelid = adrelid AND attnum = adnum,
          pg_get_expr(adbin, adrelid) AS call
        WHERE call = (${catalog.nextIdSql(installation)}) OR regexp_replace(call, '[(][0-9]+[)]$', '') = ${nextShardId}::text)
      SELECT ${table}, attname, call FROM filled
      JOIN pg_class c ON c.oid = adrelid JOIN pg_namespace n ON n.oid = relnamespace
      WHERE NOT EXISTS (SELECT FROM pg_inherits JOIN filled parent ON parent.adrelid = inhparent
        WHERE inhrelid = c.oid AND parent.attname = filled.attname)
      ORDER BY 1, 2, 4`);
    const triggers = await query(`
      SELECT ${table}, encode(tgargs, 'escape') AS arguments, tgenabled IN ('D', 'R') AS is_disabled,
        ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid AND atthasdef) AS with_default
      FROM pg_trigger JOIN pg_proc p ON p.oid = tgfoid JOIN pg_class c ON c.oid = tgrelid JOIN pg_namespace n ON n.oid = relnamespace
      WHERE ${isFillFunction(installation)} AND tgparentid = 0 ORDER BY 1, 2, 4`);
    const tableOf = (row: Record<string, unknown>) => ({
      schema: String(row.nspname),
      table: String(row.relname),
      isVisible: row.is_visible === true,
    });
    const owned = triggers.map((row) => {
      const facts = readArguments(String(row.arguments));
      return {
        ...tableOf(row),
        ...facts,
        ignoresOwner: (row.with_default as string[]).includes(facts.column),
        isDisabled: row.is_disabled === true,
      };
    });
    const plain = defaults.map((row) => ({
      ...tableOf(row),
      column: String(row.attname),
      part: Number(/(\d+)\)$/.exec(String(row.call))?.[1]) || undefined,
    }));
    return [...plain.filter((one) => !owned.some((other) => labelOf(other) === labelOf(one))), ...owned];
  },

  async columnChange(installation, _column, query) {
    const [row] = await query(catalog.nextIdSql(installation));
    return row && { default: String(row.call), up: [], down: [] };
  },

  nextIdSql: (installation) =>
    `SELECT p.oid::regprocedure::text AS call FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace
     WHERE nspname = '${installation.schema.name}' AND proname = '${installation.bareName('next_id')}' AND pronargs = 0`,

  outdatedSql: (installation) => `${catalog.nextIdSql(installation)} AND prosrc !~ 'is_home|next_shard_id'`,

  serverSql: () =>
    `SELECT extract(epoch FROM pg_postmaster_start_time()) || ' ' || current_database() AS identity,
       pg_is_in_recovery()::integer AS read_only`,
};
