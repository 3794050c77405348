import { SQLSTATES } from '../../sql/errors.js';
import type { ProcedureSyntax } from '../minting-dialect.js';
import { sql } from '../template.js';

export const syntax: ProcedureSyntax = {
  body: (variables, statements) => sql`
    DECLARE
      ${Object.entries(variables).map(([name, type]) => `${name} ${type};`)}
    BEGIN
      ${statements}
    END`,
  assign: (variable, value) => `${variable} := ${value};`,
  while: (condition, statements) => sql`
    WHILE ${condition} LOOP
      ${statements}
    END LOOP;`,
  refuseIf: (condition, code, message) => sql`
    IF ${condition} THEN
      RAISE SQLSTATE '${SQLSTATES[code]}' USING MESSAGE = ${message};
    END IF;`,
  insertIfAbsent: (table, row) => sql`
    INSERT INTO ${table} (${Object.keys(row).join(', ')})
      VALUES (${Object.values(row).join(', ')}) ON CONFLICT DO NOTHING;`,
  div: '/',
  xor: '#',
  fromHex: (digits) => `('x' || lpad(${digits}, 8, '0'))::bit(32)::integer`,
  random: (count) => `pg_catalog.floor(pg_catalog.random() * ${count})::bigint`,
  uuid: 'gen_random_uuid()::text',
  databaseName: 'current_database()',
};
