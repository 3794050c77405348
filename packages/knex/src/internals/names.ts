import { isRow, type Named } from '@snowlease/core/adapter';
import type { Builder, Client } from './types.js';

/** Raw SQL, a subquery, or a callback that builds one. */
export function isSql(value: unknown): boolean {
  return typeof value === 'function' || (isRow(value) && 'toSQL' in value);
}

/** Every way to name tables or columns: a string, `knex.ref()`, `{ alias: name }`, or an array of those. */
export function namesIn(given: unknown, schema?: string): Named[] {
  if (given == null) return [];
  if (typeof given === 'string') {
    const [name, alias] = given.includes(' ') ? given.split(/ as /i) : [given];
    return [{ name: schema ? `${schema}.${name}` : name, alias }];
  }
  if (Array.isArray(given)) return given.flatMap((each) => namesIn(each, schema));
  if (typeof given === 'object' && !isSql(given)) {
    return Object.entries(given).map(([alias, each]) => ({ name: namesIn(each)[0]?.name, alias }));
  }
  const { ref, _schema, _alias } = given as { ref?: unknown; _schema?: string; _alias?: string };
  if (typeof ref !== 'string') return [{ name: undefined, alias: (given as Partial<Builder>)._single?.as }];
  return namesIn(_alias ? `${ref} as ${_alias}` : ref, _schema);
}

/** The application's `wrapIdentifier`, without the quoting. */
export function storedNameBy(wrapIdentifier: Client['config']['wrapIdentifier']): (name: string) => string {
  return (name) => {
    try {
      return wrapIdentifier ? wrapIdentifier(name, (mapped) => mapped, undefined) : name;
    } catch {
      // It insists on a query's context. Names then match as they are written.
      return name;
    }
  };
}
