import { REFUSALS, type ProcedureSyntax } from '../minting-dialect.js';
import { sql } from '../template.js';

export const syntax: ProcedureSyntax = {
  // A backslash in a plain constant depends on standard_conforming_strings.
  text: (value) => `${value.includes('\\') ? 'E' : ''}'${value.replace(/['\\]/g, '$&$&')}'`,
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
      RAISE SQLSTATE '${REFUSALS[code]}' USING MESSAGE = ${message};
    END IF;`,
  insertIfAbsent: (table, row) => sql`
    INSERT INTO ${table} (${Object.keys(row).join(', ')})
      VALUES (${Object.values(row).join(', ')}) ON CONFLICT DO NOTHING;`,
  div: '/',
  xor: '#',
  fromHex: (digits) => `('x' || lpad(${digits}, 8, '0'))::bit(32)::integer`,
  uuid: 'gen_random_uuid()::text',
  databaseName: 'current_database()',
};

/** Quotes a routine's body with a tag that no name inside it contains. */
export function dollarQuoted(body: string): string {
  let tag = '$$';
  for (let count = 1; body.includes(tag); count++) tag = `$body${count}$`;
  return `${tag}\n${body}\n${tag}`;
}
