// The one kind of write that a lease makes (rule 1), for a driver that counts changed rows and for one that does not.
import type { TableLife } from '../lease/life.js';
import type { SqlValue } from './connection.js';
import type { LifeReader } from './life-reader.js';
import type { TableName } from './schema.js';
import type { LeaseTables } from './tables.js';

export interface Write {
  readonly table: TableName;
  /** By column. */
  readonly key: Record<string, SqlValue>;
  readonly row: { readonly token: string } & Record<string, SqlValue>;
  /** Undefined for an insert. */
  readonly expectedToken: string | undefined;
  readonly wantsLife: boolean;
}

/** Resolves to undefined if the write lost. `life` is the table's at the write or after it, where that was seen. */
export type RowWriter = (write: Write) => Promise<{ life: TableLife | undefined } | undefined>;

/** A lease write that a crash undoes lets IDs repeat. Some servers refuse `set_config`, so it runs only if it must. */
const COMMIT_DURABLY = `CASE WHEN current_setting('synchronous_commit', true) NOT IN ('on', 'remote_apply')
  THEN set_config('synchronous_commit', 'on', true) END AS commit_mode`;

/** On a connection of the store's own. */
export function writerByCount(tables: LeaseTables, reader: LifeReader): RowWriter {
  return async (write) => {
    const { sql, values } = statementFor(tables, write, [write.expectedToken ?? null]);
    const send = async (columns: string[]) => {
      const returning = columns.length > 0 ? ` RETURNING ${columns.join(', ')}` : '';
      const rows = await tables.write(write.table, sql + returning, values);
      return rows && (rows[0] ?? {});
    };
    return write.wantsLife ? reader.returning(write.table, send) : (await send([])) && { life: undefined };
  };
}

/**
 * Through a function, which gives only rows. Its driver may send a statement twice, so a write that meets its own
 * token has won. Nor does a lost race fail, since a proxy may hide the kind of an error.
 */
export function writerByToken(tables: LeaseTables, reader: LifeReader): RowWriter {
  return async (write) => {
    const { table, key, row, expectedToken } = write;
    const { sql, values } = statementFor(tables, write, [expectedToken ?? null, row.token]);
    const orIfTaken = (clause: string) => (expectedToken === undefined ? `${sql} ${clause}` : sql);

    if (tables.dialect.name === 'mysql') {
      await tables.select(table, orIfTaken('ON DUPLICATE KEY UPDATE token = token'), values);
      const joins = `LEFT JOIN ${tables.qualify(table)} ON ${equalities(key).join(' AND ')}`;
      const facts = { one: '1' };
      const found = await reader.select({
        table,
        facts,
        columns: 'token',
        joins,
        values: Object.values(key),
      });
      return found.rows[0]?.token === row.token ? found : undefined;
    }

    const upsert = orIfTaken(`ON CONFLICT (${Object.keys(key).join(', ')})
      DO UPDATE SET token = excluded.token WHERE ${table}.token = excluded.token`);
    const always = tables.dialect.name === 'postgres' ? ['token', COMMIT_DURABLY] : ['token'];
    const send = async (columns: string[]) => {
      const rows = await tables.select(
        table,
        `${upsert} RETURNING ${[...always, ...columns].join(', ')}`,
        values,
      );
      return rows.find(({ token }) => token === row.token);
    };
    return write.wantsLife ? reader.returning(table, send) : (await send([])) && { life: undefined };
  };
}

/** An insert, or an update of a row that holds one of `tokens`. */
function statementFor(tables: LeaseTables, { table, key, row, expectedToken }: Write, tokens: SqlValue[]) {
  const name = tables.qualify(table);
  const columns = { ...row, ...key };
  const values = Object.values(columns);
  if (expectedToken === undefined) {
    return {
      sql: `INSERT INTO ${name} (${Object.keys(columns).join(', ')}) VALUES (${marks(values)})`,
      values,
    };
  }
  const where = [...equalities(key), `token IN (${marks(tokens)})`].join(' AND ');
  return {
    sql: `UPDATE ${name} SET ${equalities(row).join(', ')} WHERE ${where}`,
    values: [...values, ...tokens],
  };
}

const equalities = (columns: object) => Object.keys(columns).map((name) => `${name} = ?`);
const marks = (values: unknown[]) => values.map(() => '?').join(', ');
