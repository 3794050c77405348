import { groupBy } from '../catalog/model.js';
import { LOWEST, type PartitionDialect, type Range } from './model.js';

// Of this database alone, since MariaDB opens every table that the query could cover.
const PARTITIONS = `
  SELECT DISTINCT p.table_schema AS db, p.table_name AS name, c.column_name AS col, partition_name AS part,
    partition_ordinal_position AS position, partition_description AS bound
  FROM information_schema.partitions p
  JOIN information_schema.columns c ON c.table_schema = DATABASE() AND c.table_name = p.table_name
    AND c.data_type = 'bigint' AND partition_expression IN (c.column_name, CONCAT('\`', c.column_name, '\`'))
  WHERE p.table_schema = DATABASE() AND partition_method IN ('RANGE', 'RANGE COLUMNS')
  ORDER BY name, position`;

export const mysql: PartitionDialect = {
  async read(database) {
    return [...groupBy(await database.select(PARTITIONS), ({ name }) => name).values()].map((rows) => {
      const partitions: Range[] = [];
      for (const { part, bound } of rows.filter((row) => row.bound !== 'MAXVALUE')) {
        partitions.push({
          name: String(part),
          from: partitions.at(-1)?.to ?? LOWEST,
          to: BigInt(String(bound)),
        });
      }
      const { db, name, col } = rows[0]!;
      const catchAll = rows.find(({ bound }) => bound === 'MAXVALUE')?.part as string | undefined;
      return {
        schema: String(db),
        name: String(name),
        isVisible: true,
        column: String(col),
        partitions,
        catchAll,
      };
    });
  },

  async lock(database, waitSeconds) {
    await database.run(`SET SESSION lock_wait_timeout = ${waitSeconds}`);
    // The other run may be copying the rows of a last partition.
    const [row] = await database.run(
      "SELECT GET_LOCK(CONCAT('snowlease partitions ', MD5(DATABASE())), 3600) AS held",
    );
    if (Number(row?.held) !== 1) throw new Error('Another run has been adding partitions for an hour.');
  },

  nameOf: (_, suffix) => `p${suffix}`,

  add(database, { schema, name, column, partitions, catchAll }, ranges) {
    const alter = `ALTER TABLE ${database.quote(schema, name)}`;
    const list = ranges
      .map((range) => `PARTITION ${database.quote(range.name)} VALUES LESS THAN (${range.to})`)
      .join(', ');
    const last = `PARTITION ${database.quote(catchAll ?? 'future')} VALUES LESS THAN (MAXVALUE)`;
    // Reorganizing moves the rows of the last partition into the new ones.
    if (catchAll)
      return [`${alter} REORGANIZE PARTITION ${database.quote(catchAll)} INTO (${list}, ${last})`];
    if (partitions.length > 0) return [`${alter} ADD PARTITION (${list})`];
    return [`${alter} PARTITION BY RANGE (${database.quote(column)}) (${list}, ${last})`];
  },
};
