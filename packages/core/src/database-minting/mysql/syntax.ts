import { SQLSTATES } from '../../sql/errors.js';
import type { ProcedureSyntax } from '../minting-dialect.js';
import { sql } from '../template.js';

export const syntax: ProcedureSyntax = {
  body: (variables, statements) => sql`
    BEGIN
      ${Object.entries(variables).map(([name, type]) => `DECLARE ${name} ${type.replace(/^VARCHAR.*/, '$& CHARACTER SET ascii COLLATE ascii_bin')};`)}
      ${statements}
    END`,
  assign: (variable, value) => `SET ${variable} = ${value};`,
  while: (condition, statements) => sql`
    WHILE ${condition} DO
      ${statements}
    END WHILE;`,
  // SIGNAL takes no expression, and a local variable would add to the cost of every call.
  refuseIf: (condition, code, message) => sql`
    IF ${condition} THEN
      SET @snowlease_message = LEFT(${message}, 128);
      SIGNAL SQLSTATE '${SQLSTATES[code]}' SET MESSAGE_TEXT = @snowlease_message;
    END IF;`,
  insertIfAbsent: (table, row) => sql`
    INSERT INTO ${table} (${Object.keys(row).join(', ')})
      VALUES (${Object.values(row).join(', ')}) ON DUPLICATE KEY UPDATE namespace = namespace;`,
  div: 'DIV',
  xor: '^',
  fromHex: (digits) => `CONV(${digits}, 16, 10)`,
  random: (count) => `CAST(FLOOR(RAND() * ${count}) AS SIGNED)`,
  uuid: 'UUID()',
  databaseName: 'CONVERT(DATABASE() USING ascii)',
};
