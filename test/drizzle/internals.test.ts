// What packages/drizzle/src/internals assumes of Drizzle, checked with no adapter.
import { withSnowflake } from '@snowlease/drizzle';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { expect, test, vi } from 'vitest';
import { errorWith } from '../support/ids.ts';

const notes = pgTable('notes', { text: text() });

function bare() {
  const query = vi.fn<(...args: unknown[]) => Promise<object>>(async () => ({ rows: [] }));
  const db = drizzle({ client: { query } as never });
  return { db, query, dialect: db['dialect'], session: db['session'] };
}

test("a prepared query copies its query's own list of values, before it first waits", async () => {
  const { query, session } = bare();
  const params = ['first'];
  const running = session.prepareQuery({ sql: 'select $1', params }, undefined).execute();
  params[0] = 'second';
  await running;
  await session.prepareQuery({ sql: 'select $1', params }, undefined).execute();
  expect(query.mock.calls.map(([, values]) => values)).toEqual([['first'], ['second']]);
});

test("an upsert's assignments are built by buildUpdateSet, and are a chunk of the insert's conflict clause", () => {
  const { db, dialect } = bare();
  const [assignments, insert] = [vi.spyOn(dialect, 'buildUpdateSet'), vi.spyOn(dialect, 'buildInsertQuery')];
  db.insert(notes)
    .values({ text: 'a' })
    .onConflictDoUpdate({ target: notes.text, set: { text: sql`'b'` } })
    .toSQL();
  expect(insert.mock.calls[0]![0]!['onConflict'].queryChunks).toContain(assignments.mock.results[0]!.value);
});

test('a Drizzle that lacks a member is refused, with the supported versions', () => {
  const { db, dialect } = bare();
  dialect.buildInsertQuery = undefined;
  expect(() => withSnowflake(db)).toThrow(errorWith('UNSUPPORTED', /0\.45.*buildInsertQuery/));
});
