// Drizzle 0.45 loads a relation as a JSON array of its columns, and has no hook to make strings of the IDs in it.
import { intercept } from '@snowlease/core/adapter/internal';
import { is, SQL, sql, StringChunk, Subquery, type Column, type SQLChunk } from 'drizzle-orm';
import { arrayOfIds, markOf } from './tables.js';
import type { Dialect } from './types.js';

type Build = (query: { nestedQueryRelation?: unknown }) => { sql: SQL; selection: { field?: Column }[] };

const BUILDERS = ['', 'WithoutPK', 'WithoutLateralSubqueries'].map((form) => `buildRelationalQuery${form}`);
const textIfLong = (value: SQLChunk) => sql`iif(${value} > 9007199254740991, ${value} || '', ${value})`;

export function castIdsInRelations(dialect: Dialect, textType: string): void {
  for (const name of BUILDERS.filter((each) => each in dialect)) {
    intercept(dialect as unknown as Record<string, Build>, name, (build) => (query) => {
      const built = build(query);
      const members = query.nestedQueryRelation ? firstJsonArrayIn(built.sql) : undefined;
      if (!members) return built;
      for (const [index, { field }] of built.selection.entries()) {
        const type = markOf(field) ? textType : field && arrayOfIds(field) && `${textType}[]`;
        const member = members[2 * index]; // A comma stands between each two.
        if (type) members[2 * index] = sql`cast(${member} as ${sql.raw(type)})`;
        else if (field?.columnType === 'SQLiteInteger') members[2 * index] = textIfLong(member);
      }
      return built;
    });
  }
}

function firstJsonArrayIn(chunk: SQLChunk): SQLChunk[] | undefined {
  if (is(chunk, Subquery)) return firstJsonArrayIn(chunk._.sql);
  if (!is(chunk, SQL)) return undefined;
  const [call, members] = chunk.queryChunks;
  const isArray = is(call, StringChunk) && /^json_(build_)?array\($/.test(String(call.value));
  if (isArray && is(members, SQL)) return members.queryChunks;
  return chunk.queryChunks.map(firstJsonArrayIn).find(Boolean);
}
