// Drizzle 0.45 loads a relation as a JSON array of its columns, and has no hook to make strings of the IDs in it.
import { intercept } from '@snowlease/core/adapter';
import { is, SQL, sql, StringChunk, Subquery, type SQLChunk } from 'drizzle-orm';
import { markOf } from './tables.js';
import type { Dialect } from './types.js';

type Build = (query: { nestedQueryRelation?: unknown }) => { sql: SQL; selection: { field: unknown }[] };

const BUILDERS = [
  'buildRelationalQuery',
  'buildRelationalQueryWithoutPK',
  'buildRelationalQueryWithoutLateralSubqueries',
];

export function castIdsInRelations(dialect: Dialect, textType: string): void {
  for (const name of BUILDERS.filter((each) => each in dialect)) {
    intercept(dialect as unknown as Record<string, Build>, name, (build) => (query) => {
      const built = build(query);
      const members = query.nestedQueryRelation ? firstJsonArrayIn(built.sql) : undefined;
      for (const [index, { field }] of members ? built.selection.entries() : []) {
        // A comma stands between each two.
        if (markOf(field)) members![2 * index] = sql`cast(${members![2 * index]} as ${sql.raw(textType)})`;
      }
      return built;
    });
  }
}

function firstJsonArrayIn(chunk: SQLChunk): SQLChunk[] | undefined {
  if (is(chunk, Subquery)) return firstJsonArrayIn(chunk._.sql);
  if (!is(chunk, SQL)) return undefined;
  const [call, members] = chunk.queryChunks;
  if (is(call, StringChunk) && /^json_(build_)?array\($/.test(call.value[0]!))
    return (members as SQL).queryChunks;
  return chunk.queryChunks.reduce<SQLChunk[] | undefined>(
    (found, each) => found ?? firstJsonArrayIn(each),
    undefined,
  );
}
