// A default cannot see the other columns of its row. So a column with an owner has no default, and a trigger fills it.
import { dollarQuoted } from '../../sql/text.js';
import type { Installation, MintedColumn } from '../installation.js';
import { hashOf } from '../name-hash.js';
import { mintFor, onOwnersShard } from '../place.js';
import { sql } from '../template.js';

/** Triggers fire in the order of their names. With the underscore, the application's find the ID there, as with a default. */
export const triggerOf = ({ column }: MintedColumn) => `_snowlease_fill_${hashOf(column)}`;

/** A condition on a row of `pg_proc`: it is one of this namespace's trigger functions. */
export function isFillFunction(installation: Installation): string {
  const schema = installation.quote(installation.schema.name);
  return `pronamespace = to_regnamespace('${schema}') AND proname ~ '^${installation.bareName('fill_[0-9a-f]{8}')}$'`;
}

/** The trigger's arguments are only for `readArguments`. */
export function createOwnerTrigger(installation: Installation, column: MintedColumn): string {
  const facts = [column.column, column.owner!, String(column.part ?? 0)];
  const fill = installation.name(`fill_${hashOf(...facts)}`);
  const [table, key] = [
    installation.quote(column.schema, column.table),
    `NEW.${installation.quote(column.column)}`,
  ];
  const body = `BEGIN ${key} := ${onOwnersShard(installation, column, mintFor(installation, column))}; RETURN NEW; END`;
  return sql`
    CREATE OR REPLACE FUNCTION ${fill}() RETURNS trigger LANGUAGE plpgsql AS ${dollarQuoted(body)};
    DROP TRIGGER IF EXISTS ${triggerOf(column)} ON ${table};
    CREATE TRIGGER ${triggerOf(column)} BEFORE INSERT ON ${table} FOR EACH ROW WHEN (${key} IS NULL)
      EXECUTE FUNCTION ${fill}(${facts.map((fact) => installation.store.literal(encodeURIComponent(fact))).join(', ')});`;
}

/** `escaped` is `encode(tgargs, 'escape')`. */
export function readArguments(escaped: string) {
  const [column, owner, part] = escaped.split('\\000').map(decodeURIComponent);
  return { column: column!, owner: owner!, part: Number(part) || undefined };
}

/** It fails while a trigger still calls one. */
export function dropFillFunctions(installation: Installation): string {
  return sql`
    FOR v_column IN SELECT oid::regprocedure AS signature FROM pg_proc WHERE ${isFillFunction(installation)} LOOP
      EXECUTE 'DROP FUNCTION ' || v_column.signature;
    END LOOP;`;
}
