import { withNamedLock } from '../database/transaction.js';
import type { PartitionDialect } from './dialect.js';

/** The other run may be copying the rows of a last partition. */
const TURN_MS = 3_600_000;

export const mysql: PartitionDialect = {
  // Reads wait their turn too: MariaDB's catalog lacks a table for a moment while another session alters it.
  run: (database, work) => withNamedLock(database, { job: 'partitions', waitMs: TURN_MS }, work),

  step: (database, lockWaitMs, work) => database.withSettings({ lockWaitMs }, work),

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
