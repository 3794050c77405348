import { dollarQuoted } from '../sql/text.js';
import { leaseTablesSql } from '../store/schema.js';
import { MINTING_DIALECTS } from './install-sql.js';
import { Installation } from './installation.js';
import { addOriginColumns } from './origin.js';
import { createMinterTable } from './take-node.js';

/** PostgreSQL: the tables that an install writes to, with no row and no function, as a logical subscriber needs them. */
export function mintingTablesSql(leaseSchema: string | undefined): string[] {
  const installation = new Installation('postgres', MINTING_DIALECTS, { leaseSchema });
  const minter = `BEGIN\n${createMinterTable(installation)}\n${addOriginColumns(installation)}\nEND`;
  return [...leaseTablesSql('postgres', { leaseSchema }), `DO ${dollarQuoted(minter)}`];
}
