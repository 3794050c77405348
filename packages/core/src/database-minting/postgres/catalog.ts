import type { MintingCatalog } from '../minting-dialect.js';
import { sequencesOf } from './next-id.js';

export const catalog: MintingCatalog = {
  async position(installation, node, query) {
    const { readShift, positionBits, position } = sequencesOf(installation);
    const [row] = await query(
      `SELECT ${position}::text AS position WHERE ${readShift} >> ${positionBits} = ${node}`,
    );
    return row && BigInt(String(row.position));
  },

  // A partition takes its default from its parent, so it is not listed beside it.
  async columns(installation, query) {
    const rows = await query(`
      WITH filled AS (
        SELECT adrelid, attname FROM pg_attrdef JOIN pg_attribute ON attrelid = adrelid AND attnum = adnum
        WHERE pg_get_expr(adbin, adrelid) = (${catalog.nextIdSql(installation)}))
      SELECT nspname, relname, attname FROM filled
      JOIN pg_class c ON c.oid = adrelid JOIN pg_namespace n ON n.oid = relnamespace
      WHERE NOT EXISTS (SELECT FROM pg_inherits JOIN filled parent ON parent.adrelid = inhparent
        WHERE inhrelid = c.oid AND parent.attname = filled.attname)
      ORDER BY 1, 2, 3`);
    return rows.map((row) => ({
      schema: String(row.nspname),
      table: String(row.relname),
      column: String(row.attname),
    }));
  },

  async columnChange(installation, _column, query) {
    const [row] = await query(catalog.nextIdSql(installation));
    return row && { default: String(row.call), up: [], down: [] };
  },

  nextIdSql: (installation) =>
    `SELECT p.oid::regprocedure::text AS call FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace
     WHERE nspname = '${installation.schema.name}' AND proname = '${installation.bareName('next_id')}' AND pronargs = 0`,

  serverSql: () =>
    `SELECT extract(epoch FROM pg_postmaster_start_time()) || ' ' || current_database() AS identity,
       pg_is_in_recovery()::integer AS read_only`,
};
