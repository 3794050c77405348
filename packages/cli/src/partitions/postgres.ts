import { closePartitionsSql } from '@snowlease/core/internal';
import { LOWEST } from '../catalog/partitions/ranges.js';
import { usageError } from '../exit.js';
import type { PartitionDialect } from './dialect.js';

const MAX_NAME_BYTES = 63;

export const postgres: PartitionDialect = {
  // A lock that outlasted a transaction would not be safe behind a pooler, so each step takes its own.
  run: (_, work) => work(),

  step: (database, lockWaitMs, work) =>
    database.transaction({}, async () => {
      await database.run("SELECT pg_advisory_xact_lock(hashtext('snowlease partitions'))");
      // Only now, so that it does not limit the wait for the other run.
      await database.run(`SET LOCAL lock_timeout = ${lockWaitMs}`);
      return work();
    }),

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
    return [...statements, closePartitionsSql(parent, { only: ranges.map((range) => range.name) })];
  },
};
