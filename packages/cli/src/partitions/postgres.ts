import { groupBy } from '../catalog/model.js';
import { usageError } from '../exit.js';
import { HIGHEST, LOWEST, type PartitionDialect } from './model.js';

const MAX_NAME_BYTES = 63;

const PARTITIONS = `
  SELECT parent.oid::text AS id, nspname AS schema, parent.relname AS name, pg_table_is_visible(parent.oid) AS visible,
    attname AS column, child.relname AS partition, pg_get_expr(child.relpartbound, child.oid) AS bounds
  FROM pg_partitioned_table
  JOIN pg_class parent ON parent.oid = partrelid
  JOIN pg_namespace ON pg_namespace.oid = parent.relnamespace
  JOIN pg_attribute ON attrelid = partrelid AND attnum = partattrs[0] AND atttypid = 'bigint'::regtype
  LEFT JOIN pg_inherits ON inhparent = partrelid
  LEFT JOIN pg_class child ON child.oid = inhrelid
  WHERE partstrat = 'r' AND partnatts = 1`;

const BOUNDS = /^FOR VALUES FROM \('?(.*?)'?\) TO \('?(.*?)'?\)$/;
const boundOf = (text: string) => ({ MINVALUE: LOWEST, MAXVALUE: HIGHEST })[text] ?? BigInt(text);

export const postgres: PartitionDialect = {
  async read(database) {
    return [...groupBy(await database.select(PARTITIONS), ({ id }) => id).values()].map((rows) => {
      const { schema, name, visible, column } = rows[0]!;
      const partitions = rows.flatMap(({ partition, bounds }) => {
        const [, from, to] = BOUNDS.exec(String(bounds)) ?? [];
        return from && to ? { name: String(partition), from: boundOf(from), to: boundOf(to) } : [];
      });
      return {
        schema: String(schema),
        name: String(name),
        isVisible: visible === true,
        column: String(column),
        partitions: partitions.sort((a, b) => (a.from < b.from ? -1 : 1)),
        catchAll: rows.find(({ bounds }) => bounds === 'DEFAULT')?.partition as string | undefined,
      };
    });
  },

  async lock(database, waitSeconds) {
    await database.run('BEGIN ISOLATION LEVEL READ COMMITTED');
    await database.run("SELECT pg_advisory_xact_lock(hashtext('snowlease partitions'))");
    await database.run(`SET LOCAL lock_timeout = '${waitSeconds}s'`);
  },

  nameOf(table, suffix) {
    const name = `${table}_${suffix}`;
    if (Buffer.byteLength(name) <= MAX_NAME_BYTES) return name;
    throw usageError(
      `The table's name is too long: PostgreSQL would cut ${name} at ${MAX_NAME_BYTES} bytes.`,
    );
  },

  add(database, { schema, name }, ranges) {
    const parent = database.quote(schema, name);
    const copied = ['DEFAULTS', 'CONSTRAINTS', 'GENERATED', 'STORAGE']
      .map((part) => `INCLUDING ${part}`)
      .join(' ');
    // CREATE TABLE … PARTITION OF would wait for every reader and writer, and make the others queue behind it.
    const statements = ranges.flatMap(({ name: own, from, to }) => [
      `CREATE TABLE ${database.quote(schema, own)} (LIKE ${parent} ${copied})`,
      `ALTER TABLE ${parent} ATTACH PARTITION ${database.quote(schema, own)} ` +
        `FOR VALUES FROM (${from === LOWEST ? 'MINVALUE' : from}) TO (${to})`,
    ]);
    return [...statements, 'COMMIT'];
  },
};
