// HTTP drivers, proxies and ORMs each wrap a server's error in a way of their own, and some keep only its text.
import { isRow, type Row } from '../objects.js';
import type { Dialect } from '../sql/dialect.js';

const MISSING_TABLE = {
  postgres: { code: '42P01' },
  mysql: { errno: 1146 },
  sqlite: { code: 'SQLITE_ERROR: no such table' },
};

const MISSING_SCHEMA = { code: '3F000' };

const BY_TEXT: Record<Dialect['name'], [RegExp, object][]> = {
  postgres: [
    [/relation "\S*snowlease_\w+" does not exist/, MISSING_TABLE.postgres],
    [/schema "\S+" does not exist/, MISSING_SCHEMA],
    [/function \S+ does not exist|permission denied for function/, { code: '42883' }],
  ],
  mysql: [
    [/snowlease_\w+'? (?:doesn't exist|does not exist|not found)/, MISSING_TABLE.mysql],
    // PlanetScale's safe migrations.
    [/direct DDL is disabled/, { errno: 1142 }],
  ],
  sqlite: [],
};

/** An error that the dialect can classify, if the server's answer is anywhere in this one. */
export function asServerError(dialect: Dialect, error: unknown): unknown {
  for (let each = error, depth = 0; isRow(each) && depth < 4; each = each.cause, depth++) {
    const found = candidatesIn(dialect, each, error).find((candidate) => dialect.classify(candidate));
    if (found) return found;
  }
  return error;
}

function candidatesIn({ name }: Dialect, error: Row, cause: unknown): unknown[] {
  // Prisma has fields of its own. Vitess gives the number in the text, and then quotes the whole statement.
  const [message = '', errno] = String(error.originalMessage ?? error.message).split(/ \(errno (\d+)\)/);
  // Bun has PostgreSQL's code in `errno`.
  const code = errno ?? error.originalCode ?? error.errno;
  const withFields = (fields: object) => Object.assign(new Error(message, { cause }), fields);
  const byText = BY_TEXT[name].flatMap(([pattern, fields]) =>
    pattern.test(message) ? withFields(fields) : [],
  );
  // Node's own errors have a negative `errno`, which could pass for a code.
  const byCode = Number(code) < 0 ? [] : [withFields(name === 'mysql' ? { errno: code } : { code })];
  return [...byText.filter(() => name === 'mysql'), error, ...byCode, ...byText];
}

/** For when nothing tells what is missing, so that all of it is created. */
export function missingTable({ name }: Dialect, message: string): Error {
  return Object.assign(new Error(message), name === 'postgres' ? MISSING_SCHEMA : MISSING_TABLE[name]);
}
